"""What a lab is given: checked once, then shared by the screen, `run` and `check`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from tutor.core.dataset import Dataset
from tutor.core.dial import SEED, Dial, choice
from tutor.core.errors import InputError, unknown
from tutor.core.method import Method
from tutor.core.phrases import listed
from tutor.data.builtin import BUILT_IN, built_in
from tutor.data.sets.shapes import SHAPES
from tutor.labs.preparation import AXES, LOG, PCS, SAMPLE, SCALE
from tutor.methods import all_methods, find_method, method_names

# Each data set by name, made only when it is first wanted.
Shelf = Mapping[str, Callable[[], Dataset]]
BUILT_IN_SHELF: Shelf = {name: partial(built_in, name) for name in BUILT_IN}


@dataclass(frozen=True)
class Setup:
    method: Method[Any]
    shelf: Shelf
    # Dial values that were asked for. The rest follow the data.
    chosen: Mapping[str, Any]
    # The dials on show, each with its own notches or None for the usual ones.
    # A free lab names none, and shows every everyday dial.
    offered: Mapping[str, Sequence[Any] | None] | None = None
    # The panes to show; empty for the method's usual ones. `more` follow if there is room.
    panes: tuple[str, ...] = ()
    more: tuple[str, ...] = ()
    # The step it opens at, counted from 0; END for the last.
    opens_at: int = 0
    # The name of a point to mark once the run is over, and to inspect first.
    watch: str = ""
    zoomed: bool = False
    # The percentage of the width that the main pane takes, if not the method's usual.
    split: int | None = None
    # In a challenge, only this many points can be added, and only they can be moved.
    may_add: int | None = None
    # Whether a key brings the panes that have no room into view, as in a free lab.
    rotates: bool = False
    # Dials that whoever set the lab up looks after.
    extra: tuple[Dial, ...] = ()
    # Whether the learner is to predict the steps.
    is_turn: bool = False

    @property
    def streams(self) -> bool:
        """Whether steps are shown as they come, which would give a turn's answers away."""
        return self.method.streams and not self.is_turn

    def is_about(self, step: int) -> bool:
        """Whether the page opens part of the way through a run, at this step."""
        return step == self.opens_at > 0

    def methods(self, chosen: Mapping[str, Any]) -> list[Method[Any]]:
        """The method, and the one beside it, if any."""
        beside = chosen.get("beside", "none")
        return [self.method] if beside == "none" else [self.method, find_method(beside)]

    def dials(self, chosen: Mapping[str, Any]) -> dict[str, Dial]:
        """Every dial by name: the methods' own, then those of the lab."""
        dials = {dial.name: dial for dial in self.extra}
        for method in self.methods(chosen):
            for dial in method.dials:
                dials.setdefault(dial.name, dial)
        if "numbers" in self.method.reads:
            dials |= {dial.name: dial for dial in (SAMPLE, LOG, SCALE, PCS, AXES)}
        dials["data"] = self._data_dial()
        if self.method.clusters:
            dials["beside"] = beside_dial(self.method)
        return dials

    def _data_dial(self) -> Dial:
        def read(name: str) -> str:
            if name not in self.shelf:
                raise unknown("data set", name, self.shelf)
            return name

        own = [name for name in self.shelf if name not in BUILT_IN]
        usual = self.method.datasets or tuple(SHAPES)
        return Dial("data", "data", "The points to work on", read, usual[0], (*own, *usual))

    def data(self, chosen: Mapping[str, Any]) -> Dataset:
        """The chosen data, in its own units."""
        return self.shelf[chosen.get("data") or self._data_dial().default]()

    def parse(self, texts: Mapping[str, str]) -> dict[str, Any]:
        """Typed dial values, read and checked."""
        chosen = dict(self.chosen)
        # The method beside this one brings dials of its own, so it is read first.
        for name in sorted(texts, key=lambda name: name != "beside"):
            chosen[dial_name(name)] = self.dial(name, chosen).parse(texts[name])
        return {dial_name(name): chosen[dial_name(name)] for name in texts}

    def dial(self, name: str, chosen: Mapping[str, Any]) -> Dial:
        # Any method takes a seed, even one that has no use for luck.
        dials = {"seed": SEED, **self.dials(chosen)}
        if dial_name(name) not in dials:
            names = [name.replace("_", "-") for name in self.dials(chosen)]
            raise InputError(
                f"{self.method.name} has no dial '{name}'. Its dials are {listed(names, 20)}."
            )
        return dials[dial_name(name)]


def dial_name(written: str) -> str:
    """A dial is min-pts in a flag or a lesson, and min_pts in code and JSON."""
    return written.replace("-", "_")


def beside_dial(method: Method[Any] | None) -> Dial:
    """Only turning it needs the other methods, so they are not imported until then."""

    def others(*_: object) -> list[str]:
        return ["none", *(m.name for m in all_methods() if m.clusters and m is not method)]

    def read(text: str) -> str:
        name = text.lower()
        if name in method_names() and (other := find_method(name)).clusters and other is not method:
            return name
        return str(choice("", "", "", *others()).read(name))

    return Dial("beside", "compare with", "A second method, on the same data", read, "none", others)
