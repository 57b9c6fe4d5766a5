import io
import shutil
import stat
import zipfile

import pytest

from cnnlab.classroom.batch import grade_class
from cnnlab.classroom.downloads import LARGEST_FILE, open_download
from cnnlab.classroom.layout import CourseError
from cnnlab.classroom.results import results
from cnnlab.classroom.senders import Sender, Sorter
from tests.classroom.classes import CONVOLUTION, OWN, Work, graded, moodle, zipped


def sorted_out(path):
    with open_download(path) as files:
        sorter = Sorter(
            [CONVOLUTION, OWN, "10_pooling"],
            {name: frozenset([name]) for name in ("jdoe", "amy", "bob")},
            lambda _: OWN,
        )
        return sorter.sort(files, path.stem if path.is_file() else "")


@pytest.mark.parametrize(
    ("name", "sender", "late"),
    [
        ("doejane_101_9001_03_convolution.ipynb", Sender("doejane", "101"), False),
        ("doejane_LATE_101_9001_nb (1)-2.ipynb", Sender("doejane", "101"), True),
        ("van_der_bergzoë_7_8_10_20_x.ipynb", Sender("van_der_bergzoë", "7"), False),
        ("late_7_8_x.ipynb", Sender("late", "7"), False),
        ("doejane_101_text.html", Sender("doejane", "101"), False),
        ("LATE_anon_aB3x9_9001_x.ipynb", Sender("anon_aB3x9"), True),
        ("Jane Doe_55_assignsubmission_file_/x.ipynb", Sender("Jane Doe", "", "55"), False),
        ("Jane Doe_55_assignsubmission_file/a/x.ipynb", Sender("Jane Doe", "", "55"), False),
        ("Jane Doe_55_assignsubmission_file_03_x.ipynb", Sender("Jane Doe", "", "55"), False),
        ("Participant_55_assignsubmission_file/x.ipynb", Sender("Participant", "", "55"), False),
        ("ada/03_convolution/03_convolution.ipynb", Sender("ada"), False),
        ("ada/week_1_2_x.ipynb", Sender("ada"), False),
        ("ada\\x.ipynb", Sender("ada"), False),
        ("download/ada/x.ipynb", Sender("ada"), False),
        ("शर्माराम_5_6_x.ipynb", Sender("शर्माराम", "5"), False),
        ("ใจดีสมชาย_LATE_5_6_x.ipynb", Sender("ใจดีสมชาย", "5"), True),
        ("குமார்அருண்_5_6_x.ipynb", Sender("குமார்அருண்", "5"), False),
        ("Default group_assignsubmission_file/x.ipynb", Sender("Default group"), False),
        ("submissions/doejane_101_9001_x.ipynb", Sender("doejane", "101"), False),
        (
            "CS1-Edges-77/Jane Doe_55_assignsubmission_file/x.ipynb",
            Sender("Jane Doe", "", "55"),
            False,
        ),
        ("amy_12_03_convolution.ipynb", Sender("amy_12"), False),
        ("amy_12_10_pooling.ipynb", Sender("amy_12"), False),
        ("Homework/Kim Lee.ipynb", Sender("Kim Lee"), False),
        ("Zoe\u0308/x.ipynb", Sender("Zoë"), False),
    ],
)
def test_whose_file_it_is(tmp_path, name, sender, late):
    files = {name: b"work", f"__MACOSX/{name}": b"", ".DS_Store": b""}
    [hand_in], nobodys = sorted_out(zipped(tmp_path / "download.zip", files))
    assert (hand_in.sender, hand_in.late, nobodys, len(hand_in.files)) == (sender, late, [], 1)


@pytest.mark.parametrize("unpacked", [False, True])
@pytest.mark.parametrize(
    ("names", "senders"),
    [
        ("week 3/ada/x.ipynb, week 3/ben/x.ipynb", "ada, ben"),
        ("Homework/ada.ipynb, Homework/ben.ipynb", "ada, ben"),
        ("Year 12/ada.ipynb, Year 12/ben.ipynb", "ada, ben"),
        ("Year 12/Set A/ada/x.ipynb, Year 12/Set A/ben/x.ipynb", "ada, ben"),
        ("Year 12/doe_1_7_x.ipynb, Year 12/roe_2_8_x.ipynb", "doe, roe"),
        ("ada_12_2027_hw.ipynb, ben_12_2027_hw.ipynb", "ada_12_2027_hw, ben_12_2027_hw"),
        (
            "1001.ipynb, 1002.zip, student_1.ipynb, student_2.ipynb",
            "1001, 1002, student_1, student_2",
        ),
        ("ada/x.ipynb, late/ben.ipynb", "ada, ben"),
        ("ada/x.ipynb, set1/amy.ipynb, set1/bob.ipynb", "ada, amy, bob"),
        (
            "p1/amy.ipynb, p1/bob.ipynb, p2/amy.ipynb, p2/cy.ipynb, p2/di.ipynb",
            "bob, cy, di, p1/amy, p2/amy",
        ),
        ("ada/draft.ipynb, ada/final v2.ipynb, ada/03_convolution (1).ipynb", "ada"),
        ("ada/puzzle.ipynb, ada/puzzle (1).ipynb, ada/puzzle-Copy1.ipynb", "ada"),
        ("ada/03_convolution/03_convolution.ipynb, ada/20_own/20_own.ipynb", "ada"),
        ("ada/cnnlab-course/tries.ipynb, ada/cnnlab-course/03_convolution.ipynb", "ada"),
        ("12A/al.ipynb, 12A/bo.ipynb, 12B/cy.ipynb, 12B/di.ipynb", "al, bo, cy, di"),
        ("12B/amy/x.ipynb", "amy"),
        ("cat_lesson0.ipynb, cat_lesson3.ipynb, Copy of Al Ray.ipynb", "Al Ray, cat"),
        ("jdoe/red.ipynb, jdoe/blue.ipynb", "jdoe"),
    ],
)
def test_however_work_is_collected_each_person_is_one_sender(tmp_path, names, senders, unpacked):
    path = zipped(tmp_path / "collected.zip", dict.fromkeys(names.split(", "), b"work"))
    if unpacked:
        shutil.unpack_archive(path, path := tmp_path / "unpacked")
    hand_ins, nobodys = sorted_out(path)
    assert (sorted(each.sender.name for each in hand_ins), nobodys) == (senders.split(", "), [])


def test_a_file_under_another_students_name_is_nobodys(tmp_path):
    files = dict.fromkeys(["jdoe/x.ipynb", "jdoe/amy.ipynb"], b"work")
    [hand_in], nobodys = sorted_out(zipped(tmp_path / "download.zip", files))
    assert ([file.name for file in hand_in.files], nobodys) == (
        ["jdoe/x.ipynb"],
        ["jdoe/amy.ipynb"],
    )


def test_a_file_with_no_name_on_it_is_nobodys(course, inbox):
    Work(course).hand_in(inbox, "ada")
    Work(course).hand_in(inbox, ".", "03_convolution (1).ipynb")
    [warning] = grade_class(course, inbox).warnings
    assert warning.startswith("03_convolution (1).ipynb was not graded")


def link():
    member = zipfile.ZipInfo("ada/x.ipynb")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    ("name", "size", "reason"),
    [
        ("../x.ipynb", 1, "leads outside"),
        ("ada\\..\\..\\x.ipynb", 1, "leads outside"),
        ("/x.ipynb", 1, "leads outside"),
        ("C:\\x.ipynb", 1, "leads outside"),
        (link(), 1, "is a link"),
        ("ada/x.ipynb", LARGEST_FILE + 1, "unpacks to 100 MB"),
    ],
)
def test_a_bad_zip_is_refused_whole(course, tmp_path, name, size, reason):
    path = zipped(tmp_path / "bad.zip", {"ben/x.ipynb": Work(course), name: size})
    with pytest.raises(CourseError, match=reason):
        graded(course, path)
    assert not course.collected(CONVOLUTION)


def test_a_zip_that_was_cut_short_is_refused(course, tmp_path):
    path = zipped(tmp_path / "short.zip", {"ben/x.ipynb": Work(course)})
    path.write_bytes(path.read_bytes()[:-50])
    with pytest.raises(CourseError, match="not a whole zip"):
        graded(course, path)


def test_another_courses_download_leaves_no_trace(course, tmp_path):
    other = Work(course)
    other.notebook["metadata"]["cnnlab"]["lesson"] = "07_stride"
    other.notebook["cells"] = [other["conv2d"], other["quiz"], other.cells[1]]
    with pytest.raises(CourseError, match="none of these lessons"):
        graded(course, zipped(tmp_path / "other.zip", {"ben/03_convolution.ipynb": other}))
    assert list(results(course)) == []


def test_canvas(course, tmp_path):
    solved, untouched = Work(course, OWN), Work(course, OWN, solved=False)
    files = {
        "smithalex_1_11_03_convolution.ipynb": solved,
        "smithalex_LATE_2_12_work.ipynb.txt": untouched,
        "doejane_3_13_work.zip": zipped(io.BytesIO(), {"a/b.ipynb": solved}).getvalue(),
        "roerita_4_14_work.zip": zipped(io.BytesIO(), {"../b.ipynb": solved}).getvalue(),
    }
    by_student = graded(course, zipped(tmp_path / "submissions.zip", files))
    assert {
        id: (r.student.canvas_id, r.lesson, r.score, r.late) for id, r in by_student.items()
    } == {
        "smithalex_1": ("1", OWN, 4, False),
        "smithalex_2": ("2", OWN, 0, True),
        "doejane_3": ("3", OWN, 4, False),
        "roerita_4": ("4", OWN, None, False),
    }
    course.roster.write_text('id,name\nj,"Doe, Jane"\nk,Kim', encoding="utf-8")
    rows = [(each.student.name, each.status) for each in results(course)]
    assert rows[:2] == [("Doe, Jane", "graded"), ("Kim", "missing")]
    assert len(rows) == 5


def canvas(number):
    return f"student_{number}_9_work.ipynb"


def whole_folder(*works):
    return zipped(io.BytesIO(), {f"course/{w.lesson}.ipynb": w for w in works}).getvalue()


def standings(course):
    seen = (r for r in results(course) if r.status != "missing")
    return {(r.student.id[-1], r.lesson): r.score for r in seen}


@pytest.mark.parametrize("name", [canvas, lambda n: moodle(f"Al{n}", n), lambda n: f"{n}/a.ipynb"])
def test_untouched_lessons_in_a_zip_of_a_whole_folder_are_not_zeros(course, tmp_path, name):
    files = {
        name(1).replace(".ipynb", ".zip"): whole_folder(
            Work(course, OWN), Work(course, solved=False)
        ),
        name(2).replace(".ipynb", ".pdf"): b"%PDF",
    }
    summary = grade_class(course, zipped(tmp_path / "download.zip", files))
    assert standings(course) == {("1", OWN): 4, ("2", OWN): None}
    assert not course.collected(CONVOLUTION)
    assert f"passed over {CONVOLUTION}" in summary.warnings[0]


@pytest.mark.parametrize("name", [canvas, lambda n: moodle(f"Al{n % 10}", n)])
def test_last_weeks_lesson_in_this_weeks_assignment_replaces_no_grade(course, tmp_path, name):
    week = 0 if name is canvas else 10
    first, worse = Work(course, OWN), Work(course, OWN).set("valid_size", "valid_size = max")
    course.roster.write_text("name\nAl1\nAl7\n", encoding="utf-8")
    graded(course, zipped(tmp_path / "1.zip", {name(1): first}))
    files = {name(week + number): Work(course) for number in (2, 3, 4, 5, 6)}
    files |= {name(week + 1): worse, name(week + 7): worse}
    by_student = graded(course, zipped(tmp_path / "2.zip", files), CONVOLUTION)
    scores = standings(course)
    assert (scores["1", OWN], scores["7", OWN], scores["1", CONVOLUTION]) == (4, 3, None)
    notes = [r.notes for r in by_student.values() if r.status == "unrecognised"]
    assert notes == [[f"{OWN} was handed in instead."]] * 2

    graded(course, zipped(tmp_path / "1.zip", {name(7): first}))
    assert standings(course) == scores | {("7", OWN): 4}


def test_the_teacher_can_say_which_lesson_a_download_is_for(course, tmp_path):
    files = {"ada1/all.zip": whole_folder(Work(course), Work(course, OWN, solved=False))}
    grade_class(course, zipped(tmp_path / "download.zip", files), lessons=["20"])
    assert standings(course) == {("1", OWN): 0}


@pytest.mark.parametrize("name", ["work", "work.txt", "work.json"])
def test_a_notebook_is_known_by_its_content(course, inbox, name):
    Work(course, OWN).hand_in(inbox, "ada", name)
    (inbox / "ada" / "settings.json").write_text('{"theme": "dark"}', encoding="utf-8")
    result = graded(course, inbox)["ada"]
    assert not any("settings" in note for note in result.notes) and result.score == 4


@pytest.mark.parametrize(("name", "id"), [(canvas(1), "student_1"), (moodle("Al", 1), "Al_1")])
def test_an_emailed_notebook_stands_until_a_new_one_is_uploaded(course, tmp_path, inbox, name, id):
    work, untouched = Work(course, OWN), Work(course, OWN, solved=False)
    download = zipped(tmp_path / "download.zip", {name: bytes(work)[:-99]})
    assert graded(course, download)[id].score is None
    work.hand_in(inbox, id)
    assert graded(course, inbox)[id].score == 4
    assert graded(course, download, force=True)[id].score == 4
    assert graded(course, zipped(download, {name: untouched}))[id].score == 0
