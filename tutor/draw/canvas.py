"""A grid of cells, each a character and an ink."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from rich.cells import get_character_cell_size

from tutor.core.arrays import Mask
from tutor.core.ascii import in_ascii
from tutor.draw.ink import PAINTS, Ink
from tutor.draw.lettering import BRAILLE, ascii_code, is_ascii, remembered

Codes = NDArray[np.uint32]
Span = tuple[str, int]
BLANK = ord(" ")
# Fills the second cell of a double-width character.
FILLER = 0


@remembered(4096)
def cells(text: str) -> Codes:
    """Text as one code a cell. Control codes, which a terminal would obey, become '?'."""
    text = in_ascii(text) if is_ascii() else text
    if not (text.isascii() and text.isprintable()):
        laid = []
        for character in unicodedata.normalize("NFC", text):
            if unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp"):
                character = "?"
            if size := get_character_cell_size(character):
                laid.append(character + chr(FILLER) * (size - 1))
        text = "".join(laid)
    return np.frombuffer(text.encode("utf-32-le"), dtype=np.uint32)


def width_of(text: str) -> int:
    return len(text if text.isascii() and text.isprintable() else cells(text))


def shortened(text: str, width: int) -> str:
    """A name from the user's data, ended with an ellipsis if it is too long to show."""
    if width_of(text) <= width:
        return text
    ending, text = "~" if is_ascii() else "…", text[: max(width, 0)]
    while text and width_of(text) >= width:
        text = text[:-1]
    return text + ending if width > 0 else ""


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.codes: Codes = np.full((max(height, 0), max(width, 0)), BLANK, dtype=np.uint32)
        self.inks = np.zeros(self.codes.shape, dtype=np.uint8)
        # Text that did not fit, here or in any part. A good layout leaves this empty.
        self.cut_off: list[str] = []
        # The titles of the panes that show only some of their rows or columns.
        self.in_part: list[str] = []

    @property
    def width(self) -> int:
        return int(self.codes.shape[1])

    @property
    def height(self) -> int:
        return int(self.codes.shape[0])

    def part(self, x: int, y: int, width: int, height: int) -> Canvas:
        """A window onto these cells, with its own origin."""
        rows = slice(max(y, 0), max(y + height, 0))
        columns = slice(max(x, 0), max(x + width, 0))
        part = Canvas.__new__(Canvas)
        part.codes, part.inks = self.codes[rows, columns], self.inks[rows, columns]
        part.cut_off, part.in_part = self.cut_off, self.in_part
        return part

    def write(self, x: int, y: int, text: str, ink: int = Ink.TEXT) -> int:
        """Write text, and return the column after it."""
        codes = cells(text)
        height, width = self.codes.shape
        room = max(width - x, 0) if x >= 0 and 0 <= y < height else 0
        if len(codes) > room and text.strip():
            self.cut_off.append(text)
        if shown := min(room, len(codes)):
            self.codes[y, x : x + shown], self.inks[y, x : x + shown] = codes[:shown], ink
        return x + len(codes)

    def write_spans(self, x: int, y: int, spans: Iterable[Span]) -> int:
        for text, ink in spans:
            x = self.write(x, y, text, ink)
        return x

    def write_lines(self, x: int, y: int, lines: Iterable[Iterable[Span]]) -> int:
        """Write one line a row, and return the row after them."""
        for line in lines:
            self.write_spans(x, y, line)
            y += 1
        return y

    def paste(self, other: Canvas, skip_rows: int = 0) -> None:
        """Copy another canvas of this width, from one of its rows down."""
        rows = min(self.height, other.height - skip_rows)
        self.codes[:rows] = other.codes[skip_rows : skip_rows + rows]
        self.inks[:rows] = other.inks[skip_rows : skip_rows + rows]
        self.cut_off += other.cut_off

    def box(self, ink: int = Ink.FAINT) -> None:
        """A rounded border around the edge."""
        if self.width >= 2 and self.height >= 2:
            self.codes[:, [0, -1]], self.inks[:, [0, -1]] = ord("│"), ink
            self.write(0, 0, f"╭{'─' * (self.width - 2)}╮", ink)
            self.write(0, self.height - 1, f"╰{'─' * (self.width - 2)}╯", ink)

    def respell(self) -> None:
        """Put ASCII in place of the shapes and strokes that were not written as text."""
        # A stroke just before a digit would read as its sign or its decimal point.
        is_stroke = (self.codes >= BRAILLE.start) & (self.codes < BRAILLE.stop)
        is_digit = (self.codes >= ord("0")) & (self.codes <= ord("9"))
        self.codes[:, :-1][is_stroke[:, :-1] & is_digit[:, 1:]] = BLANK
        beyond = self.codes > 127
        codes, places = np.unique(self.codes[beyond], return_inverse=True)
        self.codes[beyond] = np.array([*map(ascii_code, codes.tolist())], dtype=np.uint32)[places]

    def runs(self, wanted: Mask) -> Iterator[tuple[int, int, str, int]]:
        """The wanted cells as stretches of one ink: each one's column, row, text and ink."""
        opens, closes = wanted.copy(), wanted.copy()
        opens[:, 1:] &= ~wanted[:, :-1]
        closes[:, :-1] &= ~wanted[:, 1:]
        # An unwritten cell joins the run before it, so that there are fewer runs to send,
        # unless that run's ink would show on a blank.
        counts = (self.codes != BLANK) | (self.inks != Ink.TEXT) | opens
        counts[:, 1:] |= PAINTS[self.inks[:, :-1]]
        counts &= wanted
        inks, begins = self.inks[counts], opens[counts]
        begins[1:] |= inks[1:] != inks[:-1]
        starts, stops = np.flatnonzero(counts)[begins], np.flatnonzero(closes) + 1
        ends = stops[np.searchsorted(stops, starts, "right")]
        ends[:-1] = np.minimum(ends[:-1], starts[1:])
        text, width = self.codes.tobytes().decode("utf-32-le"), self.width
        for start, end, ink in zip(
            starts.tolist(), ends.tolist(), inks[begins].tolist(), strict=True
        ):
            yield start % width, start // width, text[start:end].replace(chr(FILLER), ""), ink

    def changes_from(self, old: Canvas) -> Mask:
        """The cells to repaint, with the cell after each, and both halves of a wide character."""
        changed: Mask = (old.codes != self.codes) | (old.inks != self.inks)
        changed[:, 1:] |= changed[:, :-1].copy()
        changed[:, :-1] |= changed[:, 1:] & (self.codes[:, 1:] == FILLER)
        changed[:, 1:] |= changed[:, :-1] & (self.codes[:, 1:] == FILLER)
        return changed

    def text(self) -> str:
        rows = (row.tobytes().decode("utf-32-le") for row in self.codes)
        return "\n".join(rows).replace(chr(FILLER), "")
