"""The Textual app: keys and time go to the session, and its screen comes back."""

import asyncio
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.geometry import Offset

from tutor.core.work import GRACE, Job, right_of_way
from tutor.draw.plotter import load_plotext
from tutor.session.ahead import Errand, errands, run_errands
from tutor.session.bookmark import Bookmark
from tutor.session.session import Session
from tutor.ui import garbage
from tutor.ui.keystrokes import LATE
from tutor.ui.screen import Screen
from tutor.ui.surface import Surface

# Seconds with no key, after which the next ones are prepared for in the background.
READING_PAUSE = 0.02
# A rehearsal cannot be broken off, so it waits until a held key would have repeated.
REHEARSAL_PAUSE = 0.05
# These work on every screen, and never reach the session.
OWN_KEYS = {"ctrl+c": "quit", "ctrl+z": "suspend_process", "ctrl+l": "repaint"}


def _driver(session: Session) -> type[Driver] | None:
    if sys.platform == "win32":
        return None
    from tutor.ui.driver import SteadyDriver

    SteadyDriver.on_hang_up = session.store.save
    return SteadyDriver


class TutorApp(App[None], inherit_bindings=False):
    TITLE = "cluster-tutor"
    ENABLE_COMMAND_PALETTE = False
    CSS = "Screen { overflow: hidden; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, action, priority=True) for key, action in OWN_KEYS.items()
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(driver_class=_driver(session), ansi_color=True)
        # Whatever went wrong, to be reported once the terminal is restored.
        self.fault: Exception | None = None
        self.session = session
        self.view = Screen(session)
        self.surface = Surface()
        self._alarm: asyncio.TimerHandle | None = None
        self._clock = time.monotonic()
        self._is_stale = False
        self._before_escape: Bookmark | None = None
        self._watched: Job[Any] | None = None
        self._ahead: Job[None] | None = None

    def compose(self) -> ComposeResult:
        yield self.surface

    def on_resize(self, event: events.Resize) -> None:
        self.view.size = event.size.width, event.size.height
        # Also sent after `fg`. Even at the same size, the terminal may have lost its contents.
        self.surface.refresh()
        self._redraw()

    def action_repaint(self) -> None:
        self.surface.refresh()

    async def on_event(self, event: events.Event) -> None:
        # Keys skip the trip through the widget tree, where nothing wants them.
        if isinstance(event, events.Key) and event.key not in OWN_KEYS:
            printable = event.character if event.is_printable and event.key != "space" else None
            self._press(printable or event.key)
        elif isinstance(event, events.Paste):
            with self._guarded():
                self.session.paste(event.text)
            self._redraw()
        else:
            await super().on_event(event)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Background work waits, and a fault ends the app in good order."""
        try:
            with right_of_way():
                yield
        except Exception as fault:
            self._handle_exception(fault)

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print a traceback, with every local variable."""
        if self.is_headless:
            super()._handle_exception(error)
        else:
            self.fault = self.fault or error
            self.panic()

    def _after(self, seconds: float, call: Callable[[], None]) -> asyncio.TimerHandle:
        """Textual's own timers skip a turn that is overdue, which would stall a busy machine."""
        return asyncio.get_running_loop().call_later(seconds, self.call_later, call)

    def _press(self, key: str) -> None:
        if self.session.is_over or self.fault:
            return
        with self._guarded():
            self._stop_looking_ahead()
            self._pass_time()
            before, self._before_escape = self._before_escape, None
            if key == "escape":
                self._before_escape = Bookmark(self.session)
            if not key.startswith(LATE):
                self.view.press(key)
            elif before and before.go_back():
                self.view.press(key.removeprefix(LATE))
        if self.session.is_over:
            self.exit()
        elif not self._is_stale:
            # Drawn after the keys already waiting, so a burst of them costs one frame.
            self._is_stale = True
            self.call_later(self._redraw)

    def _pass_time(self) -> None:
        now = time.monotonic()
        self.session.tick(now - self._clock)
        self._clock = now

    def _wake(self) -> None:
        with self._guarded():
            self._pass_time()
        self._redraw()

    def _save_the_place(self) -> None:
        store = self.session.store
        had_failed = bool(store.unsaved)
        with self._guarded():
            store.save()
        if had_failed != bool(store.unsaved):
            self._redraw()

    def _stop_looking_ahead(self) -> None:
        if self._ahead:
            self._ahead.cancel()

    def _look_ahead(self) -> None:
        with self._guarded():
            self._stop_looking_ahead()
            garbage.collect_in_a_short_pause()
            found: list[Errand] = [load_plotext, *errands(self.session)]
            self._ahead = Job(partial(run_errands, found), patience=0)
            self._when_done(self._ahead, partial(self._looked_ahead, self._alarm))

    def _looked_ahead(self, alarm: asyncio.TimerHandle | None) -> None:
        if alarm is self._alarm:  # a redraw since then has set another
            with self._guarded():
                self.view.set_the_stage()
            self._alarm = self._after(REHEARSAL_PAUSE, self._rehearse)

    def _rehearse(self) -> None:
        """Drawing is for the main thread alone."""
        with self._guarded():
            self.view.rehearse()
        garbage.collect_in_a_short_pause()
        self._alarm = self._after(garbage.LONG_PAUSE, garbage.collect_in_a_long_pause)

    def _when_done(self, job: Job[Any], call: Callable[[], None]) -> None:
        loop = asyncio.get_running_loop()

        def ended(_: object) -> None:
            with suppress(RuntimeError):  # the app has closed
                loop.call_soon_threadsafe(self.call_later, call)

        job.outcome.add_done_callback(ended)

    def _redraw(self) -> None:
        self._is_stale = False
        with self._guarded():
            canvas = self.view.draw()
            self.cursor_position = Offset(*self.view.cursor)
            self.surface.show(canvas, self.session.settings["theme"])
            if self.session.store.put_off:
                self._after(GRACE, self._save_the_place)  # once the frame is out
            if self._alarm:
                self._alarm.cancel()
            for lab in self.session.top.labs:
                if (job := lab.runner.job) and job is not self._watched:
                    self._watched = job
                    self._when_done(job, self._wake)  # and not a frame later
            if (delay := self.session.wake_in) is not None:
                self._alarm = self._after(delay, self._wake)
            elif not self.is_headless:
                self._alarm = self._after(READING_PAUSE, self._look_ahead)
