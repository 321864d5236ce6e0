"""Time every kind of key in the whole product, through a pseudo-terminal, against one frame.

python -m tests.benchmarks.course [PASSES]
"""

import json
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import numpy as np

from tests.benchmarks.common import Row, compile_as_installed, print_rows, print_table, write_blobs
from tests.benchmarks.keys import FRAME_MS, Clock, press, terminal, time_to
from tests.terminal import TUTOR
from tutor.core.method import no_questions
from tutor.course.loader import load_course
from tutor.course.model import Cards, Challenge, LabPage, Problem, Question
from tutor.methods import all_methods, find_method
from tutor.study.progress import drill_key
from tutor.study.store import Event, Store

# Seconds on each page before the first key: the quickest of readers.
READING = 0.3
# A key's time is its median over the passes, since any one press may meet a stall of the machine.
PASSES = 3


def keys_for(page):
    """Each kind of key that a page has. Those of no kind only lead to the next."""
    match page:
        case LabPage(turn=True):
            yield "Your turn", ["h", "s", "enter"]
        case LabPage() | Challenge():
            for _ in page.lab.dials:
                yield "A dial", ["right", "right", "left"]
                yield "", ["down"] * (len(page.lab.dials) > 1)
            yield "A step", ["end", "home", "space", "space", "b"]
            yield "Play and pause", ["a", "a"]
            yield "The code", ["c", "c", "c"]
            method = find_method(page.lab.method)
            yield "Your turn", ["t", "s", "t"] * (method.asks is not no_questions)
            yield "The inspector", ["i", "right", "u"] * bool(method.why)
        case Question():
            yield "An answer", ["down", "enter"]
        case Cards():
            yield "An answer", ["space", "right"]
        case Problem():
            yield "An answer", ["h", "h", "right"]


def finish_working(on):
    on.wait_until(lambda: "esc stop" not in on.text)


def through_the_course(clock, home, chapters=None):
    course = load_course()
    chapters = chapters or course.chapters
    with terminal([*TUTOR, "lesson", chapters[0].id], **home) as on:
        on.wait_for("page 1/", quiet=0.6)
        for chapter in chapters:
            for number, page in enumerate(chapter.pages, 1):
                on.listen(READING, 0.1)
                where = chapter.key(page.id)
                assert f"page {number}/" in on.text, f"lost on the way to {where}:\n{on.text}"
                if isinstance(page, LabPage) and page.turn:  # its keys come with its run
                    finish_working(on)
                if number == 2:
                    clock.press(on, "The menu, and back", ["m", "enter"], where)
                    clock.press(on, "Help and glossary", "??gg", where)
                for kind, keys in keys_for(page):
                    clock.press(on, kind, keys, where)
                clock.press(on, "A page turn", "n", where)


def leafing(clock, home):
    """With no time to read, pages open unprepared, and keys land in the midst of the look ahead."""
    course, luck = load_course(), Random(0)
    pages = [chapter.key(page.id) for chapter in course.chapters for page in chapter.pages]
    last_chapter = course.chapters[-1]
    for kind, first, key, places in (
        ("Leafing forwards", course.chapters[0], "n", pages[:-1]),
        ("Leafing backwards", last_chapter, "p", pages[-len(last_chapter.pages) : 0 : -1]),
    ):
        with terminal([*TUTOR, "lesson", first.id], **home(kind)) as on:
            on.wait_for("page 1/", quiet=0.6)
            for where in places:
                clock.press(on, kind, key, where, quiet=0.02)
                on.listen(luck.uniform(0.01, 0.15), 0)


def free_labs(clock, home):
    """Each is started from the command line, left for the menu, and opened from there."""
    labs = sorted((m for m in all_methods() if m.is_general), key=lambda m: not m.clusters)
    for place, method in enumerate(labs):
        with terminal([*TUTOR, "lab", method.name], **home(method.name)) as on:
            on.wait_for("step ", quiet=1)
            to_the_lab = [*["down"] * 4, "enter", *["down"] * place, "enter"]
            for key in ["space", "b", *["right", "left", "down"] * 7, *"ggm", *to_the_lab]:
                finish_working(on)
                clock.press(on, "A free lab", [key], method.name, quiet=0.1)
            on.shows(f"Free lab › {method.title}")


def a_year_of_history(folder):
    """Every card and kind of problem, with 30 reviews a day."""
    course, luck, now = load_course(), Random(0), time.time()
    keys = [drill_key(kind) for chapter in course.chapters for kind in chapter.drills]
    for chapter in course.chapters:
        decks = (page for page in chapter.pages if isinstance(page, Cards))
        keys += [chapter.key(page.id, card.id) for page in decks for card in page.cards]
    events = [Event(now - 366 * 86400, "flipped", key, "") for key in keys]
    for at in np.linspace(now - 365 * 86400, now, 365 * 30).tolist():
        schedule = {"due": at + 3600, "state": 2, "step": None, "stability": 9, "difficulty": 5}
        events.append(Event(at, "passed", luck.choice(keys), json.dumps(schedule)))
    Store(folder).save(*events)


def beyond_the_course(clock, home, folder):
    with terminal(TUTOR, **home) as on:
        on.wait_for("Review", quiet=1)
        clock.press(on, "The home screen", ["down"] * 30, quiet=0.15)
        clock.press(on, "Search", ["/", *"silhouette", "down", "enter"], quiet=0.1)
        clock.press(on, "Help and glossary", [*"?", "down", *"?ggm"], quiet=0.1)
    for kind, words, keys in (
        ("Practice", ["practice", "--seed", 0], ["enter", "h", "n"] * 20),
        ("Review, with a year of history", ["review"], ["enter", "1", "n"] * 20),
    ):
        with terminal([*TUTOR, *words], **home) as on:
            on.wait_for("›", quiet=1)
            clock.press(on, kind, keys, quiet=0.15)
    for rows, columns in ((1000, 2), (1000, 50), (100_000, 2)):
        with terminal(
            [*TUTOR, "explore", write_blobs(folder / "own.csv", rows, columns)], **home
        ) as on:
            on.wait_for("stage 1", quiet=1)
            keys = ["down", "n", "left", "right", "n", "down", "right", "b", "n", "n", "space", "n"]
            for key in keys:
                clock.press(on, f"The workbench, {rows:,} × {columns}", [key], quiet=0.3)
                finish_working(on)
    with terminal([*TUTOR, "lesson", "kmeans", "--plain"], **home) as on:
        on.wait_for("Type:", quiet=0.3)
        for line in ["n\r", "\r", "\r", "table\r"] * 20:
            sent = on.send(line)
            taken = 1000 * (on.listen(5, 0.1)[0] - sent)
            clock.note("A line in plain mode", line.strip(), taken, taken)


def memory_growth(home):
    """Over 10,000 steps and dial turns, once the caches have filled."""
    with terminal([*TUTOR, "lab", "kmeans"], **home) as on:
        on.wait_for("step 1/", quiet=0.6)
        sizes = []
        for presses in (10_000, 10_000):
            for key in ["space", "right", "space", "r", "b", "left", "end", "home"] * (
                presses // 8
            ):
                press(on, key, 0, patience=0.02)
            sizes.append(on.process.memory_info().rss / 2**20)
    return sizes[1] - sizes[0]


def one_pass(folder):
    def home(name):
        return {"CLUSTER_TUTOR_HOME": str(folder / name)}

    clock = Clock()
    through_the_course(clock, home("course"))
    leafing(clock, home)
    free_labs(clock, home)
    a_year_of_history(folder / "year")
    beyond_the_course(clock, home("year"), folder)
    return clock.times


def measure(folder, passes=PASSES):
    found = [one_pass(folder / f"pass {number}") for number in range(passes)]
    table = []
    for kind in found[0]:
        tries = {
            key: [times[kind][key] for times in found if key in times[kind]]
            for times in found
            for key in times[kind]
        }
        first, last = np.array([np.median(each, axis=0) for each in tries.values()]).T
        singly = np.concatenate([*tries.values()])[:, 0]
        yield Row(f"{kind}, the slowest, ms", FRAME_MS, first.max())
        figures = np.median(first), np.quantile(first, 0.95), first.max(), np.quantile(last, 0.95)
        late = f"{np.count_nonzero(singly > FRAME_MS)} of {len(singly):,}"
        table.append((kind, len(tries), *figures, late, singly.max(), [*tries][first.argmax()][0]))
    home = {"CLUSTER_TUTOR_HOME": str(folder / "pass 0" / "course")}
    start = time_to(TUTOR, "Continue.*[●•]", **home)
    yield Row("Growth over 10,000 keys, MB", 2, max(memory_growth(home), 0))
    header = "Key", "Keys", "Median ms", "p95", "Slowest", "p95 to the result"
    print_table((*header, "Presses over a frame", "Worst press", "Slowest on"), table)
    print(f"Start to the home screen: {start:.0f} ms\n")


if __name__ == "__main__":
    compile_as_installed()
    with tempfile.TemporaryDirectory() as scratch:
        print_rows(list(measure(Path(scratch), *map(int, sys.argv[1:]))))
