"""A chapter, open at a page."""

from __future__ import annotations

from copy import copy
from functools import partial
from typing import TYPE_CHECKING

from tutor.course import markup, setups
from tutor.course.model import (
    AnyPage,
    Cards,
    Challenge,
    Chapter,
    LabPage,
    Problem,
    Question,
    Results,
)
from tutor.labs.lab import Lab
from tutor.labs.setup import Setup
from tutor.labs.turns import turns_after
from tutor.session.activity import Action, Activity, Heading, Menu
from tutor.session.bench import Bench
from tutor.session.labpages import Challenging, TurnPage, turn_setup
from tutor.session.pages import Asking, Flipping, Solving

if TYPE_CHECKING:
    from tutor.session.session import Session


class Reviewing(Activity):
    """A quiz's score, and a walk through its questions that opens on the first miss."""

    def __init__(self, reader: Reader) -> None:
        self.reader, self.progress = reader, reader.session.progress
        questions = reader.chapter.questions
        missed = [index for index, each in enumerate(questions) if self.verdict(each) != "right"]
        self.menu = Menu(questions, missed[0] if missed else 0)

    def verdict(self, question: Question) -> str:
        history = self.progress.answers(self.reader.chapter.key(question.id))
        return history[0].kind if history else "unanswered"

    def _retake(self) -> None:
        self.progress.record("retake", self.reader.chapter.id)
        self.reader.forget()
        self.reader.go(self.reader.chapter.pages.index(self.menu.items[0]))

    def actions(self) -> list[Action]:
        reader, question = self.reader, self.menu.current
        actions = [
            Action("right down", "Next question", partial(self.menu.move, 1), "←→ review"),
            Action("left up", "Previous question", partial(self.menu.move, -1)),
        ]
        if self.verdict(question) == "unanswered":
            go = partial(reader.go, reader.chapter.pages.index(question))
            actions.append(Action("enter", "Go to the question", go, "enter answer it"))
        elif place := reader.session.course.find(question.taught_in):
            go = partial(reader.session.open_chapter, *place)
            actions.append(Action("enter", "Open the page that teaches it", go, "enter reread"))
        return [*actions, Action("r", "Take the quiz again", self._retake, "r retake")]


class Reader(Activity):
    def __init__(self, session: Session, chapter: Chapter, index: int) -> None:
        self.session, self.chapter = session, chapter
        self.forget()
        self.go(index)

    def forget(self) -> None:
        # A page keeps its dials and hints while the chapter is open.
        self._activities: dict[str, Activity] = {}
        self._figures: dict[str, Lab] = {}

    def go(self, index: int) -> None:
        self.index = index
        if isinstance(self.page, Results):
            self._activities.pop(self.page.id, None)
        self.session.progress.see(self.chapter.key(self.page.id), self.session.patience is None)

    @property
    def page(self) -> AnyPage:
        return self.chapter.pages[self.index]

    @property
    def heading(self) -> Heading:
        chapter, number, pages = self.chapter, self.index + 1, len(self.chapter.pages)
        score = self.session.progress.score(chapter) if chapter.is_quiz else None
        news = f"score {score.right}/{score.answered}" if score and score.answered else ""
        return Heading(
            chapter.title, self.page.title, news, f"page {number}/{pages}", number / pages
        )

    @property
    def inner(self) -> Activity:
        if self.page.id not in self._activities:
            self._activities[self.page.id] = self._begin(self.page)
        return self._activities[self.page.id]

    def _begin(self, page: AnyPage) -> Activity:
        session, progress, chapter = self.session, self.session.progress, self.chapter
        match page:
            case LabPage(turn=True):
                return TurnPage(session, chapter, page)
            case LabPage():
                return Bench(setups.build(chapter, page.lab), session)
            case Challenge():
                return Challenging(session, chapter, page)
            case Question():
                return Asking.on_page(progress, chapter, page)
            case Cards():
                return Flipping(progress, chapter, page)
            case Problem():
                return Solving(progress, chapter, page)
            case Results():
                return Reviewing(self)
        return Activity()

    @property
    def figure(self) -> Lab | None:
        """The still picture beside a page's text."""
        page = self.page
        if page.id not in self._figures and (setup := self._setup):
            self._figures[page.id] = Lab(setup, self.session.patience)
        return self._figures.get(page.id)

    @property
    def labs(self) -> list[Lab]:
        if isinstance(self.inner, Bench):
            return self.inner.labs
        return [self.figure] if self.figure else []

    def _twin_ahead(self) -> Reader | None:
        """A reader on the next page, which may be the next chapter's first. It records nothing."""
        twin = copy(self)
        twin.index += 1
        if twin.index == len(self.chapter.pages):
            if not self._next_chapter:
                return None
            twin.chapter, twin.index = self._next_chapter, 0
            twin.forget()
        return twin

    @property
    def _next_chapter(self) -> Chapter | None:
        chapters = self.session.course.chapters
        return next(iter(chapters[chapters.index(self.chapter) + 1 :]), None)

    @property
    def _setup(self) -> Setup | None:
        if isinstance(page := self.page, LabPage) and page.turn:
            return turn_setup(self.chapter, page)
        return setups.build(self.chapter, page.lab) if page.lab else None

    def prepare(self) -> None:
        """Run the next page's lab, so that its slow parts are cached. Safe on another thread."""
        if twin := self._twin_ahead():
            twin._run_once()

    def prepare_behind(self) -> None:
        """The same for the page before, which a learner who has just come back has not seen."""
        if self.index and self.chapter.pages[self.index - 1].id not in self._activities:
            twin = copy(self)
            twin.index -= 1
            twin._run_once()

    def _run_once(self) -> None:
        if setup := self._setup:
            if setup.streams:
                setup.data(setup.chosen)  # watching the run arrive is the lesson
            else:
                lab = Lab(setup)
                lab.warm((*lab.pane_names, *setup.more))
                if setup.is_turn:
                    turns_after(lab, lab.cursor)

    def upcoming(self) -> Reader | None:
        twin = self._twin_ahead()
        return None if twin and (setup := twin._setup) and setup.streams else twin

    @property
    def terms(self) -> list[str]:
        """The glossary terms on this page."""
        written = (term for text in markup.texts_of(self.page) for term in markup.terms(text))
        return list(dict.fromkeys(filter(None, map(self.session.course.term, written))))

    def _erase_page(self) -> None:
        self.session.progress.reset(self.chapter.key(self.page.id))
        del self._activities[self.page.id]
        self.go(self.index)

    def _next(self) -> None:
        if self.index + 1 < len(self.chapter.pages):
            self.go(self.index + 1)
        elif self._next_chapter:
            self.session.open_chapter(self._next_chapter, 0)
        else:
            self.session.go_home()

    def _previous(self) -> None:
        if self.index:
            self.go(self.index - 1)
        else:
            chapters = self.session.course.chapters
            earlier = chapters[chapters.index(self.chapter) - 1]
            self.session.open_chapter(earlier, len(earlier.pages) - 1)

    def actions(self) -> list[Action]:
        at_end = self.index + 1 == len(self.chapter.pages)
        onward = "next" if not at_end else "next chapter" if self._next_chapter else "finish"
        actions = [*self.inner.actions(), Action("n enter", "Next page", self._next, f"n {onward}")]
        if self.index or self.chapter is not self.session.course.chapters[0]:
            actions.append(Action("p", "Previous page", self._previous, "p prev"))
        key = self.chapter.key(self.page.id)
        return [*actions, *self.session.erasing(key, "this page", self._erase_page)]
