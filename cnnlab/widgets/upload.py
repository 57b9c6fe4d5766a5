"""A button for the learner's own picture."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from cnnlab import data

from .scripts import STATIC, bundled

LARGEST_FILE = 100 * 10**6


class Upload(anywidget.AnyWidget):
    """`value` is None, or the last picture as `load_image` gives it. It is not widget state."""

    _esm = bundled(STATIC / "upload.js")
    label = traitlets.Unicode().tag(sync=True)
    value = traitlets.Any()

    def __init__(self, label: str, *, gray: bool = False, max_side: int = 512) -> None:
        super().__init__(label=label)
        self.gray, self.max_side = gray, max_side
        self.on_error: Callable[[str], object] = print  # an Explorer shows it under the picture
        self.content = b""  # the file that `value` came from
        self._received = bytearray()
        self.on_msg(self._receive)

    def load(self, content: bytes) -> None:
        """Take a whole file."""
        try:
            picture = data.load_image(content, gray=self.gray, max_side=self.max_side)
        except ValueError as error:
            self.on_error(str(error))
        else:
            self.content, self.value = content, picture

    def _receive(self, _: object, message: dict[str, Any], pieces: list[memoryview]) -> None:
        wanted = 0
        try:
            wanted = self._add_piece(message["size"], message["offset"], b"".join(pieces))
        finally:
            self.send({"answers": message["sender"], "next": wanted})

    def _add_piece(self, size: int, offset: int, piece: bytes) -> int:
        """Returns the offset of the next piece that is wanted, or 0 for none."""
        if size > LARGEST_FILE:
            self.on_error(
                f"That file is {size / 10**6:,.0f} MB, and the most that can be uploaded is "
                f"{LARGEST_FILE // 10**6} MB. Is it a video? Choose a photo."
            )
            return 0
        self._received[offset:] = piece
        if piece and len(self._received) < size:
            return len(self._received)
        content, self._received = bytes(self._received), bytearray()
        self.load(content)
        return 0
