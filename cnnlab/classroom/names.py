"""People's names, in any script."""

import unicodedata

_JOINERS = "\u200c\u200d"  # Part of the spelling in Persian, Sinhala and others.


def printable(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    return "".join(c if c.isprintable() or c in _JOINERS else " " for c in text)


def is_letter(character: str) -> bool:
    """Or a digit. Unlike `\\w`, this keeps the marks that are the vowels of Hindi and Thai."""
    return unicodedata.category(character)[0] in "LMN"


def words(name: str) -> list[str]:
    """In lower case. Downloads drop apostrophes, so O'Neil is one word."""
    name = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c if is_letter(c) else " " for c in name if c not in f"'’{_JOINERS}").split()


def letters(name: str) -> str:
    return "".join(words(name))


def name_key(name: str) -> str:
    """Equal for "Doe, Jane" and "jane doe"."""
    return " ".join(sorted(words(name)))


def in_order(name: str) -> str:
    """Equal for "Doe, Jane" and "jane doe", but not for "Doe Jane"."""
    return " ".join(words(" ".join(reversed(name.split(",", 1)))))


def as_canvas_spells(name: str) -> set[str]:
    """A Canvas download calls Jane Doe "doejane". Any word of a name may start the surname."""
    parts = words(name)
    return {"".join(parts[at:] + parts[:at]) for at in range(len(parts))}


def moodle_may_spell(name: str, folder: str) -> bool:
    """Whether this folder can be that person's. Blind marking hides the name in either."""
    is_hidden = not name or letters(folder) == "participant"
    # A site may put a login or a group's name in front.
    return (
        is_hidden or name_key(name) == name_key(folder) or letters(folder).endswith(letters(name))
    )


def last_and_first(name: str) -> tuple[str, str]:
    last, comma, first = name.partition(",")
    if not comma:
        first, _, last = name.rpartition(" ")
    return last.strip(), first.strip()
