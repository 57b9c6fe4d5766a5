import pytest

from cnnlab.classroom.layout import Course, CourseError
from cnnlab.classroom.reporting.sheets import read_sheet, write_sheet
from cnnlab.classroom.roster import read_roster

CLEAN = 'id,name,email\n007,"Müller, Zoë",z@school.example\n8,Al O’Neil,\n'
PEOPLE = [("007", "Müller, Zoë", "z@school.example"), ("8", "Al O’Neil", "")]
SEMICOLONS = "id;name;email\n007;Müller, Zoë;z@school.example\n8;Al O’Neil;\n"


def roster(tmp_path, content):
    course = Course(tmp_path)
    course.roster.write_bytes(content.encode() if isinstance(content, str) else content)
    return [(each.id, each.name, each.email) for each in read_roster(course).rows]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,\n,,,,\n"),
        CLEAN.replace("id,name,email", "Student ID, Full Name ,E-mail"),
        CLEAN.replace("007", '="007"').replace("Al O", " Al\N{NO-BREAK SPACE}O"),
        "Year 12, autumn\n\n" + CLEAN,
        CLEAN + CLEAN,
        SEMICOLONS,
        "sep=;\n" + SEMICOLONS,
        SEMICOLONS.replace(";", "\t").encode("utf-16"),
    ],
)
def test_a_roster_reads_the_same_however_it_was_saved(tmp_path, content):
    assert roster(tmp_path, content) == PEOPLE


def test_names_may_come_in_two_columns_or_alone(tmp_path):
    assert roster(tmp_path, "Surname,First name\nDoe,Jane\n") == [("Jane Doe", "Jane Doe", "")]
    assert len(roster(tmp_path, "name\nAl Smith\nAl Smith\n")) == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Jane Doe\nAl Smith\n", "should name the columns"),
        ("", "should name the columns"),
        (b"PK\x03\x04", "Save the sheet as CSV"),
        ("id,name\n1,Doe, Jane\n", "line 2: there are more cells"),
        ('id,name\n1,"Jane\n2,Al\n', 'stray " after line 1'),
        ("id,name\n1,Jane\n1,Al\n", "line 3: '1' is already the id of Jane"),
        ("name,Name\nJane,Al\n", "two columns called name"),
    ],
)
def test_a_doubtful_roster_is_refused_with_the_cause(tmp_path, content, cause):
    with pytest.raises(CourseError, match=cause):
        roster(tmp_path, content)


NAMES = [
    ("cp1250", ["Łukasz Wójcik", "Małgorzata Dąbrowska", "Paweł Zieliński"]),
    ("cp1250", ["Jiří Dvořák", "Tomáš Černý", "Kateřina Němcová"]),
    ("cp1251", ["Иван Петров", "Мария Смирнова", "Алексей Кузнецов"]),
    ("cp932", ["佐藤 太郎", "鈴木 花子", "高橋 健一"]),
    ("gbk", ["王伟", "李娜", "张秀英", "刘洋", "陈静", "杨磊", "赵敏", "黄丽华"]),
    ("cp949", ["김민준", "이서연", "박지훈"]),
    ("cp1252", ["José Muñoz", "María Peña", "Ana Ibáñez"]),
    ("cp1252", ["Zoë Müller", "François Lefèvre", "Søren Åberg"]),
]


def sheet_of(tmp_path, content):
    (tmp_path / "list.csv").write_bytes(content)
    return read_sheet(tmp_path / "list.csv", lambda keys: "name" in keys, "")


def listed(names):
    rows = (f"{n},{name},s{n}@school.example\r\n" for n, name in enumerate(names))
    return "id,name,email\r\n" + "".join(rows)


@pytest.mark.parametrize("others", [0, 200])
@pytest.mark.parametrize(("encoding", "names"), NAMES)
def test_a_code_page_is_guessed_and_the_teacher_is_told(tmp_path, encoding, names, others):
    everyone = ["Al Smith"] * others + names
    sheet = sheet_of(tmp_path, listed(everyone).encode(encoding))
    assert [row.cells[1] for row in sheet.rows] == everyone
    assert names[0] in sheet.warning and "CSV UTF-8" in sheet.warning


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_needs_no_warning(tmp_path, encoding):
    sheet = sheet_of(tmp_path, listed(["王伟"]).encode(encoding))
    assert (sheet.rows[0].cells[1], sheet.warning) == ("王伟", "")


def test_a_list_with_no_clear_reading_is_refused(tmp_path):
    with pytest.raises(CourseError, match="encoding is not clear. Save the sheet as CSV UTF-8"):
        sheet_of(tmp_path, listed(["Zoë"]).encode("utf-16-le"))


def test_a_sheet_can_be_written_back_with_its_own_delimiter(tmp_path):
    sheet = sheet_of(tmp_path, b"name;mark\r\nAl;7,50\r\n")
    write_sheet(sheet.path, [sheet.header, sheet.rows[0].cells], delimiter=sheet.delimiter)
    assert sheet.path.read_bytes() == b"name;mark\r\nAl;7,50\r\n"
