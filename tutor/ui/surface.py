"""The one widget: it shows a canvas, and sends the terminal only the cells that changed."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from tutor.core.arrays import Mask
from tutor.draw.canvas import Canvas
from tutor.ui.palette import palette

MOVE_TO, RESET = "\x1b[{};{}H", "\x1b[m"


@cache
def _switch_to(console: Console, style: Style) -> str:
    """The code that starts a style, in the colours that this terminal has."""
    with console.capture() as sample:
        console.print(Segments([Segment("#", style)]))
    return RESET + sample.get().partition("#")[0]


class Surface(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._canvas, self._theme = Canvas(0, 0), ""
        self._cursor = Offset()

    def _style(self, y: int, ink: int) -> Style:
        return palette(self._theme, not 0 < y < self._canvas.height - 1)[ink]

    def show(self, canvas: Canvas, theme: str) -> None:
        rested, self._cursor = self._cursor, self.app.cursor_position
        old, self._canvas = self._canvas, canvas
        was, self._theme = self._theme, theme
        if old.codes.shape != canvas.codes.shape or was != theme:
            self.refresh()
        elif (changed := canvas.changes_from(old)).any() or rested != self._cursor:
            # A refresh would resend each row from its left edge, which is several times the bytes.
            self.app._display(self.screen, Segments([Segment("".join(self._codes(changed)))]))

    def _codes(self, changed: Mask) -> Iterator[str]:
        """The changed cells for the terminal, with a move or a style only where it differs."""
        console, cursor, pen = self.app.console, None, None
        for x, y, text, ink in self._canvas.runs(changed):
            if (x, y) != cursor:
                yield MOVE_TO.format(y + 1, x + 1)
            if (style := self._style(y, ink)) is not pen:
                yield _switch_to(console, pen := style)
            yield text
            cursor = x + len(text), y  # after a wide letter this errs, and so moves
        yield RESET + MOVE_TO.format(self._cursor.y + 1, self._cursor.x + 1)

    def render_lines(self, crop: Region) -> list[Strip]:
        """A full repaint. The cells are final, so Textual has no borders or tints to add."""
        canvas = self._canvas
        rows: list[list[Segment]] = [[] for _ in range(max(canvas.height, crop.bottom))]
        for _, y, text, ink in canvas.runs(np.ones(canvas.codes.shape, dtype=bool)):
            rows[y].append(Segment(text, self._style(y, ink)))
        return [Strip(rows[y]).crop_extend(crop.x, crop.right, None) for y in crop.line_range]
