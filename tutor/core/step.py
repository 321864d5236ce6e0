"""One move of a method. Everything a learner sees is derived from these."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

import numpy as np

from tutor.core.dataset import Dataset

State = TypeVar("State")
Item = TypeVar("Item")
Point = TypeVar("Point", bound=int | None)
Dials = Mapping[str, Any]
# In place of a step's index: the last step, wherever that turns out to be.
END = -1


@dataclass(frozen=True)
class Step(Generic[State]):
    # A key of the method's pseudocode.
    line: str
    state: State
    # Called only when the sentence is shown, so a long run pays for no formatting.
    tell: Callable[[], str]

    def __post_init__(self) -> None:
        for value in vars(self.state).values():
            if isinstance(value, np.ndarray):
                value.setflags(write=False)


@dataclass(frozen=True)
class Moment(Generic[State]):
    """A place in a run: what pictures, explanations and facts are read from."""

    data: Dataset
    dials: Dials
    steps: Sequence[Step[State]]
    index: int
    # Mid-glide, this lies between two steps' states.
    state: State
    # The point that the learner is inspecting.
    selected: int | None = None
    # False while a method that streams has more steps to come.
    is_whole: bool = True
    # The kind of decision that the learner is being asked about the next step, and its rows.
    # A pane must not give the answer away.
    asked: str = ""
    asked_rows: Sequence[int] = ()

    def at(self, index: int) -> "Moment[State]":
        """Another place in the same run."""
        return replace(self, index=index, state=self.steps[index].state)

    def selected_or(self, point: Point) -> int | Point:
        """The point that the learner is inspecting, or else this one."""
        return point if self.selected is None else self.selected

    @property
    def before(self) -> State:
        """The state that this step started from."""
        return self.steps[max(self.index - 1, 0)].state

    @property
    def step(self) -> Step[State]:
        return self.steps[self.index]

    @property
    def finished(self) -> bool:
        return self.is_whole and self.index == len(self.steps) - 1


def last(run: Iterable[Item]) -> Item:
    """Where a run ends. Nothing before that is kept."""
    return deque(run, maxlen=1)[0]
