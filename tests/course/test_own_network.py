import numpy as np
import pytest
from numpy.testing import assert_allclose

import cnnlab as lab
from cnnlab.exercises import get_exercise, limits
from cnnlab.exercises.source import define, written_out

CORE = ["conv2d", "relu", "max_pool", "flatten", "dense", "softmax"]


def answer(name, first_line="pass"):
    """Pass an exercise with the worked solution, after a line of our own."""
    lab.check(name, define(written_out(get_exercise(name), first_line + "\n{body}"), name))


def owners(network):
    return [part.yours for part in network.parts]


def assert_reads_as_the_library_does(network):
    for digit in lab.load_digits().test_images[:2]:
        assert_allclose(network.read(digit), lab.nn.pretrained().predict(digit)[0], atol=1e-5)


def test_a_newcomer_borrows_everything_and_is_told_where_to_go():
    network = lab.my_network()
    assert owners(network) == [None] * 6
    assert "borrowed: see conv2d in lesson 3" in repr(network)
    assert_reads_as_the_library_does(network)


def test_each_lesson_named_holds_its_exercise():
    lessons = {int(lesson.id[:2]): lesson for lesson in lab.course.list_lessons()}
    for part in lab.my_network().parts:
        assert all(name in lessons[number].exercises for name, number in part.lessons.items())
        assert lessons[list(part.lessons.values())[-1]].core


def test_the_core_path_makes_it_all_theirs_and_whole_layers_take_over():
    for name in CORE:
        answer(name)
    network = lab.my_network()
    assert owners(network) == CORE
    assert_reads_as_the_library_does(network)
    check_source("conv_layer", OWN_CHANNELS + LAYER.format("", "conv_channels(image, k)"))
    pool_channels = written_out(get_exercise("pool_channels")).replace("lab.pool2d", "max_pool")
    check_source("pool_channels", f"{written_out(get_exercise('max_pool'))}\n{pool_channels}")
    network = lab.my_network()
    assert owners(network)[:3] == ["conv_layer", "relu", "pool_channels"]
    assert_reads_as_the_library_does(network)


def test_the_result_is_really_theirs():
    # Only the 9's scores are so far apart: the check's random rows of ten are not.
    answer("softmax", "if scores.shape == (1, 10) and np.ptp(scores) > 30: return np.eye(10)[9:]")
    assert lab.my_network().read(lab.data.the_nine()).tolist() == [0] * 9 + [1]


@pytest.mark.parametrize(
    "line, words",
    [
        ("assert x.size < 1000", "stops with AssertionError"),
        ("if x.size > 1000: raise SystemExit", "stops with SystemExit"),
        ("if x.size > 1000: return x", "different result"),
        ("if x.size > 1000: return None", "different result"),
        ("if x.size > 1000: x *= 0", "different result"),
        ("while x.size > 1000: pass", "takes too long"),
    ],
)
def test_a_function_that_fails_at_real_sizes_is_borrowed(line, words, monkeypatch):
    answer("relu", line)
    answer("dense")
    monkeypatch.setattr(limits, "CPU_SECONDS", 1.0)
    network = lab.my_network()
    assert owners(network) == [None] * 4 + ["dense", None]
    assert words in repr(network) and "lesson 9" in repr(network)
    assert_reads_as_the_library_does(network)


def test_conv2d_stands_in_for_a_failing_conv_layer():
    answer("conv2d")
    answer("conv_layer", "assert image.shape[2] < 16")
    assert owners(lab.my_network())[0] == "conv2d"


def test_forgotten_prints_stay_quiet(capsys):
    answer("relu", "print(x)")
    capsys.readouterr()
    lab.my_network().read(lab.data.the_nine())
    assert capsys.readouterr().out == ""


def test_a_picture_of_another_size_is_explained():
    with pytest.raises(ValueError, match=r"\(30, 40\).*prepare_digit"):
        lab.my_network().read(np.zeros((30, 40)))


def check_source(name, source):
    lab.check(name, define(source, name))


MARK = 1e-4  # Too small for the network to refuse, and large enough to find in its maps.


@pytest.mark.parametrize(
    "own, leaning, part",
    [
        ("conv2d", "conv_layer", 0),
        ("conv_channels", "conv_layer", 0),
        ("max_pool", "pool_channels", 2),
    ],
)
def test_their_own_arithmetic_runs_in_place_of_a_loop_over_ours(own, leaning, part):
    answer(leaning)
    network = lab.my_network()
    ours = "lab.pool2d" if part else "lab.conv2d"
    assert network.parts[part].credit == f"borrowed: your {leaning} calls {ours}"
    assert "yours: 0 of 6" in repr(network)
    plain = network.trace(lab.data.the_nine())[0][0]

    marked = f"\nplain = {own}\ndef {own}(image, *rest):\n"
    marked += f"    return plain(image, *rest) + {MARK} * (len(image) >= 20)"
    check_source(own, written_out(get_exercise(own)) + marked)
    network = lab.my_network()
    assert network.parts[part].yours == own and not network.parts[part].trouble
    difference = network.trace(lab.data.the_nine())[0][0] - plain
    assert_allclose(difference[plain > 0], MARK, atol=MARK / 10)


LAYER = """
def conv_layer(image, kernels, bias{}):
    return np.dstack([{} for k in np.moveaxis(kernels, 3, 0)]) + bias
"""
UNFINISHED = "def conv_channels(image, kernel):\n    raise NotImplementedError()\n"
EITHER = "(conv_channels if lab.passed('conv_channels', conv_channels) else lab.conv2d)"
OWN_CHANNELS = written_out(get_exercise("conv_channels"))
BY_SCIPY = "sum(correlate2d(image[..., c], k[..., c], 'valid') for c in range(k.shape[2]))"
LEANING = {
    "imported": "from cnnlab.ops import conv2d as slide" + LAYER.format("", "slide(image, k)"),
    "a default": LAYER.format(", slide=lab.conv2d", "slide(image, k)"),
    "a fallback": f"{UNFINISHED}slide = {EITHER}" + LAYER.format("", "slide(image, k)"),
    "a fallback inside": UNFINISHED + LAYER.format("", f"{EITHER}(image, k)"),
    "only when large": OWN_CHANNELS
    + LAYER.format("", "(lab.conv2d if image.size > 2000 else conv_channels)(image, k)"),
    "SciPy": "from scipy.signal import correlate2d" + LAYER.format("", BY_SCIPY),
}


@pytest.mark.parametrize("way", LEANING)
def test_borrowing_is_seen_however_it_is_written(way):
    check_source("conv_layer", LEANING[way])
    assert lab.my_network().parts[0].credit.startswith("borrowed: your conv_layer calls ")
    answer("conv2d")
    assert owners(lab.my_network())[0] == "conv2d"


def test_a_fallback_that_is_not_needed_is_theirs_and_runs_no_checks(monkeypatch):
    check_source("conv_layer", OWN_CHANNELS + LAYER.format("", f"{EITHER}(image, k)"))
    network = lab.my_network()
    monkeypatch.setattr("cnnlab.exercises.tutor.verdict_on", None)
    assert_reads_as_the_library_does(network)
    assert owners(network)[0] == "conv_layer"


def test_any_part_that_leans_is_borrowed_but_working_out_a_size_is_not_leaning():
    answer("relu", "if x.size > 1000: return lab.relu(x)")
    answer("max_pool", "lab.output_size(len(image), size, stride=stride)")
    network = lab.my_network()
    assert network.parts[1].credit == "borrowed: your relu calls lab.relu"
    assert owners(network)[2] == "max_pool"
