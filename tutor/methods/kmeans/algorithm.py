"""k-means: assign and move, until nothing changes."""

from collections.abc import Generator, Iterator
from random import Random

import numpy as np

from tutor.core.arrays import ROUNDING, Floats, Mask, unlabelled
from tutor.core.dataset import Dataset
from tutor.core.distances import nearest, squared_distances
from tutor.core.errors import InputError
from tutor.core.step import Step, last
from tutor.core.work import paced, pulse
from tutor.methods.kmeans import story
from tutor.methods.kmeans.state import Start, State

Steps = Iterator[Step[State]]


def one_run(data: Dataset, k: int, init: Start, luck: Random) -> Steps:
    """From one start down to a local minimum of inertia."""
    centroids = yield from place(data, k, init, luck)
    state = State(data, centroids, unlabelled(len(data)))
    while True:
        pulse()
        assigned = assign(state)
        if np.array_equal(assigned.labels, state.labels):
            break
        yield from story.assigned(state, assigned)
        state = yield from rescue_empty(assigned)
        moved = move(state)
        yield from story.moved(state, moved)
        state = moved
    yield story.stopped(state)


def assign(state: State) -> State:
    """Each point joins its nearest centroid."""
    labels = nearest(state.data, state.centroids, state.labels)
    return State(state.data, state.centroids, labels)


def move(state: State) -> State:
    """Each centroid goes to the mean of its points."""
    data, labels = state.data, state.labels.astype(np.intp)
    sums = [np.bincount(labels, column) for column in data.centred.T]
    means = (sums / state.sizes).T + data.middle
    return State(data, data.swept(means), state.labels)


def rescue_empty(state: State) -> Generator[Step[State], None, State]:
    """A centroid with no points jumps to the worst-fitted point."""
    for empty in np.flatnonzero(state.sizes == 0):
        can_leave = state.sizes[state.labels] > 1
        worst = int(np.where(can_leave, state.errors, -1).argmax())
        centroids, labels = state.centroids.copy(), state.labels.copy()
        centroids[empty], labels[worst] = state.data.points[worst], empty
        rescued = State(state.data, centroids, labels)
        yield story.rescued(state, rescued, worst)
        state = rescued
    return state


def place(
    data: Dataset, k: int, init: Start, luck: Random
) -> Generator[Step[State], None, Floats]:
    """The first centroids: given by hand, or picked one by one."""
    if not isinstance(init, str):
        centroids = data.from_own_units(np.array(init[:k]))
        yield story.placed_by_hand(data, centroids)
        return centroids
    picks: list[int] = []
    gaps = np.full(len(data), np.inf)  # squared, to the nearest pick
    while len(picks) < k:
        if init == "random" or not picks:
            pick = draw(gaps > 0, luck)
        elif init == "farthest":
            pick = int(gaps.argmax())
        else:  # k-means++
            pick = draw(gaps, luck)
        picks.append(pick)
        yield story.picked(data, picks, init, gaps)
        to_pick = squared_distances(data.points[[pick]], data.points)
        gaps = np.minimum(gaps, to_pick[0])
    return data.points[picks]


def draw(weights: Floats | Mask, luck: Random) -> int:
    """A row at random, with a chance in proportion to its weight."""
    running = np.cumsum(weights)
    return int((running > luck.random() * running[-1]).argmax())


def kmeans(
    data: Dataset, k: int, init: Start, restarts: int, seed: int,
    metric: str,
) -> Steps:
    """Try several starts, then go through the best of them."""
    check(data, k, init, metric)
    k = data.most_clusters(k)
    best, lowest = 0, np.inf
    if restarts > 1 and isinstance(init, str):
        for number in paced(range(restarts)):
            end = last(one_run(data, k, init, luck_for(seed, number))).state
            if beats(end.inertia, lowest):
                best, lowest = number, end.inertia
            yield story.tried(end, number, restarts, best, lowest)
    yield from one_run(data, k, init, luck_for(seed, best))


def luck_for(seed: int, number: int) -> Random:
    """Each start has its own luck, so the best can be run again."""
    return Random(seed << 16 | number)


def beats(inertia: float, lowest: float) -> bool:
    """Lower by more than rounding. On a tie, the earlier start wins."""
    return inertia < lowest * (1 - ROUNDING)


def check(data: Dataset, k: int, init: Start, metric: str) -> None:
    """Refuse dials that do not fit each other or the data."""
    if metric != "euclidean":
        raise InputError(
            f"k-means cannot use {metric} distance: a mean is the best "
            "centre only for squared Euclidean distance."
        )
    if isinstance(init, str):
        return
    if len(init) != k:
        raise InputError(f"k is {k}, but init places {len(init)}.")
    if len(init[0]) != len(data.columns):
        raise InputError(
            f"Each centroid in init needs {len(data.columns)} numbers, "
            f"one for each column, but has {len(init[0])}."
        )
