"""Inertia and the silhouette against k: the panes that run k-means again for every k."""

from functools import lru_cache, reduce

import numpy as np

from tutor.core.arrays import Floats
from tutor.core.dataset import Dataset
from tutor.core.dial import cluster_counts
from tutor.core.marks import Caption, Listing, Pane, Plot
from tutor.core.numbers import fixed, number
from tutor.core.pictures import path
from tutor.core.step import Moment, last
from tutor.methods.kmeans.algorithm import beats, luck_for, one_run
from tutor.methods.kmeans.state import State

SWEEP_ROWS = 2000


@lru_cache(maxsize=512)
def _end(data: Dataset, k: int, init: str, seed: int, number: int) -> State:
    """Each start is kept by itself, so that more restarts cost only the new ones."""
    return last(one_run(data, data.most_clusters(k), init, luck_for(seed, number))).state


@lru_cache(maxsize=128)
def _best(data: Dataset, k: int, init: str, seed: int, restarts: int) -> State:
    ends = (_end(data, k, init, seed, number) for number in range(restarts))
    return reduce(lambda best, end: end if beats(end.inertia, best.inertia) else best, ends)


def by_k(moment: Moment[State], score: str) -> Floats:
    """Each k with its "inertia" or "silhouette", from the same starts as this run."""
    data, dials = moment.data, moment.dials
    counts = sorted({*cluster_counts(data, dials), dials["k"]})
    ends = (_best(data, k, dials["init"], dials["seed"], dials["restarts"]) for k in counts)
    return np.column_stack([counts, [getattr(end, score) for end in ends]])


def _against_k(moment: Moment[State], score: str) -> Pane:
    data, dials = moment.data, moment.dials
    if len(data) > SWEEP_ROWS:
        return Listing(score, [f"Drawn for up to {SWEEP_ROWS} points."])
    if not isinstance(dials["init"], str):
        return Listing(score, ["A start by hand fixes k.", "Turn k to see the curve."])
    curve, is_bounded = by_k(moment, score), score == "silhouette"
    here = curve[curve[:, 0] == dials["k"]][0]
    text = "" if np.isnan(here[1]) else fixed(here[1]) if is_bounded else number(here[1])
    low, high = np.nanmin([0, *curve[:, 1]]), 1 if is_bounded else curve[:, 1].max() or 1
    marks = path(curve, "muted"), Caption(here, "●", text, "accent")
    corners = np.array([[1, low], [max(curve[-1, 0], 2), high]])
    note = "by k" if text else f"none at k = {dials['k']}"
    return Plot(score, marks, corners, note, whole_numbers=(True, False))


def elbow(moment: Moment[State]) -> Pane:
    return _against_k(moment, "inertia")


def silhouettes(moment: Moment[State]) -> Pane:
    return _against_k(moment, "silhouette")
