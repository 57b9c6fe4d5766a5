"""Nobody gets another person's mark, and one person is one student."""

import pytest

from cnnlab.classroom.layout import Course, save
from cnnlab.classroom.people import the_class
from cnnlab.classroom.students import Student
from tests.classroom.classes import (
    CONVOLUTION,
    OWN,
    Work,
    command,
    filled,
    moodle,
    open_stock_gradebook,
    scores,
    zipped,
)

CANVAS = "Student,ID,SIS Login ID,Section,Convolution (71)\nPoints Possible,,,,16.00\n"
COLUMN = "Convolution (71)"


def worksheet(*rows, extra=""):
    lines = (f"Participant {row},,16.00" for row in rows)
    return "\n".join([f"Identifier,Full name,Email address,{extra}Grade,Maximum Grade", *lines])


def listed(tmp_path, seen, roster):
    course = Course(tmp_path)
    for student in seen:
        save(course.student(student.folder), student)
    course.roster.write_text(roster, encoding="utf-8")
    return {person.student.id: person.student.name for person in the_class(course).people}


def grade(course, files):
    return command("grade", course.root, zipped(course.root.parent / "download.zip", files))


@pytest.fixture
def full(course):
    return Work(course).answer_quiz()


@pytest.fixture
def none(course):
    return Work(course, solved=False)


def test_a_roster_is_matched_by_login_email_or_a_name_that_only_one_has(tmp_path):
    seen = [
        Student(id="doejane_3", name="doejane", canvas_id="3"),
        Student(id="kim7", name="kim7"),
        Student(id="Rita Roe_5", name="Rita Roe", moodle_ids=["5"]),
    ]
    roster = 'id,name,email\n1,"Doe, Jane"\n2,"Kim, Lee",Kim7@school.example\n3,"Roe, Rita"\n4,Al'
    assert listed(tmp_path, seen, roster) == {
        "doejane_3": "Doe, Jane",
        "kim7": "Kim, Lee",
        "Rita Roe_5": "Roe, Rita",
        "4": "Al",
    }


def test_a_name_that_two_people_have_joins_nobody(tmp_path):
    seen = [Student(id="Al Smith_5", name="Al Smith", moodle_ids=["5"])]
    assert listed(tmp_path, seen, "id,name\n1,Al Smith\n2,Al Smith").keys() == {
        "Al Smith_5",
        "1",
        "2",
    }


def test_two_participants_in_one_assignment_are_two_whatever_the_roster_says(tmp_path):
    seen = [Student(id=f"Al_{n}", name="Al", moodle_ids=[n], assignment=[OWN]) for n in "56"]
    assert listed(tmp_path, seen, "id,name\n1,Al").keys() == {"Al_5", "Al_6", "1"}


def test_twins_who_share_a_parents_email_are_two(tmp_path):
    seen = [Student(id=id, name=id) for id in ("a1", "b2")]
    roster = "id,name,email\na1,Ann,mum@home.example\nb2,Bea,mum@home.example"
    assert listed(tmp_path, seen, roster) == {"a1": "Ann", "b2": "Bea"}


def test_awkward_ids_get_safe_and_distinct_folders():
    ids = ["a[1]", "a(1)", "a_1", "..", "../x", "", "*", "x" * 300, "x" * 301]
    folders = {Student(id=id, name=id).folder for id in ids}
    assert len(folders) == len(ids)
    assert all(folder.replace("-", "_").isidentifier() and len(folder) < 64 for folder in folders)
    assert Student(id="राम शर्मा", name="").folder == "राम शर्मा"
    assert len(Student(id="र" * 60, name="").folder.encode()) < 200


def test_a_roster_without_names_takes_no_name_away(tmp_path):
    seen = [Student(id="kim7", name="Lee Kim")]
    assert listed(tmp_path, seen, "id\nkim7\nal2") == {"kim7": "Lee Kim", "al2": "al2"}


def test_a_teachers_own_list_gives_names_to_a_canvas_download(tmp_path):
    names = ["doejane", "vanderbergmaryjo", "oneilseán", "smithal"]
    seen = [Student(id=name, name=name, canvas_id=str(n)) for n, name in enumerate(names)]
    seen.append(Student(id="liang", name="liang"))
    names = ["Doe, Jane", "Mary-Jo van der Berg", "Seán O'Neil", "Al Smith", "Al Smith", "Li Ang"]
    roster = "id,name\n" + "".join(f'{n},"{name}"\n' for n, name in enumerate(names))
    assert listed(tmp_path, seen, roster) == {
        "doejane": "Doe, Jane",
        "vanderbergmaryjo": "Mary-Jo van der Berg",
        "oneilseán": "Seán O'Neil",
        **{"smithal": "smithal", "3": "Al Smith", "4": "Al Smith"},
        **{"liang": "liang", "5": "Li Ang"},
    }


@pytest.mark.parametrize(
    ("amy", "bob", "ids"),
    [
        ("amy_12_03_convolution.ipynb", "bob_12_03_convolution.ipynb", ("amy_12", "bob_12")),
        ("Homework/amy.ipynb", "Homework/bob.ipynb", ("amy", "bob")),
        ("Year 12/amy.ipynb", "Year 12/bob.ipynb", ("amy", "bob")),
        ("submissions/amy_1_7_x.ipynb", "submissions/bob_2_8_x.ipynb", ("amy_1", "bob_2")),
    ],
)
def test_ordinary_ways_of_collecting_work_give_two_people(course, inbox, full, none, amy, bob, ids):
    for name, work in ((amy, full), (bob, none)):
        (inbox / name).parent.mkdir(exist_ok=True)
        (inbox / name).write_bytes(bytes(work))
    for _ in range(2):
        command("grade", course.root, inbox)
        assert scores(course) == {(ids[0], 3): 16, (ids[1], 3): 0}


def test_names_that_differ_only_in_their_vowel_marks_are_two(course, full):
    grade(course, {"राम शर्मा/x.ipynb": full})
    rima = '"शर्मा, रीमा",1,s1,A,\n'
    assert filled(course, CANVAS + rima, column=COLUMN)[0][1:] == [""]
    assert filled(course, CANVAS + rima + '"शर्मा, राम",2,s2,A,', column=COLUMN)[0][1:] == ["", "16"]


def test_a_moodle_groups_mark_goes_to_its_members(course, full, none):
    default = "Default group_assignsubmission_file/x.ipynb"
    grade(course, {moodle("Team A", 7): full, moodle("Team B", 8): none, default: Work(course)})
    rows = "7,Bea,b@x,Team B", "8,Al,a@x,Team A", "9,Cy,c@x,Team A", "10,Di,d@x,Team C"
    marks, said = filled(course, worksheet(*rows, "11,Ed,e@x,Default group", extra="Group,"))
    assert marks == ["0", "16", "16", "", "6"] and "1 missing: Di" in said
    assert scores(course) == {("a@x", 3): 16, ("b@x", 3): 0, ("c@x", 3): 16, ("e@x", 3): 6}
    assert {path.name for path in course.root.glob("feedback/*")} == {"a@x", "b@x", "c@x", "e@x"}


def test_a_group_is_never_the_participant_with_its_number(course, full):
    grade(course, {moodle("Team A", 7): full})
    assert "No participant" in refusal(course, worksheet("7,Bea,b@x"))
    blind = (
        "Identifier,Group,Grade,Maximum Grade\nParticipant 7,Team B,,16\nParticipant 8,Team A,,16"
    )
    assert filled(course, blind)[0] == ["", "16"]


def refusal(course, text, *options):
    (path := course.root.parent / "refused.csv").write_text(text, encoding="utf-8")
    return command("export", course.root, path, *options, succeeds=False)


def test_a_groups_work_is_for_one_worksheet(course, full, none):
    grade(course, {moodle("Team A", 7): full, moodle("Team B", 8): none})
    first = worksheet("5,Amy,a@x,Team A", "6,Bob,b@x,Team B", extra="Group,")
    reshuffled = worksheet("15,Amy,a@x,Team B", "16,Bob,b@x,Team A", extra="Group,")
    other_class = worksheet("25,Eve,e@x,Team A", "26,Fay,f@x,Team B", extra="Group,")
    assert filled(course, first)[0] == ["16", "0"]
    for text in (reshuffled, other_class):
        assert "Grade its submissions first" in refusal(course, text)

    grade(course, {moodle("Team A", 17): none, moodle("Team B", 18): full})
    assert filled(course, other_class)[0] == ["0", "16"]
    grade(course, {moodle("Team A", 7): Work(course, OWN)})
    assert filled(course, reshuffled)[0] == ["", "6.4"]
    assert filled(course, first)[0] == ["16", "0"]


def test_a_wrong_lesson_alone_in_a_moodle_assignment_replaces_nothing(course, full, none):
    grade(course, {moodle("Amy", 1): full, moodle("Bob", 2): full})
    first, second = (worksheet(f"{n}1,Amy,a@x", f"{n}2,Bob,b@x") for n in ("", "1"))
    filled(course, first)
    grade(course, {moodle("Amy", 11): none})
    assert "Grade its submissions first" in refusal(course, second)
    grade(course, {moodle("Amy", 11): Work(course, OWN)})
    assert filled(course, second)[0] == ["6.4", ""]
    assert filled(course, first)[0] == ["16", "16"]


def test_an_anonymous_download_and_the_named_one_are_one_class(course, full, none):
    grade(course, {"anon_aB3x9_7_x.ipynb": full, "anon_Zz9y8_8_x.ipynb": none})
    grade(course, {"al_1_7_x.ipynb": full, "bea_2_8_x.ipynb": none})
    assert scores(course) == {("al_1", 3): 16, ("bea_2", 3): 0}


def test_the_order_of_a_names_words_tells_two_people_apart(tmp_path):
    seen = [Student(id=name, name=name) for name in ("Li Yang", "Yang Li")]
    assert listed(tmp_path, seen, "id,name\n1,Li Yang\n2,Yang Li").keys() == {"Li Yang", "Yang Li"}


def test_the_rest_of_a_canvas_group_are_listed(course, full):
    grade(course, {"teama_1_7_x.ipynb": full})
    marks, said = filled(course, CANVAS + "Al,1,al,A,\nBea,2,bea,A,\n", column=COLUMN)
    assert marks[1:] == ["16", ""] and "1 missing: Bea (bea)" in said


@pytest.mark.parametrize("roster", ["", "name,email\nWei Wang,w1@x\nWei Wang,w2@x"])
def test_namesakes_who_hand_in_different_lessons_share_nothing(course, full, roster):
    if roster:
        course.roster.write_text(roster, encoding="utf-8")
    grade(course, {moodle("Wei Wang", 1): Work(course, OWN)})
    said = grade(course, {moodle("Wei Wang", 12): full})
    assert scores(course) == {("Wei Wang_1", 20): 4, ("Wei Wang_12", 3): 16}
    assert len(list(course.root.glob("feedback/*"))) == 2
    assert ("put Wei Wang_12 under `also`" if roster else "kept apart") in said


def test_a_name_joins_only_while_the_roster_has_it_once(course, full):
    course.roster.write_text("name,email\nWei Wang,w1@x", encoding="utf-8")
    grade(course, {moodle("Wei Wang", 1): Work(course, OWN)})
    grade(course, {moodle("Wei Wang", 12): full})
    assert scores(course) == {("Wei Wang_1", 20): 4, ("Wei Wang_1", 3): 16}
    course.roster.write_text("name,email\nWei Wang,w1@x\nWei Wang,w2@x", encoding="utf-8")
    command("export", course.root)
    assert not course.feedback("Wei Wang_1", CONVOLUTION).exists()
    assert course.feedback("Wei Wang_12", CONVOLUTION).exists()


@pytest.mark.parametrize("told_by", ["worksheets", "worksheets as the roster", "the teacher"])
def test_two_john_smiths_in_two_lessons_are_two_students(course, full, none, told_by):
    weeks = [
        ({1: Work(course, OWN), 2: Work(course, OWN, solved=False)}, ["1,{},j1@x", "2,{},j2@x"]),
        ({11: none, 12: full}, ["11,{},j2@x", "12,{},J1@x"]),
    ]
    for works, rows in weeks:
        sheet = worksheet(*(row.format("John Smith") for row in rows))
        if told_by == "worksheets as the roster":
            course.roster.write_text(sheet, encoding="utf-8")
        grade(course, {moodle("John Smith", number): work for number, work in works.items()})
        if told_by == "worksheets":
            filled(course, sheet)
    if told_by == "the teacher":
        roster = "name,also\n{0},{0}_1; {0}_12\n{0},{0}_2; {0}_11".format("John Smith")
        course.roster.write_text(roster, encoding="utf-8")
        command("export", course.root)
    first, second = "John Smith_1", "John Smith_2"
    assert scores(course) == {(first, 20): 4, (first, 3): 16, (second, 20): 0, (second, 3): 0}
    assert len(course.grades.read_text("utf-8").splitlines()) == 5
    assert {path.name for path in course.root.glob("feedback/*")} == {first, second}


def test_format_1_namesakes_come_apart_once_the_lists_show_them(tmp_path):
    seen = [Student(format=1, id="Wei Wang_1", name="Wei Wang", moodle_ids=["1", "12"])]
    assert listed(tmp_path, seen, "name").keys() == {"Wei Wang_1"}
    roster = worksheet("1,Wei Wang,w1@x", "12,Wei Wang,w2@x")
    assert listed(tmp_path, seen, roster).keys() == {"Wei Wang_1", "Wei Wang_12"}


@pytest.mark.parametrize(
    "roster", ['id,name\njdoe,"Doe, Jane"', "id,name,also\njdoe,Janie,doejane_101", ""]
)
def test_one_who_emails_and_uploads_is_one_student(course, inbox, full, roster):
    Work(course, OWN).hand_in(inbox, "jdoe")
    command("grade", course.root, inbox)
    if roster:
        course.roster.write_text(roster, encoding="utf-8")
    grade(course, {"doejane_101_9001_x.ipynb": full})
    if not roster:
        assert filled(course, CANVAS + '"Doe, Jane",101,jdoe,A,', column=COLUMN)[0][1] == "16"
    assert scores(course) == {("jdoe", 20): 4, ("jdoe", 3): 16}
    with open_stock_gradebook(course) as gradebook:
        names = {(each.last_name, each.first_name) for each in gradebook.students}
    assert names == {("Janie", "") if "Janie" in roster else ("Doe", "Jane")}


def test_a_slip_under_also_is_pointed_out(course, full):
    course.roster.write_text("name,also\nJane,doejane_1", encoding="utf-8")
    assert "no work has that id" in grade(course, {"doejane_101_9001_x.ipynb": full})
    course.roster.write_text("name,also\nJane,doejane_101\nJo,doejane_101", encoding="utf-8")
    assert "line 3" in command("export", course.root, succeeds=False)
