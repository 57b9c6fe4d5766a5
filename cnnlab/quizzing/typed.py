"""Numbers and sizes, read as people type them."""

import re

_SIGNS = str.maketrans("−–—٫", "---.")
_DECIMAL = r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?"
_GROUPED = r"([+-]?[1-9]\d{0,2}(?P<gap>[,. '’_])\d{3}(?:(?P=gap)\d{3})*)((?!(?P=gap))[.,]\d+)?"


def _plain(text: str) -> str:
    return " ".join(text.lower().translate(_SIGNS).split()).removeprefix("=").strip()


def read_number(text: str) -> list[float]:
    """Everything that the text could mean: nothing if unreadable, and two things for 1,024."""
    text = re.sub(r"^([+-]) ", r"\1", _plain(text).removesuffix("."))
    if text.count("%") > 1:  # Each would double the readings.
        return []
    if text.endswith("%"):
        return [value / scale for value in read_number(text[:-1]) for scale in (100, 1)]
    if text.count("/") == 1:
        above, below = map(read_number, text.split("/"))
        return [top / bottom for top in above for bottom in below if bottom]
    readings = []
    if re.fullmatch(_DECIMAL, text):
        readings.append(float(text.replace(",", ".")))
    if grouped := re.fullmatch(_GROUPED, text):
        whole, gap, fraction = grouped.groups("")
        readings.append(float(whole.replace(gap, "") + fraction.replace(",", ".")))
    return readings


def may_be_a_pair(text: str) -> bool:
    """Whether what reads as one number may be meant as a size, as 30,30 and 224,224 may."""
    pair = re.fullmatch(r"([1-9]\d*)[, ]([1-9]\d*)", _plain(text).removesuffix("."))
    return bool(pair and (pair[1] == pair[2] or not re.fullmatch(_GROUPED, pair[0])))


def read_size(text: str) -> list[list[float]]:
    """The readings of each side of a size such as 4x6, 4 by 6 or (4, 6); nothing if unreadable."""
    text = _plain(text).strip("()[] ,.")
    sides = re.split(r"[x×✕*·]|by", text)
    if len(sides) == 1:
        sides = re.split(r"[,; ]+", text)
    readings = [read_number(side) for side in sides]
    return readings if all(readings) else []
