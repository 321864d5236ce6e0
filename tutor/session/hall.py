"""A menu of doors, each with a picture and a few words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tutor.core.step import END
from tutor.labs.lab import Lab
from tutor.labs.setup import BUILT_IN_SHELF, Setup
from tutor.methods import all_methods, drills
from tutor.session.activity import Action, Activity, Heading, Menu
from tutor.session.practice import Practice
from tutor.session.rounds import Round
from tutor.study.mastery import Concept, drill_share, level
from tutor.study.problems import generate, kinds_in_order

if TYPE_CHECKING:
    from tutor.session.session import Session

LEVELS = ("new", "started", "unaided", "solid ✓")


class Door(NamedTuple):
    section: str
    title: str
    # Worked out only for the highlighted door.
    about: Callable[[], str]
    open: Callable[[], None]
    cover: Callable[[], Setup | None] = lambda: None
    # How far along it is: a share for its meter, and a word.
    share: float | None = None
    word: str = ""
    concepts: Callable[[], Sequence[Concept]] = tuple
    more: Callable[[], list[Action]] = list
    # The round that it opens, if any, so that its first problem can be drawn in advance.
    round: Callable[[Session], Round] | None = None


def round_door(
    session: Session, title: str, about: Callable[[], str], round: Callable[[Session], Round]
) -> Door:
    return Door("", title, about, lambda: session.open(round(session)), round=round)


class Hall(Activity):
    def __init__(self, session: Session, title: str, doors: Sequence[Door]) -> None:
        self.session, self.title, self.menu = session, title, Menu(doors)
        self._covers: dict[int, Lab | None] = {}

    @property
    def heading(self) -> Heading:
        return Heading("", self.title)

    @property
    def cover(self) -> Lab | None:
        """The picture for the highlighted door."""
        if self.menu.index not in self._covers:
            setup = self.menu.current.cover()
            self._covers[self.menu.index] = Lab(setup, self.session.patience) if setup else None
        return self._covers[self.menu.index]

    @property
    def labs(self) -> list[Lab]:
        return [self.cover] if self.cover else []

    def upcoming(self) -> Hall:
        twin = copy(self)
        twin.menu = Menu(self.menu.items, self.menu.index)
        twin.menu.move(1)
        return twin

    def _leap(self, by: int) -> None:
        """To the first door of the next section, or of this or the last one."""
        doors = self.menu.items
        self.menu.move(by)
        while self.menu.index and doors[self.menu.index - 1].section == self.menu.current.section:
            self.menu.move(by)

    def actions(self) -> list[Action]:
        door = self.menu.current
        return [
            *self.menu.actions("item"),
            Action("enter", "Open", door.open, "enter open"),
            *door.more(),
            Action("right pagedown", "Next section", partial(self._leap, 1), "←→ section"),
            Action("left pageup", "Previous section", partial(self._leap, -1)),
        ]


def lab_hall(session: Session) -> Hall:
    doors = []
    for method in all_methods():
        if method.is_general:
            setup = Setup(method, BUILT_IN_SHELF, {})
            about = f"Every dial and every data set, with no lesson: {method.summary}."
            cover = partial(Setup, method, BUILT_IN_SHELF, {}, opens_at=END)
            section = "Clustering" if method.clusters else "Other patterns"
            opener = partial(session.open_lab, setup)
            doors.append(Door(section, method.title, partial(str, about), opener, cover))
    return Hall(session, "Free labs", sorted(doors, key=lambda door: door.section))


def practice_hall(session: Session) -> Hall:
    course, progress = session.course, session.progress

    def example(kind: str) -> str:
        return f"For example: {generate(kind, 0).decision.question}"

    def picture(kind: str) -> Setup | None:
        setup = generate(kind, 0).setup
        return setup if setup.panes else None

    begun = [c for c in course.chapters if progress.pages_done(c) or progress.is_finished(c)]
    met = [kind for chapter in begun for kind in chapter.drills] or kinds_in_order(course)[:3]
    about = "Problems from the chapters that you have begun, the least known first."
    doors = [round_door(session, "A mix", partial(str, about), partial(Practice, kinds=met))]
    for kind in kinds_in_order(course):
        section = next((c.title for c in course.chapters if kind in c.drills), "More")
        title, practice = drills()[kind][1].title, partial(Practice, kinds=[kind])
        door = round_door(session, title, partial(example, kind), practice)
        share, word = drill_share(progress, kind) or 0, LEVELS[level(progress, kind)]
        cover = partial(picture, kind)
        doors.append(door._replace(section=section, cover=cover, share=share, word=word))
    return Hall(session, "Practice", doors)
