"""A whole screen: the header, a scrolling body and the footer."""

from dataclasses import dataclass
from functools import partial

from tutor.draw.canvas import Canvas
from tutor.draw.ink import Ink
from tutor.draw.lettering import is_ascii, use_ascii
from tutor.draw.wrap import wrap
from tutor.session.activity import Action, Activity
from tutor.session.bench import Bench
from tutor.session.session import Session
from tutor.ui.views import chrome
from tutor.ui.views.bodies import body_of
from tutor.ui.views.text import Body

SMALLEST = 24, 6


@dataclass
class Scroll:
    showing: Activity
    follows_focus: bool
    row: int = 0

    def move(self, by: int) -> None:
        self.row, self.follows_focus = self.row + by, False


class Screen:
    def __init__(self, session: Session, size: tuple[int, int] = (80, 24)) -> None:
        self.session, self.size = session, size
        # Where the real cursor rests, since a braille display follows it.
        self.cursor = 0, 0
        # By depth in the session's stack, so that a page stays put under an overlay.
        self._scrolls: dict[int, Scroll] = {}

    @property
    def _page(self) -> int:
        return max(self.size[1] - 4, 1)

    def press(self, key: str) -> None:
        """A key that the session has no use for may scroll."""
        session, depth = self.session, len(self.session.stack)
        scroll = self._scrolls.get(depth) or Scroll(session.top.inner, False)
        followed, scroll.follows_focus = scroll.follows_focus, True
        if not session.press(key):
            page = self._page
            moves = {"down": 1, "up": -1, "pagedown": page, "space": page, "pageup": -page}
            scroll.move({**moves, "home": -(10**6), "end": 10**6}.get(key, 0))
        elif len(session.stack) > depth:
            scroll.follows_focus = followed

    def _scrolled(self, body: Body, rows: int) -> Scroll:
        depth, showing = len(self.session.stack), self.session.top.inner
        if depth not in self._scrolls or self._scrolls[depth].showing is not showing:
            # A new page is read from its top; a list opens at its highlighted row.
            self._scrolls[depth] = Scroll(showing, body.opens_at_focus)
        scroll = self._scrolls[depth]
        if scroll.follows_focus and body.focus:
            scroll.row = min(max(scroll.row, body.focus.stop - rows), body.focus.start)
        scroll.row = max(min(scroll.row, body.canvas.height - rows), 0)
        return scroll

    def _viewing_actions(self, body: Body, scroll: Scroll, rows: int) -> list[Action]:
        """The keys that bring into view what there is no room for."""
        actions, has_more = [], scroll.row + rows < body.canvas.height
        if has_more:
            down = partial(scroll.move, self._page)
            actions.append(Action("pagedown", "Scroll down", down, "pgdn more"))
        if scroll.row:
            up = partial(scroll.move, -self._page)
            actions.append(Action("pageup", "Scroll up", up, "pgup back" * (not has_more)))
        if body.canvas.in_part and isinstance(scroll.showing, Bench):
            whole = partial(self.session.open_whole, scroll.showing, body.canvas.in_part)
            actions.append(Action("f", "Show the tables in full", whole, "f in full"))
        return actions

    def set_the_stage(self) -> None:
        """Open the labs of what is likely to come next, so that a rehearsal has only to draw."""
        if twin := self.session.top.upcoming():
            _ = twin.labs

    def rehearse(self) -> None:
        """Draw what is likely to come next, so that its lines and its text are cached."""
        width, height = self.size
        if width >= SMALLEST[0] and height >= SMALLEST[1] and (twin := self.session.top.upcoming()):
            body_of(twin, width, height - 2)

    def draw(self) -> Canvas:
        session, (width, height) = self.session, self.size
        use_ascii(session.settings["characters"] == "ascii")
        canvas = Canvas(width, height)
        if width < SMALLEST[0] or height < SMALLEST[1]:
            canvas.write_lines(0, 0, wrap((("Make the window larger.", Ink.TEXT),), width))
            return canvas

        notice = wrap(((session.notice, Ink.WARM),), width - 2)[: height - 3]
        top = canvas.write_lines(1, 1, notice)
        rows = height - top - 1
        body = body_of(session.top, width, rows)
        scroll = self._scrolled(body, rows)
        canvas.part(0, top, width, rows).paste(body.canvas, scroll.row)
        self.cursor = 0, top + min(max(body.focus.start - scroll.row, 0), rows - 1)

        session.viewing = scroll.showing, self._viewing_actions(body, scroll, rows)
        chrome.header(canvas.part(0, 0, width, 1), session)
        chrome.footer(canvas.part(0, height - 1, width, 1), session.actions())
        if is_ascii():
            canvas.respell()
        return canvas
