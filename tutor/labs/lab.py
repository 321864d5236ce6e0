"""A lab: an experiment, as panes and sentences."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from tutor.core.arrays import Floats, Ints
from tutor.core.marks import Halo, Pane, Plot, retitled
from tutor.core.pictures import enclosing
from tutor.core.work import paced
from tutor.labs.experiment import Experiment
from tutor.labs.preparation import prepared, viewed
from tutor.labs.track import KEPT_ROWS

ZOOM = 2.2
# How many notches each way a dial is tried in advance.
TURNS_AHEAD = 2


class Pointer(NamedTuple):
    """Where the learner's hand is, and on which point, if it is on one."""

    halo: Halo
    point: int | None


class Shown(NamedTuple):
    """A pane, with the style that each of its clusters is drawn in."""

    pane: Pane
    styles: Ints


class Lab(Experiment):
    @property
    def watched(self) -> int | None:
        """The point that the lesson is about, while it is there."""
        names = map(self.data.name_of, range(len(self.data) if self.setup.watch else 0))
        return next((row for row, name in enumerate(names) if name == self.setup.watch), None)

    @property
    def _marked(self) -> int | None:
        """The watched point, where its page opens and once the run is over."""
        return self.watched if self.finished or self.setup.is_about(self.cursor) else None

    def pane(
        self,
        name: str,
        side: int = 0,
        pointer: Pointer | None = None,
        share: float = 1,
        selected: int | None = None,
    ) -> Shown:
        track, index = self.places[side]
        if selected is None:
            selected = pointer.point if pointer else self._marked
        share = share if track is self.active[0] else 1
        make = partial(track.pane, name, index, self.view, selected, share, self.asked)
        pane = self.runner.cold.pane(name, make)
        self._drawn[name] = None
        if isinstance(pane, Plot) and pane.is_map and name in ("points", "data"):
            pane = self._framed(pane, pointer)
        if name == "points" and track.end and not side:
            self._is_map = isinstance(pane, Plot) and pane.is_map
        if len(self.tracks) > 1 and name == "points":
            pane = retitled(pane, track.method.title)
        return Shown(pane, track.styles)

    def told(self, name: str, side: int = 0, selected: int | None = None) -> str:
        """The point of a picture, in words."""
        track, index = self.places[side]
        selected = self._marked if selected is None else selected
        return track.told(name, index, self.view, selected, self.asked)

    @property
    def can_zoom(self) -> bool:
        if self.pane_names[0] != "points" or not self.tracks[0].end:
            return False
        if self._is_map is None:
            self.pane("points")
        return bool(self._is_map)

    @property
    def is_editable(self) -> bool:
        """Whether the rows are drawn at their own coordinates, so that they can be moved."""
        is_plain = bool(self.data.columns) and self.data.columns == self.own_data.columns
        is_plain &= self.chosen.get("sample", "all") == "all"
        return is_plain and self.pane_names[0] == "points" and not self.setup.method.places

    @property
    def spots(self) -> Floats:
        """Where each row is drawn. Rows that are only listed stand one under another."""
        track, index = self.places[0]
        if track.end and track.method.places:
            return track.method.places(replace(track.moment(index), data=self.view))
        if self.view.columns:
            return self.view.flat
        return np.outer(np.arange(len(self.data)), (0.0, -1.0))

    def _framed(self, plot: Plot, pointer: Pointer | None) -> Plot:
        """A map with the learner's cursor on it, and the right part in view."""
        marks, corners = plot.marks, plot.corners
        if pointer or self.asked:
            rows = self.asked.rows if self.asked else ()
            halos = [pointer.halo] if pointer else [Halo(at, "[]") for at in self.spots[[*rows]]]
            marks = (*(mark for mark in marks if not isinstance(mark, Halo)), *halos)
        if self.own_data is not self.original:
            # The axes hold still while points move about inside them.
            unedited = viewed(prepared(self.original, self.chosen), self.chosen)
            corners = enclosing(corners, unedited.corners)
        if self.zoomed:
            marked = (mark.at for mark in marks if isinstance(mark, Halo))
            centre = next(marked, self.spots[self.watched or 0])
            corners = centre + (corners - corners.mean(axis=0)) / ZOOM
        return replace(plot, marks=marks, corners=corners)

    @property
    def line(self) -> str:
        """The line of pseudocode that this step carries out."""
        track, index = self.active
        return track.method.pseudocode[track.end.steps[index].line].strip() if track.end else ""

    @property
    def sentence(self) -> str:
        track, index = self.active
        if not (self.runner.has_steps or self.runner.is_glimpse):
            return "Working." if self.runner.job else "Stopped. Press space to work it out."
        if len(self.tracks) > 1 and self.finished:
            outcomes = " ".join(t.refusal or f"{t.method.title}: {t.outcome}" for t in self.tracks)
            return f"Side by side. {outcomes}"
        return track.end.steps[index].tell() if track.end else track.refusal

    def why(self, point: int) -> str:
        """Why a point has its label, under each method."""
        said = []
        for track, index in self.places if self.runner.has_steps else ():
            if track.end and track.method.why:
                prefix = f"{track.method.title}: " if len(self.tracks) > 1 else ""
                said.append(prefix + track.method.why(track.moment(index), point))
        return " ".join(said) or self.sentence

    def try_turns(self, name: str) -> None:
        """Work out what the next turns of a dial would show, so that it is cached by then.

        It reads this lab and changes nothing, so it is safe on another thread.
        """
        track = self.tracks[0]
        if not track.end or self.runner.is_behind or track.method.streams:
            return
        if len(track.data) > KEPT_ROWS:
            if track.method.shortcut:
                track.method.shortcut.prepare(track.data, track.dials)
        elif self.own_data is self.original:
            up, down = self._twin(), self._twin()
            for twin, by in ((up, 1), (down, -1)) * TURNS_AHEAD:
                twin.turn(name, by)
                twin.warm(tuple(self._drawn) or self.on_show)

    def try_the_end(self) -> None:
        """Likewise for the last step, where a curve needs a figure from every step before."""
        track = self.tracks[0]
        for name in paced(tuple(self._drawn)):
            track.pane(name, len(track) - 1, self.view)

    def _twin(self) -> "Lab":
        twin = Lab(replace(self.setup, chosen=dict(self.chosen)))
        twin._aim = self._aim
        return twin

    def warm(self, panes: Sequence[str]) -> None:
        """Work out these panes once, so that their slow parts are cached."""
        for name in paced(panes[: 1 if len(self.tracks) > 1 else None]):
            self.pane(name)
