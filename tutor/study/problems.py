"""Generated problems: a method's run on fresh small numbers, stopped at one of its decisions."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from tutor.core.decision import Decision, Drill
from tutor.core.errors import InputError, unknown
from tutor.course.model import Course
from tutor.labs.setup import Setup
from tutor.methods import drills

MOST_DRAWS = 500


class Generated(NamedTuple):
    drill: Drill
    seed: int
    decision: Decision
    # The run, standing just before the decision.
    setup: Setup
    step: int

    @property
    def statement(self) -> str:
        """All that someone with only paper needs."""
        return " ".join(filter(None, (self.decision.given, self.decision.question)))


def kinds_in_order(course: Course) -> list[str]:
    """As the course meets them, then any that it does not."""
    taught = (kind for chapter in course.chapters for kind in chapter.drills)
    return list(dict.fromkeys([*taught, *drills()]))


def kinds_named(course: Course, name: str | None) -> list[str]:
    """One kind, a chapter's kinds, or with no name all of them."""
    chapters = {chapter.id: chapter.drills for chapter in course.chapters if chapter.drills}
    if name is None:
        return kinds_in_order(course)
    if name not in (*drills(), *chapters):
        raise unknown("kind of problem", name, [*kinds_in_order(course), *chapters])
    return [name] if name in drills() else chapters[name]


@lru_cache(maxsize=128)  # the menu shows an example of every kind
def generate(name: str, seed: int) -> Generated:
    """Numbers are drawn until a run has a decision of this kind that cannot be guessed."""
    method, drill = drills()[name]
    luck = Random(f"{name} {seed}")
    for _ in range(MOST_DRAWS):
        data, chosen = drill.make(luck)
        try:
            end = method.fit(data, **chosen)
        except InputError:
            continue
        found = [
            (index, decision)
            for index in range(len(end.steps))
            for decision in method.asks(end.at(index))
            if decision.kind == name and decision.is_telling
        ]
        if found:
            index, decision = luck.choice(found)
            # Before the first step, there is only the data to show.
            pane = drill.pane if index or not drill.pane else "data" * bool(data.columns)
            shelf, panes = {data.name: lambda data=data: data}, (pane,) * bool(pane)
            chosen = {**chosen, "data": data.name}
            setup = Setup(method, shelf, chosen, {}, panes, opens_at=max(index - 1, 0))
            return Generated(drill, seed, decision, setup, index)
    raise RuntimeError(f"{MOST_DRAWS} draws gave no problem of the kind {name}")
