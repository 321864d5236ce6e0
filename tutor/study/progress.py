"""What the learner has done, worked out from the saved events."""

import time
from collections import defaultdict
from typing import Any, NamedTuple

from tutor.core.work import paced
from tutor.course.model import (
    AnyPage,
    Cards,
    Challenge,
    Chapter,
    Course,
    LabPage,
    Problem,
    Question,
)
from tutor.study.store import Event, Kind, Store

REVIEWS: tuple[Kind, ...] = "passed", "failed"
SOLVED: tuple[Kind, ...] = "right", "helped"
OVER: tuple[Kind, ...] = (*SOLVED, "revealed")


def drill_key(kind: str) -> str:
    """Where a kind of generated problem keeps its history. No chapter's id has a tilde."""
    return f"~practice/{kind}"


class Score(NamedTuple):
    """Questions right at the first try."""

    right: int
    answered: int
    questions: int


class Progress:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._events: dict[str, list[Event]] = defaultdict(list)
        # Keys of the pages seen, the latest last.
        self._seen: dict[str, None] = {}
        # For each quiz that was retaken: how long each item's history was by then.
        self._began: dict[str, dict[str, int]] = {}
        # How many pages of a chapter are done. The home screen asks this of every chapter.
        self._done: dict[str, int] = {}
        for event in paced(store.load()):
            self._take(event)

    def _take(self, event: Event) -> None:
        for chapter in [event.item.partition("/")[0]] if event.item else list(self._done):
            self._done.pop(chapter, None)
        if event.kind == "seen":
            self._seen.pop(event.item, None)
            self._seen[event.item] = None
        elif event.kind == "retake":
            # The misses stay in review, under a history that the quiz no longer reads.
            self._began[event.item] = {key: len(past) for key, past in self._events.items()}
        elif event.kind == "reset":
            logs: list[dict[str, Any]] = [self._events, self._seen, *self._began.values()]
            for kept in logs:
                for key in [key for key in kept if f"{key}/".startswith(event.item)]:
                    del kept[key]
        elif event.kind == "undone":
            past = self._events[event.item]
            if past and past[-1].kind in REVIEWS:
                past.pop()
        else:
            self._events[event.item].append(event)

    def record(self, kind: Kind, item: str, answer: str = "") -> None:
        event = Event(time.time(), kind, item, answer)
        self._take(event)
        self.store.save(event)

    def see(self, page: str, saves_now: bool) -> None:
        """A screen draws a page first, and saves the place afterwards."""
        event = Event(time.time(), "seen", page, "")
        self._take(event)
        (self.store.save if saves_now else self.store.put_off.append)(event)

    def reset(self, key: str = "") -> None:
        """Forget an item and all that is under it, or with no key, everything."""
        self.record("reset", f"{key}/" * bool(key))

    def reset_chapter(self, chapter: Chapter) -> None:
        for key in (chapter.id, *map(drill_key, chapter.drills)):
            self.reset(key)

    def history(self, item: str) -> list[Event]:
        """Everything that has happened to an item, reviews and all."""
        return self._events.get(item, [])

    def answers(self, item: str) -> list[Event]:
        """What was done on an item's own page, since its quiz was last retaken."""
        first = self._began.get(item.partition("/")[0], {}).get(item, 0)
        return [event for event in self.history(item)[first:] if event.kind not in REVIEWS]

    def has(self, item: str, *kinds: Kind) -> bool:
        return any(event.kind in kinds for event in self.answers(item))

    def was_missed(self, item: str) -> bool:
        return any(event.kind == "wrong" for event in self.history(item))

    def has_any(self, key: str) -> bool:
        """Whether a reset of this key would forget an answer."""
        prefix = f"{key}/"
        under = (past for item, past in self._events.items() if item.startswith(prefix))
        return bool(self.history(key)) or any(under)

    def place(self, course: Course, within: Chapter | None = None) -> tuple[Chapter, int] | None:
        """The page last seen, in the whole course or in one chapter."""
        places = filter(None, map(course.find, reversed(self._seen)))
        return next((place for place in places if within is None or place[0] is within), None)

    def is_done(self, chapter: Chapter, page: AnyPage) -> bool:
        key = chapter.key(page.id)
        match page:
            case Question():
                return bool(self.answers(key)) if chapter.is_quiz else self.has(key, "right")
            case Cards():
                return all(self.has(f"{key}/{card.id}", "flipped") for card in page.cards)
            case Problem():
                return all(self.has(f"{key}/{part.id}", *OVER) for part in page.parts)
            case Challenge() | LabPage(turn=True):
                return self.has(key, *OVER)
        return key in self._seen

    def pages_done(self, chapter: Chapter) -> int:
        if chapter.id not in self._done:
            self._done[chapter.id] = sum(self.is_done(chapter, page) for page in chapter.pages)
        return self._done[chapter.id]

    def is_finished(self, chapter: Chapter) -> bool:
        return self.has(chapter.id, "tested-out") or self.pages_done(chapter) == len(chapter.pages)

    def score(self, chapter: Chapter) -> Score:
        histories = [self.answers(chapter.key(question.id)) for question in chapter.questions]
        first = [history[0].kind for history in histories if history]
        return Score(first.count("right"), len(first), len(histories))
