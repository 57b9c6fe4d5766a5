"""`cnnlab class mark`, as a teacher uses it."""

import re
import sys
from contextlib import contextmanager

import pytest
from nbgrader.api import Gradebook
from playwright.sync_api import expect

from tests.browser.harness import free_port, serve
from tests.released import unpack

MARK = (sys.executable, "-m", "cnnlab", "class", "mark", "--no-browser")
THIRD, OWN = "03_convolution", "20_own"


class Teacher:
    def __init__(self, page, folder):
        self.page, self.folder, self.port = page, folder, free_port()
        self.course = unpack("class", folder) / "course"

    @contextmanager
    def server(self):
        with serve(self.course, MARK, port=self.port, settings=self.folder) as (address, token):
            self.address, self.token = address, token
            yield

    def visit(self, path):
        self.page.goto(f"{self.address}/formgrader/{path}?token={self.token}")
        self.page.wait_for_load_state("networkidle")

    @contextmanager
    def written(self, name):
        """The grade and the comment of this student's written answer."""
        with Gradebook(f"sqlite:///{self.course / 'gradebook.db'}") as gradebook:
            [student] = (each.id for each in gradebook.students if each.id.startswith(name))
            key = "why", OWN, OWN, student
            yield gradebook.find_grade(*key), gradebook.find_comment(*key)
            gradebook.db.commit()

    def open_work(self, name):
        with self.written(name) as (grade, _):
            submission = grade.notebook.id
        self.visit(f"submissions/{submission}/")

    def mark_of(self, name):
        with self.written(name) as (grade, comment):
            return grade.manual_score, grade.needs_manual_grade, comment.manual_comment


@pytest.fixture
def teacher(browser, tmp_path):
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        yield Teacher(page, tmp_path)
        assert faults == []


def test_no_link_or_button_leads_nowhere_and_the_terminal_is_calm(teacher):
    page = teacher.page
    with teacher.server():
        teacher.open_work("Eve")
        expect(page.locator(".live-notebook")).to_contain_text("Submission #")
        expect(page.locator(".live-notebook a[href]")).to_have_count(0)
        for path in (
            "manage_students",
            f"manage_submissions/{THIRD}",
            f"gradebook/{THIRD}/{THIRD}",
        ):
            teacher.visit(path)
            expect(page.locator("tbody a", has_text=re.compile("^adamsann$"))).to_have_count(1)
            expect(page.locator("tbody a", has_text="None")).to_have_count(0)
        for path, button, advice in (
            (f"manage_submissions/{OWN}", "release-feedback", "the pages in feedback/"),
            ("manage_assignments", "release-feedback", "the pages in feedback/"),
            ("manage_assignments", "assign", "cnnlab class init"),
        ):
            teacher.visit(path)
            expect(page.locator("a[href^='/tree']")).to_have_count(0)
            page.locator(f"td.{button} a").first.click()
            expect(page.locator(".modal")).to_contain_text(advice)
            expect(page.locator(".modal")).not_to_contain_text("Traceback")
    log = (teacher.folder / "log").read_text("utf-8")
    assert not re.search("Unwritable|Traceback|not serializable", log)


def test_a_mark_typed_while_the_server_is_down_is_saved_when_it_is_back(teacher):
    page, warning = teacher.page, teacher.page.get_by_role("alert")
    with teacher.server():
        teacher.open_work("Finn")
    for box, text in (("#why", "1"), ("#why-comment", "And the size?"), ("#why", "2.5")):
        page.fill(box, text)
        page.locator(box).blur()
    expect(warning).to_contain_text("are not saved")
    page.get_by_role("link", name="Next").click()
    expect(page.locator("#why")).to_have_value("2.5")
    with teacher.server():
        expect(warning).to_have_count(0)
        assert teacher.mark_of("Finn") == (2.5, False, "And the size?")
        here = page.url
        page.fill("#why", "3.5")
        page.get_by_role("link", name="Next").click()
        page.wait_for_url(lambda url: url != here and "next" not in url)
    assert teacher.mark_of("Finn")[0] == 3.5


def test_an_old_mark_is_flagged_until_it_is_kept_or_replaced(teacher):
    page, flag = teacher.page, teacher.page.get_by_text("has changed since you marked it")
    for name in ("Eve", "Finn"):
        with teacher.written(name) as (grade, _):
            grade.manual_score, grade.needs_manual_grade = 3, True
    with teacher.server():
        teacher.open_work("Eve")
        page.focus("#why")
        with page.expect_request(lambda request: "/next" in request.url):
            page.keyboard.press("Control+.")
        page.wait_for_load_state("networkidle")
        assert teacher.mark_of("Eve")[:2] == (3, True)

        teacher.open_work("Eve")
        expect(flag).to_be_visible()
        page.get_by_role("button", name="Resolve").click()
        expect(flag).to_have_count(0)

        teacher.open_work("Finn")
        expect(flag).to_be_visible()
        page.fill("#why", "4")
        page.keyboard.press("Tab")
        expect(flag).to_have_count(0)
    assert [teacher.mark_of(name)[:2] for name in ("Eve", "Finn")] == [(3, False), (4, False)]
