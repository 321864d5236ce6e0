"""What is worth working out while the learner reads, so that the next key finds it cached.

It runs on another thread, so it reads the session and changes nothing in it.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from tutor.core.work import paced
from tutor.data.builtin import BUILT_IN, built_in
from tutor.labs.lab import Lab
from tutor.labs.setup import Setup
from tutor.labs.track import KEPT_ROWS
from tutor.labs.turns import turns_after
from tutor.methods import find_method, method_names
from tutor.session.bench import Bench
from tutor.session.hall import Door, Hall
from tutor.session.home import cover_of
from tutor.session.overlays import Code
from tutor.session.reader import Reader
from tutor.session.rounds import Round
from tutor.session.session import Session
from tutor.session.source import source_rows
from tutor.study.problems import generate

Errand = Callable[[], object]


def _cover(setup: Setup | None) -> None:
    if setup:
        lab = Lab(setup)
        lab.warm(lab.pane_names[:1])


def _door(door: Door) -> None:
    door.about()
    _cover(door.cover())


def _home_cover(session: Session) -> None:
    chapter, _ = session.progress.place(session.course) or (session.course.chapters[0], 0)
    _cover(cover_of(chapter))


def _problem(kind: str, seed: int) -> None:
    setup = generate(kind, seed).setup
    if setup.panes:
        Lab(setup).warm(setup.panes)


def _import_the_methods() -> None:
    """Search, practice, the workbench and the dial for a second method list them all."""
    for name in paced(method_names()):
        find_method(name)


def _import_the_rest() -> None:
    """What a first review, numpy's first median and the workbench would each wait for."""
    for name in paced(("fsrs", "numpy.ma", "tutor.session.explore.picker")):
        import_module(name)


def _make_the_data() -> None:
    """Search and the menu can open any page, with no look ahead."""
    for name in paced(BUILT_IN):
        built_in(name)


def _next_notches(bench: Bench) -> list[Errand]:
    """One for each dial, the selected one first."""
    dials = [] if bench.hand or bench.turn else bench.lab.offered
    dials.sort(key=lambda dial: dial is not bench.dial)
    return [partial(bench.lab.try_turns, dial.name) for dial in dials]


def _heaviest_key(lab: Lab) -> Errand:
    """On a few rows, that is the learner's turn. On many, it is the leap to the last step."""
    return lab.try_the_end if len(lab.data) > KEPT_ROWS else partial(turns_after, lab, lab.cursor)


def errands(session: Session) -> list[Errand]:
    """The likeliest to be needed come first."""
    top = session.top
    bench = top.inner if isinstance(top.inner, Bench) else None
    dials = _next_notches(bench) if bench else []
    found = [_heaviest_key(bench.lab), *dials[:1]] if bench else []
    if isinstance(top, Reader):
        found += [top.prepare, top.prepare_behind, *dials[1:]]
    if bench:
        found.append(partial(source_rows, bench.lab.active[0].method))
    if isinstance(top, Round):
        found += [partial(_problem, *each) for each in top.likely_problems()]
    if isinstance(top, Code):
        return [partial(source_rows, top.method)]
    if isinstance(top, Hall):
        doors, index = top.menu.items, top.menu.index
        if round := top.menu.current.round:
            found.append(partial(round, session.understudy()))
        found += [partial(_door, doors[(index + by) % len(doors)]) for by in (1, -1, 2)]
        found += [door.about for door in doors]
    found += [_import_the_methods, lambda: session.search, partial(_home_cover, session)]
    # A free lab is a few keys away from needing the rest, and stays leaner without it.
    return found if isinstance(top, Bench) else [*found, _import_the_rest, _make_the_data]


def run_errands(found: list[Errand]) -> None:
    for errand in paced(found):
        errand()
