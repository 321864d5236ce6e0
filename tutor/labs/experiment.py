"""What a lab is made of: a setup, the dials as they now stand, and a cursor into the run."""

from collections.abc import Sequence
from typing import Any

from tutor.core.dataset import Dataset
from tutor.core.decision import Decision
from tutor.core.dial import Dial, shown
from tutor.core.errors import InputError
from tutor.core.method import Move
from tutor.core.step import END
from tutor.labs.preparation import AXES, check_axes, viewed
from tutor.labs.runner import Order, Runner
from tutor.labs.setup import Setup
from tutor.labs.track import Track


class Experiment:
    def __init__(self, setup: Setup, patience: float | None = None) -> None:
        """A run that takes more than `patience` seconds goes on in the background."""
        self.setup = setup
        self.chosen = dict(setup.chosen)
        self.runner = Runner(patience)
        # The last values set by hand stay on their dial after it has turned away.
        self._by_hand: dict[str, Any] = {}
        self.original = self.own_data = setup.data(self.chosen)
        check_axes(self.own_data, self.chosen)
        # Two methods side by side share one cursor: the first's steps, then the second's.
        self.cursor = 0
        # The step to stand at in the next run.
        self._aim = setup.opens_at
        self.zoomed = setup.zoomed
        # What the learner is being asked about the next step.
        self.asked: Decision | None = None
        # The panes that had room since the last run began, or else those of the run before.
        self.on_show = self.pane_names
        self._drawn: dict[str, None] = {}
        self._run()

    # Running

    @property
    def tracks(self) -> list[Track]:
        return self.runner.tracks

    @property
    def data(self) -> Dataset:
        """The rows as the methods see them."""
        return self.tracks[0].data

    @property
    def view(self) -> Dataset:
        """The same, turned to the axes on show."""
        return viewed(self.data, self.chosen)

    @property
    def pane_names(self) -> tuple[str, ...]:
        return self.setup.panes or self.setup.method.usual_panes

    def _run(self) -> None:
        self._is_map: bool | None = None
        self._by_hand |= {name: at for name, at in self.chosen.items() if isinstance(at, tuple)}
        self.dials = self.setup.dials(self.chosen)
        self.on_show, self._drawn = tuple(self._drawn) or self.on_show, {}
        methods, chosen = self.setup.methods(self.chosen), dict(self.chosen)
        self.runner.start(
            Order(methods, self.own_data, chosen, self.on_show, self._aim, self.setup.streams)
        )
        self._land()

    def _land(self) -> None:
        follows = self.runner.job and self.setup.streams
        self.cursor = self.last if self._aim == END or follows else min(self._aim, self.last)

    def catch_up(self) -> None:
        """Show what the background work has found since the last look."""
        self.runner.cold.catch_up()
        if self.runner.job:
            self.runner.catch_up()
            if self.setup.streams and self.runner.has_steps:
                self._aim = END
            self._land()

    def stop(self) -> None:
        self.runner.stop()
        self.runner.catch_up()
        self.cursor = min(self.cursor, self.last)

    def resume(self) -> None:
        if self.runner.is_behind:
            self.runner.resume()
            self._land()

    def raise_refusal(self, seconds: float = 0) -> None:
        """Raise a method's refusal, if it comes in time. Later, it is shown in place of a step."""
        if self.runner.job:
            self.runner.wait_to_begin(seconds)
            self.catch_up()
        for track in self.tracks:
            if track.refusal and not track.most_rows:
                raise InputError(track.refusal)

    def edit(self, data: Dataset) -> None:
        """Run again on points that the learner has changed, with no default shifting under them."""
        for track in self.tracks:
            self.chosen |= {name: at for name, at in track.dials.items() if isinstance(at, float)}
        self.own_data = data
        self._run()

    # Stepping

    @property
    def last(self) -> int:
        return sum(map(len, self.tracks)) - 1

    @property
    def finished(self) -> bool:
        return self.cursor == self.last and not self.runner.is_behind

    def go(self, cursor: int) -> None:
        self.cursor = min(max(cursor, 0), self.last)
        if not self.runner.has_steps:
            self._aim = max(cursor, 0)
        elif self.last:  # a refusal has one step, and says nothing of the place
            self._aim = END if self.cursor == self.last else self.cursor

    def go_to_end(self) -> None:
        self._aim, self.cursor = END, self.last

    @property
    def places(self) -> list[tuple[Track, int]]:
        """Each track, and the step it stands at."""
        first = self.tracks[0]
        indices = min(self.cursor, len(first) - 1), max(self.cursor - len(first), 0)
        return list(zip(self.tracks, indices, strict=False))

    @property
    def active(self) -> tuple[Track, int]:
        """The track that the cursor is in."""
        return self.places[self.cursor >= len(self.tracks[0])]

    @property
    def glides(self) -> bool:
        """Whether something travels on the way to this step."""
        track, index = self.active
        return bool(index) and track.moment(index, share=0).state is not track.moment(index).state

    # Dials

    @property
    def offered(self) -> list[Dial]:
        """The dials on show."""
        if self.setup.offered is None:
            # The PCs dial must stay when it has left only two columns.
            seen = {AXES.name: self.data}
            dials = (dial for dial in self.dials.values() if dial.everyday)
            return [dial for dial in dials if dial.applies(seen.get(dial.name, self.own_data))]
        return [self.dials[name] for name in self.setup.offered if name in self.dials]

    def value(self, name: str) -> Any:
        """A dial's value. One that follows from another, as k from a cut, is read off the run."""
        if self.runner.is_behind and name in self.chosen:
            return self.chosen[name]
        for track in self.tracks:
            if track.dials.get(name) is not None:
                return track.dials[name]
            if name in track.dials and track.end:
                return track.method.facts[name](track.end)
        default = self.dials[name].default
        return self.chosen.get(name, None if callable(default) else default)

    def reading(self, name: str) -> str:
        value = self.value(name)
        return "–" if value is None else shown(value)

    def notches(self, name: str) -> Sequence[Any]:
        """Where the arrow keys stop, the present value included."""
        dial, value = self.dials[name], self.value(name)
        notches = (self.setup.offered or {}).get(name)
        if notches is None and callable(dial.notches):
            if dial in (own for track in self.tracks for own in track.method.dials):
                notches = self.runner.last_notches(dial)
            else:
                notches = dial.notches(self.data if dial is AXES else self.own_data, self.chosen)
        notches = dial.notches_for(self.data, self.chosen) if notches is None else notches
        extra = [at for at in (self._by_hand.get(name), value) if at is not None]
        notches = list(dict.fromkeys([*notches, *extra]))
        return sorted(notches) if all(isinstance(at, int | float) for at in notches) else notches

    def turn(self, name: str, by: int) -> None:
        notches, value = self.notches(name), self.value(name)
        place = notches.index(value) + by if value in notches else 0
        if 0 <= place < len(notches):
            self.set(name, notches[place])

    def set(self, name: str, value: Any, step: int | None = None) -> None:
        """Turn a dial to a value. With `step`, stand there in the new run."""
        chosen = {**self.chosen, name: value}
        own = self.setup.data(chosen) if name == "data" else self.own_data
        for method in self.setup.methods(chosen):
            method.reconcile(chosen, name)
        for dial in self.setup.dials(chosen).values():
            if name in dial.lapses_with:
                chosen.pop(dial.name, None)
        if name == "data":
            chosen = {k: v for k, v in chosen.items() if k not in own.suggests}
            if value == self.setup.chosen.get("data"):
                # Back on the first data, what was set up for it applies again.
                chosen = {**self.setup.chosen, **chosen}
            self.original, self._by_hand = own, {}
        check_axes(own, chosen)  # a refusal here changes nothing
        self.chosen, self.own_data = chosen, own
        if name == AXES.name:
            return
        self._aim = self._aim_after(name) if step is None else step
        self._run()

    def _aim_after(self, turned: str) -> int:
        """A dial may go to its result, unless the lab is at the step that its page is about."""
        shows_result = turned in self.dials and self.dials[turned].shows_result
        return END if shows_result and not self.setup.is_about(self._aim) else self._aim

    def moves(self, point: int | None) -> list[Move]:
        """What the method's own keys would do now."""
        track, index = self.active
        if not (track.end and self.runner.has_steps):
            return []
        return list(track.method.moves(track.moment(index, point)))

    def make(self, move: Move) -> None:
        for name, value in move.dials.items():
            self.set(name, value, move.step)
