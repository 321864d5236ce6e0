"""The home screen: where to go on, what to do next, and the course."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.core.phrases import counted
from tutor.course import setups
from tutor.course.model import Chapter
from tutor.labs.setup import Setup
from tutor.session.activity import Action
from tutor.session.hall import Door, Hall, lab_hall, practice_hall, round_door
from tutor.session.practice import Practice
from tutor.session.reader import Reader
from tutor.session.review import Review
from tutor.session.testout import TestOut
from tutor.study.mastery import concepts, weakest
from tutor.study.review import due_now

if TYPE_CHECKING:
    from tutor.session.session import Session

REVIEW = "Cards, missed questions and fresh problems, each just before you would forget it."
PRACTICE = "Endless problems on fresh numbers. The help fades as you get them right."
OWN = "Take a file of your own to a partition that you can defend, in six stages."
SETTINGS = "Themes, ASCII, reduced motion, and plain mode for screen readers."
LABS = "Every method, with every dial and every data set, and no lesson."


class Home(Hall):
    def __init__(self, session: Session) -> None:
        self.session, self.course, self.progress = session, session.course, session.progress
        self._due = len(due_now(self.course, self.progress))
        first = self._resume()
        doors = [
            *self._way_back(first),
            first,
            *self._advice(first),
            *self._ways(first),
            *self._chapters(),
        ]
        super().__init__(session, "cluster-tutor", doors)

    def _resume(self) -> Door:
        place = self.progress.place(self.course)
        chapter, index = place or (self.course.chapters[0], 0)
        where = f"page {index + 1} of {len(chapter.pages)}: {chapter.pages[index].title}"
        where += "." * where[-1].isalnum()
        return Door(
            "",
            "Continue" if place else "Start the course",
            partial(str, f"**{chapter.title}**, {where}" if place else _summary(chapter)),
            partial(self.session.open_chapter, chapter, index),
            partial(cover_of, chapter),
            concepts=partial(concepts, self.progress, chapter) if place else tuple,
            more=lambda: [self._erase("all of your progress", None)],
        )

    def _way_back(self, first: Door) -> Iterator[Door]:
        """A chapter needs none, as Continue goes back to it."""
        session = self.session
        for left in dict.fromkeys((session.paused, session.workbench)):
            if left and not isinstance(left, Reader):
                name = "your data" if left is session.workbench else left.heading.section.lower()
                title = f"Back to {name}"
                yield Door(
                    "",
                    title,
                    partial(str, "It is as you left it."),
                    partial(session.open, left),
                    first.cover,
                )

    def _advice(self, first: Door) -> Iterator[Door]:
        """Review comes first, as it cannot wait; then a weak spot; then the next chapter."""
        session, progress = self.session, self.progress
        # The weak spots are slow to find, so where review comes first they wait to be looked at.
        weak = cache(partial(weakest, self.course, progress))
        unfinished = [each for each in self.course.chapters if not progress.is_finished(each)]
        waiting = {chapter.id for chapter in unfinished}
        place = progress.place(self.course)
        if self._due:
            about = partial(str, f"{counted(self._due, 'item')} due. {REVIEW}")
            door = round_door(session, "Next: review", about, Review)
        elif drillable := [c for c in weak() if c.drills and c.chapter.id not in waiting]:
            about = partial(str, "This is your weakest concept so far.")
            practice = partial(Practice, kinds=drillable[0].drills)
            door = round_door(session, f"Next: practise {drillable[0].name}", about, practice)
        elif unfinished and unfinished[0] is not (place or self.course.chapters)[0]:
            about = partial(str, "This is the first chapter that is not finished.")
            opener = partial(session.open_chapter, unfinished[0])
            door = Door("", f"Next: {unfinished[0].title}", about, opener)
        else:
            return
        yield door._replace(cover=first.cover, concepts=lambda: weak()[:4])

    def _ways(self, first: Door) -> Iterator[Door]:
        session, due = self.session, f"{self._due} due" * bool(self._due)
        door = partial(Door, "", cover=first.cover)
        review = round_door(session, "Review", partial(str, REVIEW), Review)
        yield review._replace(cover=first.cover, word=due)
        yield door("Practice", partial(str, PRACTICE), lambda: session.open(practice_hall(session)))
        yield door("Free labs", partial(str, LABS), lambda: session.open(lab_hall(session)))
        yield door("Your own data", partial(str, OWN), self._pick_file)
        yield door("Settings", partial(str, SETTINGS), session.open_settings)

    def _pick_file(self) -> None:
        from tutor.session.explore.picker import pick_file

        pick_file(self.session, Path())

    def _chapters(self) -> Iterator[Door]:
        progress, number = self.progress, 0
        for chapter in self.course.chapters:
            number += not chapter.is_quiz
            done, pages = progress.pages_done(chapter), len(chapter.pages)
            word = "known ✓" if progress.has(chapter.id, "tested-out") else f"{done}/{pages}"
            if done == pages:
                score = progress.score(chapter)
                word = f"{100 * score.right // score.questions}% ✓" if chapter.is_quiz else "done ✓"
            yield Door(
                chapter.part,
                f"{'?' if chapter.is_quiz else number:>2} {chapter.title}",
                partial(_summary, chapter),
                partial(self.session.open_chapter, chapter),
                partial(cover_of, chapter),
                1.0 if progress.is_finished(chapter) else done / pages,
                word,
                partial(concepts, progress, chapter),
                partial(self._chapter_actions, chapter),
            )

    def _chapter_actions(self, chapter: Chapter) -> list[Action]:
        def test() -> None:
            self.session.open(TestOut(self.session, chapter))

        actions = []
        if (chapter.questions or chapter.drills) and not chapter.is_quiz:
            actions.append(Action("t", "Test out of this chapter", test, "t test out"))
        return [*actions, self._erase(f"your progress in {chapter.title}", chapter)]

    def _erase(self, what: str, chapter: Chapter | None) -> Action:
        def erase() -> None:
            if chapter:
                self.progress.reset_chapter(chapter)
            else:
                self.progress.reset()
            self.session.go_home()

        return Action("e", f"Erase {what}", partial(self.session.confirm, what, erase), "e erase")


def cover_of(chapter: Chapter) -> Setup | None:
    return setups.build(chapter, chapter.cover) if chapter.cover else None


def _summary(chapter: Chapter) -> str:
    return f"{chapter.summary.strip()} About {chapter.minutes} minutes."
