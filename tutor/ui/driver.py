"""Textual's terminal driver, made to outlast bad bytes, a slow link and a dropped one."""

import os
import re
import select
import signal
import termios
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import lru_cache
from typing import Any, ClassVar, NoReturn

from textual import events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message
from textual.messages import TerminalSupportsSynchronizedOutput

from tutor.core.work import right_of_way
from tutor.ui.keystrokes import LATE, PASTE_END, PASTE_START, Keystrokes

# Reports of focus and size, and the kitty keyboard. A dropped link would leave them switched on,
# and they would then type rubbish into the learner's own shell. The last, a mouse pointer's shape,
# is printed as text by the Linux console.
UNWANTED_MODE = re.compile(r"\x1b\[(\?1004[hl]|\?2048\$p|[<>]\d*u)|\x1b\]22;.*")
LONGEST_KEY = 16
WANTED = events.Key, TerminalSupportsSynchronizedOutput


def _messages(stroke: str) -> list[Message]:
    if stroke == "\x1b":
        return [events.Key("escape", stroke)]
    if stroke.startswith(LATE):
        keys = (
            each for each in _messages(stroke.removeprefix(LATE)) if isinstance(each, events.Key)
        )
        return [events.Key(LATE + next((each.key for each in keys), ""), None)]
    if stroke.startswith(PASTE_START):
        return [events.Paste(stroke.removeprefix(PASTE_START).removesuffix(PASTE_END))]
    return list(map(copy, _parsed(stroke[:LONGEST_KEY])))


@lru_cache(maxsize=256)  # Textual's own cache keeps each parser alive, at 1 kB a key
def _parsed(stroke: str) -> list[Message]:
    # A parser that was kept would later type out any sequence that it did not know.
    with suppress(ValueError, OverflowError):
        found = XTermParser().feed(stroke)
        return [message for message in found if isinstance(message, WANTED)]
    return []


class SteadyDriver(LinuxDriver):
    # Called when the terminal has gone, just before the process ends.
    on_hang_up: ClassVar[Callable[[], None]]

    def __init__(self, *given: Any, **named: Any) -> None:
        self._wait_for_the_foreground()
        super().__init__(*given, **named)
        # Textual draws on standard error, which may be a log, and in the locale's encoding.
        self._file = os.fdopen(1, "w", encoding="utf-8", errors="replace", closefd=False)
        self._stop_heard, self._stop_said = os.pipe()
        # These run between frames. A plain handler could run in the middle of a write or a save.
        for ending in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            self._loop.add_signal_handler(ending, self._app.exit)
        self._watch_job_control()

    def write(self, data: str) -> None:
        if not UNWANTED_MODE.fullmatch(data):
            super().write(data)

    def _get_terminal_size(self) -> tuple[int, int]:
        """Textual would believe COLUMNS and LINES, which do not follow a resize."""
        try:
            width, height = os.get_terminal_size(self.fileno)
        except OSError:
            self._hang_up()
        return width or 80, height or 24  # a serial line has no size

    def _hang_up(self) -> NoReturn:
        # There is no screen left to restore, and an orderly exit would wait to write to it.
        type(self).on_hang_up()
        os._exit(0)

    # Job control

    def _watch_job_control(self) -> None:
        self._loop.add_signal_handler(signal.SIGTSTP, self._step_away, True)
        self._loop.add_signal_handler(signal.SIGCONT, self._step_away, False)

    def _step_away(self, is_stopping: bool) -> None:
        """Hand the terminal back, and take it afresh once it is ours again."""
        self._loop.remove_signal_handler(signal.SIGTSTP)
        self._loop.remove_signal_handler(signal.SIGCONT)
        self.suspend_application_mode()
        if is_stopping:
            # Unlike Textual's SIGSTOP, this does nothing where no shell could bring us back.
            os.killpg(0, signal.SIGTSTP)
        self._wait_for_the_foreground()
        self.resume_application_mode()
        self._watch_job_control()

    def _wait_for_the_foreground(self) -> None:
        try:
            termios.tcdrain(0)  # in the background, this stops us until `fg`
        except termios.error:
            self._hang_up()

    # Keys

    def disable_input(self) -> None:
        os.write(self._stop_said, b".")
        super().disable_input()
        os.read(self._stop_heard, 1)

    def _run_input_thread(self) -> None:
        try:
            self.run_input_thread()
        except Exception as fault:
            self._loop.call_soon_threadsafe(self._app._handle_exception, fault)

    def run_input_thread(self) -> None:
        """Sleeps until there are bytes, so an idle tutor never wakes."""
        keys = Keystrokes()
        while True:
            ready = select.select([self.fileno, self._stop_heard], [], [], keys.patience)[0]
            with right_of_way():
                strokes = keys.feed(self._read()) if self.fileno in ready else keys.give_up()
                if self._stop_heard in ready:
                    return
                for stroke in strokes:
                    for message in _messages(stroke):
                        self.process_message(message)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096) or self._hang_up()
        except OSError:
            self._hang_up()
