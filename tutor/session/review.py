"""A sitting with the review queue."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from tutor.core.phrases import counted
from tutor.course.model import Card, Question
from tutor.session.activity import Action
from tutor.session.rounds import Drilling, Message, Recalling, Round
from tutor.study.problems import generate
from tutor.study.review import Item, due_now, in_words, queue, record_review
from tutor.study.store import Kind

if TYPE_CHECKING:
    from tutor.session.session import Session

AHEAD = 10
EMPTY = (
    "Nothing to review yet.\n\nCards that you flip, questions that you miss and problems that you "
    "practise all come back here, each just before you would forget it."
)


class Review(Round):
    section = "Review"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._begin(due_now(session.course, self.progress))

    def _begin(self, items: list[Item]) -> None:
        # Mixed up, since telling topics apart is half of knowing them.
        self.waiting = self.luck.sample(items, len(items))
        self.graded: list[tuple[Item, bool]] = []
        self._next()

    def _next(self) -> None:
        self.item = self.waiting.pop(0) if self.waiting else None
        self._is_graded = False
        if self.item is None:
            self.counter = ""
            self.show("done" if self.graded else "nothing due", Message(self._outlook()))
            return
        self.counter = f"{len(self.graded) + 1}/{len(self.graded) + 1 + len(self.waiting)}"
        match self.item.subject:
            case Card() as card:
                self.show(self.item.chapter.title, Recalling(card, self._judge_card))
            case Question() as question:
                self.ask(self.item.chapter, question, lambda option: self._grade(option.right))
            case str() as kind:
                problem = generate(kind, self.fresh_seed())
                self.show(problem.drill.title, Drilling(problem, self._judge_problem))

    def likely_problems(self) -> list[tuple[str, int]]:
        undone = [item for item, _ in self.graded[-1:]]
        subjects = (item.subject for item in (*self.waiting[:1], *undone))
        return [(kind, self.next_seed) for kind in subjects if isinstance(kind, str)]

    def _outlook(self) -> str:
        items = queue(self.session.course, self.progress)
        self._is_empty = not items
        if self._is_empty:
            return EMPTY
        passed, wait = sum(passed for _, passed in self.graded), items[0].due - time.time()
        done = f"**You knew {passed} of {len(self.graded)}.**" if self.graded else ""
        when = f"in {in_words(wait)}" if wait > 0 else "now"
        return (
            f"{done or '**Nothing is due.**'}\n\nThe queue holds {counted(len(items), 'item')}, "
            f"and the next is due {when}. Press `enter` to practise ahead."
        )

    def _grade(self, passed: bool) -> None:
        if self.item and not self._is_graded:
            self._is_graded = True
            self.graded.append((self.item, passed))
            wait = record_review(self.progress, self.item.key, passed)
            self.news = f"{'Passed' if passed else 'Missed'}: back in {in_words(wait)}."

    def _judge_card(self, knew: bool) -> None:
        self._grade(knew)
        self._next()

    def _judge_problem(self, kind: Kind, _: str) -> None:
        self._grade(kind == "right")

    def _go_on(self) -> None:
        """What was passed over stays due."""
        self.news = ""
        self._next()

    def _undo(self) -> None:
        item, _ = self.graded.pop()
        self.progress.record("undone", item.key)
        unanswered = [self.item] if self.item and not self._is_graded else []
        self.waiting[:0] = [item, *unanswered]
        self._next()
        self.news = "Undone."

    def _ahead(self) -> None:
        self.news = ""
        self._begin(queue(self.session.course, self.progress)[:AHEAD])

    def _forget(self) -> None:
        assert self.item
        self.progress.reset(self.item.key)
        self.graded = [pair for pair in self.graded if pair[0] is not self.item]
        self._go_on()

    def actions(self) -> list[Action]:
        undo = [Action("u", "Undo the last grade", self._undo, "u undo")] if self.graded else []
        if self.item is None:
            if self._is_empty:
                return [Action("enter", "Back to the menu", self.session.go_home)]
            return [Action("enter", "Practise ahead", self._ahead, "enter practise ahead"), *undo]
        keys, hint = ("enter n", "enter next") if self.is_answered else ("n", "n skip")
        erase = self.session.erasing(self.item.key, "this item", self._forget)
        return [*self.task.actions(), Action(keys, "Next item", self._go_on, hint), *undo, *erase]
