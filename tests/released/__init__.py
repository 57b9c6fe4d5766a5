"""Files that the first release made. README.md says what is in them."""

import shutil
from pathlib import Path

RELEASED = Path(__file__).parent


def unpack(name, folder):
    """`name` is "class" or "learner"."""
    shutil.unpack_archive(RELEASED / f"{name}.zip", folder)
    return folder
