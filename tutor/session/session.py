"""One sitting: what is open, and where each key goes."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from functools import partial
from random import Random
from typing import Any

from tutor.core.cached import cached_property
from tutor.core.errors import InputError
from tutor.core.method import Method
from tutor.course.model import Chapter, Course
from tutor.labs.setup import Setup
from tutor.session.activity import FRAME, LONGEST_ENTRY, Action, Activity, Waiting
from tutor.session.bench import Bench
from tutor.session.hall import Hall
from tutor.session.home import Home
from tutor.session.overlays import Code, Confirm, Glossary, Help, Overlay, Whole
from tutor.session.reader import Reader
from tutor.session.search import Search, everything
from tutor.session.tuning import Tuning
from tutor.study.progress import Progress
from tutor.study.settings import Settings
from tutor.study.store import Store

REFUSAL_SECONDS = 0.1


class Session:
    def __init__(
        self,
        load_course: Callable[[], Course],
        store: Store,
        patience: float | None = None,
        settings: Settings | None = None,
    ) -> None:
        """A key waits `patience` seconds for a run, or with None, for as long as it takes."""
        self._load_course, self.store, self.patience = load_course, store, patience
        self.settings = settings or Settings(store.path.parent)
        self.stack: list[Activity] = []
        # What was open before the menu. It is kept as it was, so that a stray Esc costs nothing.
        self.paused: Activity | None = None
        self.is_over = False
        self.luck = Random()
        # The learner's own data, which stays open while they visit a chapter.
        self.workbench: Activity | None = None
        # What a screen last drew, and its keys for the parts that it had no room for.
        self.viewing: tuple[Activity | None, list[Action]] = None, []
        # Why the last key could not be obeyed.
        self._refusal = ""
        self._warnings_seen = 0

    @cached_property
    def course(self) -> Course:
        """Loaded when first wanted, so that a free lab opens without it."""
        return self._load_course()

    @cached_property
    def progress(self) -> Progress:
        return Progress(self.store)

    def understudy(self) -> Session:
        """A twin with the same luck. A round that is tried on it draws the same problem."""
        twin = copy(self)
        twin.luck, twin.patience = copy(self.luck), None
        return twin

    @property
    def top(self) -> Activity:
        return self.stack[-1]

    @property
    def notice(self) -> str:
        """Something to tell the learner, until their next key."""
        return " ".join([*self.store.warnings[self._warnings_seen :], self._refusal]).strip()

    def clear_notice(self) -> None:
        self._warnings_seen, self._refusal = len(self.store.warnings), ""

    def tell(self, refusal: str) -> None:
        self._refusal = refusal

    # Going places

    def open(self, activity: Activity) -> None:
        for leaving in self.stack[:1]:
            leaving.inner.stop()
        self.stack, self.paused = [activity], self.paused if isinstance(activity, Hall) else None

    def go_home(self) -> None:
        self.paused = None
        self.open(Home(self))

    def _pause(self) -> None:
        if not isinstance(self.top, Hall | Waiting):
            self.paused = self.top
        self.open(Home(self))

    def open_chapter(self, chapter: Chapter, index: int | None = None) -> None:
        """Open a chapter at a page, or else where it was left."""
        if index is None:
            place = self.progress.place(self.course, within=chapter)
            index = place[1] if place else 0
        if isinstance(self.paused, Reader) and self.paused.chapter is chapter:
            self.paused.go(index)
            self.open(self.paused)
        else:
            self.open(Reader(self, chapter, index))

    def open_lab(self, setup: Setup, may_refuse: bool = False) -> None:
        """Dials or data that a user gave may be refused, which is worth a short wait to hear."""
        bench = Bench(setup, self)
        bench.lab.raise_refusal(REFUSAL_SECONDS * may_refuse)
        self.open(bench)

    def open_code(self, method: Method[Any], line: str) -> None:
        self.stack.append(Code(self._close, method, line))

    def open_whole(self, bench: Bench, titles: list[str]) -> None:
        self.stack.append(Whole(self._close, bench, titles))

    def open_glossary(self, first: list[str] | None = None) -> None:
        if not self.course.glossary:
            raise InputError("These lessons have no glossary.")
        if first is None:
            first = self.top.terms if isinstance(self.top, Reader) else []
        self.stack.append(Glossary(self._close, self.course.glossary, first))

    def confirm(self, what: str, erase: Callable[[], None]) -> None:
        self.stack.append(Confirm(self._close, what, erase))

    def erasing(self, key: str, item: str, erase: Callable[[], None]) -> list[Action]:
        """The key that erases an item's history, if it has one."""
        asking = partial(self.confirm, f"your answers to {item}", erase)
        return [Action("e", f"Erase {item}'s history", asking)] * self.progress.has_any(key)

    @cached_property
    def search(self) -> Search:
        return Search(self._close, everything(self))

    def _open_search(self) -> None:
        self.stack.append(self.search)

    def open_settings(self) -> None:
        self.stack.append(Tuning(self._close, self.settings))

    def _open_help(self, at: str = "") -> None:
        actions = [action for action in self.actions() if action.does != "Help"]
        self.stack.append(menu := Help(self._close, actions, self.top.inner.let_go))
        menu.menu.index = next((i for i, each in enumerate(actions) if at in each.keys.split()), 0)

    def _close(self) -> None:
        self.stack.pop()

    def _quit(self) -> None:
        self.is_over = True

    # Keys

    def actions(self) -> list[Action]:
        """What each key does now, with no key listed twice."""
        top, inner = self.top, self.top.typist
        quitting = Action("q", "Quit, with everything saved", self._quit, "q quit")
        if inner.entry:
            return inner.entry_actions(inner.entry)
        viewing = self.viewing[1] if self.viewing[0] is top.inner else []
        if isinstance(top, Overlay):
            return top.actions() + viewing + ([] if isinstance(top, Search) else [quitting])
        menu = Action("m escape", "Back to the menu", self._pause, "m menu")
        if self.workbench and isinstance(top, Reader):
            back = partial(self.open, self.workbench)
            menu = Action("m escape", "Back to your data", back, "esc your data")
        actions, taken = [], set()
        for action in (
            *top.actions(),
            *viewing,
            Action("g", "Glossary, at this page's terms", self.open_glossary, "g glossary"),
            Action("/", "Search lessons, terms and labs", self._open_search, "/ search"),
            *([] if isinstance(top, Home) else [menu]),
            Action(",", "Settings", self.open_settings),
            Action("?", "Help", self._open_help, "? help"),
            # So that everything can be done with the arrows, Enter and Tab. It opens on Next.
            Action("tab shift+tab", "Help", partial(self._open_help, "n")),
            quitting,
        ):
            if keys := [key for key in action.keys.split() if key not in taken]:
                taken.update(keys)
                actions.append(action._replace(keys=" ".join(keys)))
        return actions

    def press(self, key: str) -> bool:
        """Act on a character or a key's name, and say whether it meant anything."""
        self.clear_notice()
        inner = self.top.typist
        character = " " if key == "space" else key
        if len(character) == 1 and inner.entry:
            inner.entry.text, inner.entry.error = (inner.entry.text + character)[:LONGEST_ENTRY], ""
            return True
        if len(character) == 1 and inner.typed(character):
            self._settle()
            return True
        action = next((action for action in self.actions() if key in action.keys.split()), None)
        if action:
            self._do(action)
        return action is not None

    def _do(self, action: Action) -> None:
        """Work stops in the labs that go out of view, and goes on in those that come back."""
        before = self.top.labs
        try:
            action.run()
        except InputError as error:
            self._refusal = str(error)
        after = self.top.labs
        for lab in set(before) - set(after):
            lab.stop()
        for lab in set(after) - set(before):
            lab.resume()
        self._settle()

    def _settle(self) -> None:
        self.top.inner.settle()
        if self.top is not self.top.inner:
            self.top.settle()

    # Time

    def tick(self, seconds: float) -> None:
        for lab in self.top.labs:
            lab.catch_up()
        self.top.inner.tick(seconds)
        self._settle()

    @property
    def wake_in(self) -> float | None:
        """Seconds until something changes by itself, or None at rest."""
        is_working = any(lab.runner.is_working for lab in self.top.labs)
        return FRAME if is_working else self.top.inner.wake_in

    def paste(self, text: str) -> None:
        """Pasted text is typed into an open line, and is never taken for commands."""
        if self.top.typist.entry or isinstance(self.top, Search):
            for character in " ".join(text.split())[:LONGEST_ENTRY]:
                self.press(character)

    def submit(self, text: str) -> None:
        """A whole line at once, into the entry that is open. If it is refused, the entry closes."""
        if entry := (typist := self.top.typist).entry:
            entry.text = text[:LONGEST_ENTRY]
            self.press("enter")
            if typist.entry is entry:
                typist.entry = None
                raise InputError(entry.error)
