"""`cnnlab class report`: one page that says what to reteach and whose work to look at."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from cnnlab.classroom.layout import Course
from cnnlab.classroom.people import Class, the_class
from cnnlab.classroom.reporting.charts import exercise_chart, score_chart
from cnnlab.classroom.reporting.pages import page
from cnnlab.classroom.reporting.tally import Tally
from cnnlab.classroom.results import standings
from cnnlab.course.lessons import Lesson
from cnnlab.workspace.files import write_whole


def tally_lesson(course: Course, everyone: Class, lesson: Lesson) -> Tally:
    names = Counter(person.student.name for person in everyone.people)
    tally = Tally(lesson)
    for _, result in standings(course, everyone, lesson.id):
        student = result.student
        tally.add(result, student.label if names[student.name] > 1 else student.name)
    return tally


def write_report(course: Course, lessons: Sequence[Lesson]) -> None:
    """The latest lesson comes first, and any that has only come by accident comes last."""
    everyone = the_class(course)
    tallies = [tally_lesson(course, everyone, lesson) for lesson in lessons]
    tallies.sort(key=lambda tally: (tally.was_set, tally.lesson.id), reverse=True)
    helpers = {"score_chart": score_chart, "exercise_chart": exercise_chart, "median": median}
    html = page(
        "report.html",
        course=course.root.name,
        tallies=tallies,
        warnings=everyone.warnings,
        **helpers,
    )
    write_whole(course.report, html)
