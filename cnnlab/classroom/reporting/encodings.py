"""Guessing in which of Windows's code pages a spreadsheet saved a list of names."""

import re
from contextlib import suppress
from typing import NamedTuple

_CODE_PAGES = [*(f"cp{n}" for n in (874, 932, 949, *range(1250, 1258))), "gb18030", "big5hkscs"]
_WESTERN = "cp1252"
_WESTERN_LEAD = 1.4  # It is the commonest, and chardet rates "Muńoz" about as high as "Muñoz".
_TOO_CLOSE = 0.9
# Chinese read as Korean, which chardet rates highly, is a mixture that no Korean list has.
_MIXTURE = re.compile("[가-힣][一-鿿]|[一-鿿][가-힣]")


class Guess(NamedTuple):
    encoding: str
    sample: str  # The first few cells that depend on it, as it reads them.


def guess_encoding(content: bytes) -> Guess | None:
    """None unless one reading is clearly the likeliest."""
    import chardet

    # Numbers and addresses would drown the few cells that tell one encoding from another.
    cells = [cell for cell in re.split(rb'[,;\t\r\n"]', content) if not cell.isascii()]
    telling = b" ".join(cells)
    ratings: dict[str, tuple[float, str]] = {}
    for found in chardet.detect_all(telling, ignore_threshold=True, include_encodings=_CODE_PAGES):
        with suppress(UnicodeDecodeError):
            encoding = found["encoding"] or "ascii"
            text = content.decode(encoding)
            lead = _WESTERN_LEAD if text == content.decode(_WESTERN, "replace") else 1
            if "\0" not in text and not _MIXTURE.search(text):
                ratings.setdefault(text, (found["confidence"] * lead, encoding))
    (best, encoding), (rival, _), *_ = [*sorted(ratings.values(), reverse=True), (0, ""), (0, "")]
    if rival >= _TOO_CLOSE * best:
        return None
    return Guess(encoding, b", ".join(cells[:3]).decode(encoding)[:80])
