"""Long work in the background. A method only calls `pulse` or `paced`; it knows of no thread."""

import threading
import time
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# Seconds that jobs stay back after the screen has had the way, as a key or a frame changes threads.
GRACE = 0.002
# A thread that calls numpy often can keep the interpreter from the one that reads keys for several
# frames. So a job rests for a moment after each stint.
STINT, REST = 0.002, 0.00005

_thread = threading.local()
_way = threading.Condition()
# How many threads have the right of way, and when the last one's grace ends.
_claims, _clear_at = 0, 0.0


class Cancelled(Exception):
    """Unwinds work that is no longer wanted."""


class Job(Generic[Result]):
    """A task on a thread of its own, waited for at most `patience` seconds.

    With a patience of None it runs here and now, to the end.
    """

    def __init__(self, task: Callable[[], Result], patience: float | None) -> None:
        # How much is done, from 0 to 1.
        self.share = 0.0
        self.is_paced = self.is_cancelled = False
        self.outcome: Future[Result] = Future()
        self._awaited_until = self._rests_at = 0.0
        if patience is None:
            self.outcome.set_result(task())
        else:
            threading.Thread(target=self._run, args=(task,), daemon=True).start()
            if patience:
                self.wait(patience)

    def wait(self, seconds: float) -> None:
        """The job stops itself when the time is up. Else it could keep the waiter off the CPU."""
        with _way:
            self._awaited_until = time.monotonic() + seconds
            _way.notify_all()
        wait([self.outcome], seconds)

    def give_way(self) -> None:
        if time.monotonic() > max(self._rests_at, self._awaited_until):
            time.sleep(REST)
            self._rests_at = time.monotonic() + STINT
        with _way:
            while (now := time.monotonic()) > self._awaited_until and (_claims or now < _clear_at):
                _way.wait(None if _claims else _clear_at - now)

    def _run(self, task: Callable[[], Result]) -> None:
        _thread.job = self
        try:
            pulse()
            self.outcome.set_result(task())
        except Cancelled:
            # A new one, since the traceback of the old would keep all of the task's arrays alive.
            self.outcome.set_exception(Cancelled())
        except Exception as error:  # raised again for whoever asks for the result
            self.outcome.set_exception(error)

    def cancel(self) -> None:
        self.is_cancelled = True


def _job() -> Job[Any] | None:
    return getattr(_thread, "job", None)


def pulse() -> None:
    """Give way to the screen, and stop if cancelled. A long loop calls this often."""
    if job := _job():
        job.give_way()
        if job.is_cancelled:
            raise Cancelled


def paced(items: Collection[Item]) -> Iterator[Item]:
    """The items, with a pulse before each. The outermost such loop moves the progress bar."""
    job = _job()
    owner = job if job and not job.is_paced else None
    try:
        for done, item in enumerate(items):
            if owner:
                owner.is_paced, owner.share = True, done / len(items)
            pulse()
            yield item
    finally:
        if owner:
            owner.is_paced = False


@contextmanager
def right_of_way() -> Iterator[None]:
    """Hold every job at its next pulse, since all threads share one interpreter."""
    global _claims, _clear_at
    with _way:
        _claims += 1
    try:
        yield
    finally:
        with _way:
            _claims, _clear_at = _claims - 1, time.monotonic() + GRACE
            _way.notify_all()
