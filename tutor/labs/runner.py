"""A lab's runs, worked out in the background if they take longer than a key may."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from tutor.core.dataset import Dataset
from tutor.core.dial import Dial
from tutor.core.method import Method
from tutor.core.step import END, Dials, Step
from tutor.core.work import Job, pulse
from tutor.labs.cold_panes import ColdPanes
from tutor.labs.preparation import prepared, viewed
from tutor.labs.track import KEPT_ROWS, Track, glimpse_track, partial_track, run_track

# For this long, the last picture stays up, so that a run that is nearly instant makes no flicker.
LINGER_SECONDS = 0.2


@dataclass
class Order:
    """What was asked for, and what the background has made of it so far."""

    methods: Sequence[Method[Any]]
    # In its own units. Preparing it is part of the work.
    own: Dataset
    chosen: Dials
    # The panes that will be drawn, and the step that the lab will stand at.
    panes: Sequence[str]
    aim: int
    streams: bool
    began: float = field(default_factory=time.monotonic)
    data: Dataset | None = None
    steps: list[Step[Any]] = field(default_factory=list)
    glimpse: Track | None = None


def _work(order: Order, model: Track | None, is_watched: bool) -> list[Track]:
    first_method, *others = order.methods
    order.data = data = prepared(order.own, order.chosen)
    if is_watched and order.aim == END and not others:
        order.glimpse = glimpse_track(first_method, data, order.chosen, model)
    first = run_track(first_method, data, order.chosen, model, order.steps)
    # The second method takes its colours from the first, to compare at a glance.
    tracks = [first, *(run_track(method, data, order.chosen, first) for method in others)]
    if is_watched:
        # What is slow to work out is cached here, so that drawing it takes no time.
        index = len(first) - 1 if order.aim == END else min(order.aim, len(first) - 1)
        for name in order.panes if not others else ():
            pulse()
            first.pane(name, index, viewed(data, order.chosen))
        if first.end:
            first.end.steps[index].tell()
        for track in tracks:
            _ = track.notches, track.outcome if len(data) > KEPT_ROWS else None
    return tracks


class Runner:
    def __init__(self, patience: float | None) -> None:
        self._patience = patience
        self.tracks: list[Track] = []
        self.job: Job[list[Track]] | None = None
        self.cold = ColdPanes(patience)
        # Whether the tracks hold less than the whole run that was asked for.
        self.is_behind = False
        # The last whole runs, whose colours the next ones keep, and the data they were asked of.
        self._whole: list[Track] = []
        self._whole_of: Dataset | None = None

    def start(self, order: Order) -> None:
        self._order, self._shown, self.is_behind = order, 0, True
        self.stop()
        if not self.tracks:  # or else the last run lingers, with the panes that it had worked out
            self.cold.begin(order.panes)
        self.resume()

    def resume(self) -> None:
        if self.is_behind and not self.job:
            self._order.steps = []
            # A glimpse that is on show has the colours to keep.
            model = next((track for track in (*self.tracks, *self._whole) if track.is_whole), None)
            task = partial(_work, self._order, model, self._patience is not None)
            self.job = Job(task, self._patience)
        self.catch_up()

    def wait_to_begin(self, seconds: float) -> None:
        """A method refuses before its first step, if at all, so one step is enough to wait for."""
        order, until = self._order, time.monotonic() + seconds
        while self.job and not self.job.outcome.done() and time.monotonic() < until:
            if order.steps and len(order.methods) == 1 and len(order.own) > KEPT_ROWS:
                return
            self.job.wait(0.005)

    def stop(self) -> None:
        self.cold.stop()
        if self.job:
            self.job.cancel()
            self.job = None

    def catch_up(self) -> bool:
        """Take whatever the job has to show by now, and say whether there was anything."""
        order, before = self._order, self.tracks
        methods, data = order.methods, order.data or order.own
        if not self.is_behind:
            return False
        if self.job and self.job.outcome.done():
            job, self.job, self.is_behind = self.job, None, False
            self.tracks = self._whole = job.outcome.result()
            self._whole_of = order.own
            self.cold.begin(order.panes)
        elif order.glimpse:
            self.tracks = before if self.is_glimpse else [order.glimpse]
        elif order.streams and len(order.steps) > self._shown:
            steps = tuple(order.steps)
            self._shown = len(steps)
            self.tracks = [partial_track(methods[0], data, order.chosen, steps)]
        elif not self._shown and not self._may_linger():
            self.tracks = [partial_track(method, data, order.chosen, ()) for method in methods]
        return self.tracks is not before

    def _may_linger(self) -> bool:
        order = self._order
        same = order.own is self._whole_of and [t.method for t in self.tracks] == [*order.methods]
        return same and self.job is not None and time.monotonic() < order.began + LINGER_SECONDS

    def last_notches(self, dial: Dial) -> Sequence[Any]:
        """Working out new ones may take as long as the run, so the last run's serve meanwhile."""
        known = (track.notches[dial.name] for track in self._whole if dial in track.method.dials)
        return next(known, ())

    @property
    def is_working(self) -> bool:
        return self.job is not None or self.cold.is_working

    @property
    def has_steps(self) -> bool:
        """Whether the tracks hold any step of the run that was asked for."""
        return not self.is_behind or self._shown > 0

    @property
    def is_glimpse(self) -> bool:
        """Whether they hold how it will end."""
        return bool(self.tracks) and self.tracks[0] is self._order.glimpse
