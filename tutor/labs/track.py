"""One method's run inside a lab."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from tutor.core import describe
from tutor.core.arrays import NOISE, Ints, cluster_sizes, restyled, unlabelled
from tutor.core.cached import cached_property
from tutor.core.dataset import Dataset
from tutor.core.decision import Decision
from tutor.core.errors import InputError, TooLarge
from tutor.core.marks import Listing, Pane
from tutor.core.method import Method
from tutor.core.numbers import fixed
from tutor.core.phrases import counted
from tutor.core.pictures import data_table, scatter
from tutor.core.scores import agreement
from tutor.core.step import Dials, Moment, Step
from tutor.core.work import pulse
from tutor.labs.colours import MATCHED, match_styles

# Panes that every method has: its pseudocode, and the bare data as a plot or a table.
COMMON_PANES = ("code", "data", "rows")
# The latest runs on data of up to this many rows are kept, so that turning back is instant.
KEPT_RUNS, KEPT_ROWS = 32, 2000
# For each step that has been asked about, what it decided.
Decided = dict[int, list[Decision]]
_kept: dict[object, tuple[Moment[Any], Decided]] = {}


@dataclass(frozen=True)
class Track:
    method: Method[Any]
    data: Dataset
    dials: Dials
    # The run, or None if it has no step yet, or if the method refused these dials and said why.
    end: Moment[Any] | None
    refusal: str
    # The style that each cluster is drawn in.
    styles: Ints
    # If it refused so many rows, how many it would take.
    most_rows: int = 0
    decided: Decided = field(default_factory=dict, compare=False)

    def __len__(self) -> int:
        return len(self.end.steps) if self.end else 1

    @property
    def is_whole(self) -> bool:
        return self.end is not None and self.end.is_whole

    @cached_property
    def labels(self) -> Ints:
        """The final labels."""
        if self.end and self.method.labels:
            return self.method.labels(self.end.state)
        return unlabelled(len(self.data))

    @cached_property
    def notches(self) -> dict[str, Sequence[Any]]:
        """Where the arrows stop on each of the method's dials, for this data."""
        found: dict[str, Sequence[Any]] = {dial.name: () for dial in self.method.dials}
        for dial in self.method.dials:
            with suppress(InputError):
                dials = self.dials if self.end else self.method.settle(self.data, self.dials)
                found[dial.name] = dial.notches_for(self.data, dials)
        return found

    def moment(self, index: int, selected: int | None = None, share: float = 1) -> Moment[Any]:
        """The run at a step, or `share` of the way there from the step before."""
        assert self.end
        steps = self.end.steps
        state = steps[index].state
        if share < 1 and index:
            state = self.method.between(steps[index - 1].state, state, share) or state
        return replace(self.end, index=index, state=state, selected=selected)

    def decisions(self, index: int) -> list[Decision]:
        """What a step decided, as questions."""
        if index not in self.decided:
            pulse()
            self.decided[index] = list(self.method.asks(self.moment(index)))
        return self.decided[index]

    def pane(
        self,
        name: str,
        index: int,
        view: Dataset,
        selected: int | None = None,
        share: float = 1,
        asked: Decision | None = None,
    ) -> Pane:
        """`view` is the track's data, turned to the axes on show."""
        if name == "code":
            lines = self.method.pseudocode
            current = list(lines).index(self.end.steps[index].line) if self.end else None
            return Listing(self.method.title, list(lines.values()), current)
        if name == "rows":
            return data_table(view, ())
        is_bare = name == "points" and not (self.end or self.method.places) and view.columns
        if name == "data" or is_bare:
            return scatter(view, unlabelled(len(view)))
        if not self.end:
            return Listing(name, [])
        return self.method.panes[name](self._seen(self.moment(index, selected, share), view, asked))

    def _seen(self, moment: Moment[Any], view: Dataset, asked: Decision | None) -> Moment[Any]:
        kind, rows = (asked.kind, asked.rows) if asked else ("", ())
        return replace(moment, data=view, asked=kind, asked_rows=rows)

    def told(
        self, name: str, index: int, view: Dataset, selected: int | None, asked: Decision | None
    ) -> str:
        if name == "data" or not self.end:
            return describe.scatter(view, unlabelled(len(view)))
        tell = self.method.told.get(name)
        return tell(self._seen(self.moment(index, selected), view, asked)) if tell else ""

    @cached_property
    def outcome(self) -> str:
        """The result in a few words."""
        said = counted(int(np.count_nonzero(cluster_sizes(self.labels))), "cluster")
        if noise := np.count_nonzero(self.labels == NOISE):
            said += f" and {noise} noise"
        if self.data.truth is not None:
            said += f", ARI {fixed(agreement(self.data.truth, self.labels))}"
        return said + "."


def _run(
    method: Method[Any], data: Dataset, dials: Dials, so_far: list[Step[Any]] | None
) -> tuple[Moment[Any], Decided]:
    key = method, data, tuple(dials.items())
    run = _kept.pop(key, None) or (method.run(data, dials, so_far), {})
    if len(data) <= KEPT_ROWS:
        _kept[key] = run
        for stale in list(_kept)[:-KEPT_RUNS]:
            _kept.pop(stale, None)
    return run


def partial_track(
    method: Method[Any], data: Dataset, chosen: Dials, steps: Sequence[Step[Any]]
) -> Track:
    """A run that is still going, as far as it has come."""
    if not steps:
        return Track(method, data, {}, None, "", np.arange(MATCHED))
    dials = method.settle(data, chosen)
    end = Moment(data, dials, steps, len(steps) - 1, steps[-1].state, is_whole=False)
    return Track(method, data, dials, end, "", np.arange(MATCHED))


def run_track(
    method: Method[Any],
    data: Dataset,
    chosen: Dials,
    before: Track | None,
    so_far: list[Step[Any]] | None = None,
) -> Track:
    """Run a method, keeping the colours that the points had before."""
    try:
        dials = method.settle(data, chosen)
        end, decided = _run(method, data, dials, so_far)
        track = Track(method, data, dials, end, "", np.arange(MATCHED), decided=decided)
    except InputError as refusal:
        most = refusal.most if isinstance(refusal, TooLarge) else 0
        said = str(refusal) + f" Press enter for a seeded sample of {most:,}." * bool(most)
        track = Track(method, data, dict(chosen), None, said, np.arange(MATCHED), most)
    return _coloured_after(before, track)


def glimpse_track(
    method: Method[Any], data: Dataset, chosen: Dials, before: Track | None
) -> Track | None:
    """How a run will end, if its method has a shortcut there."""
    with suppress(InputError):  # the run itself will say why
        if method.shortcut and (
            step := method.shortcut.last_step(data, dials := method.settle(data, chosen))
        ):
            end = Moment(data, dials, (step,), 0, step.state)
            return _coloured_after(before, Track(method, data, dials, end, "", np.arange(MATCHED)))
    return None


def _coloured_after(before: Track | None, track: Track) -> Track:
    if before is None or before.data.name != track.data.name or track.method.streams:
        return track
    shared = min(len(track.data), len(before.data))
    old_styles = restyled(before.labels[:shared], before.styles)
    return replace(track, styles=match_styles(old_styles, track.labels[:shared]))
