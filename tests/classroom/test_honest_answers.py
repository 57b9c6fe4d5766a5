"""What passes at home passes in class, or else waits for the teacher."""

import copy
from pathlib import Path

import pytest
import yaml

from tests.classroom import at_home
from tests.classroom.classes import copy_course, graded

WAYS = yaml.safe_load(Path(__file__).with_name("honest_answers.yaml").read_bytes())
# How each notebook is saved, and what an answer may need and still earn its mark.
SAVED = {
    "whole": (lambda work: None, {None, "cells", "card", "record"}),
    "records": (at_home.with_records_only, {None, "card", "record"}),
    "cards": (at_home.with_cards_only, {None, "cells", "card"}),
    "cleared": (at_home.cleared, {None, "cells"}),
}

# If the cells alone earn the mark, outputs can add nothing, so a sample of those is enough.
HAND_INS = [
    (way, saved)
    for number, way in enumerate(WAYS)
    for saved in SAVED
    if saved in ("records", "cleared") or "needs" in WAYS[way] or number % 10 == 0
]


def name_of(way):
    return WAYS[way].get("exercise", "valid_size")


@pytest.fixture(scope="module")
def taken(issued, tmp_path_factory):
    """For each way: the notebook, and whether a later lesson can use the answer."""
    root, found = tmp_path_factory.mktemp("homes"), {}
    with at_home.kernel() as home:
        for way in WAYS:
            home.start_afresh(root / way)
            work = home.answer(issued, WAYS[way])
            home.start_afresh(root / way)
            said = home.run(f"bool(lab.exercises.kept_function({name_of(way)!r}))")
            found[way] = work, said[-1].get("data", {}).get("text/plain") == "True"
    return found


@pytest.fixture(scope="module")
def marked(issued, taken, tmp_path_factory):
    root = tmp_path_factory.mktemp("honest")
    for number, (way, saved) in enumerate(HAND_INS):
        SAVED[saved][0](work := copy.deepcopy(taken[way][0]))
        work.hand_in(root / "inbox", f"student{number}")
    by_student = graded(copy_course(issued, root / "course"), root / "inbox")
    return {
        hand_in: {each.name: each for each in by_student[f"student{number}"].exercises}
        for number, hand_in in enumerate(HAND_INS)
    }


@pytest.mark.parametrize("way", WAYS)
def test_it_passes_at_home_and_is_kept_for_later_lessons(taken, way):
    work, is_kept = taken[way]
    assert [record["exercise"] for record in at_home.records(work)] == [name_of(way)]
    assert is_kept == WAYS[way].get("kept", True)


@pytest.mark.parametrize(("way", "saved"), HAND_INS)
def test_it_earns_its_mark_or_waits(marked, way, saved):
    result, needs = marked[way, saved][name_of(way)], WAYS[way].get("needs")
    if needs in SAVED[saved][1]:
        assert result.auto == result.max_points, f"{result.answer}\n{result.text}"
    elif saved != "cleared" or needs == "home":
        assert result.auto is None and name_of(way) in result.doubt
