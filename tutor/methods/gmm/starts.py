"""The first Gaussians, and the dials that cannot give any."""

from itertools import islice
from random import Random

import numpy as np

from tutor.core.arrays import Floats
from tutor.core.dataset import Dataset
from tutor.core.errors import InputError
from tutor.core.step import last
from tutor.methods.gmm.mixture import Mixture, Space
from tutor.methods.gmm.state import MANY_ROWS
from tutor.methods.kmeans.algorithm import one_run
from tutor.methods.kmeans.state import Start, State

# A start need not be perfect, and k-means can creep on for hundreds of steps.
MOST_KMEANS_STEPS = 60
SCOUTS, SCOUTED_ROWS, MOST_SCOUTED_K = 8, 2000, 50
MOST_SHARES, MOST_COVARIANCE_CELLS = 20_000_000, 1_000_000
# In the data's standard deviations.
FARTHEST_START = 1e6


def _kmeans(data: Dataset, k: int, init: Start, luck: Random) -> State:
    steps = islice(one_run(data, k, init, luck), None if data.small else k + MOST_KMEANS_STEPS)
    return last(steps).state


def _scouted(data: Dataset, k: int, luck: Random) -> Start:
    """On many rows a poor start is costly, so take the best of several on a sample."""
    if len(data) <= MANY_ROWS or k > MOST_SCOUTED_K:
        return "kmeans++"
    sample = Dataset("", data.points[luck.sample(range(len(data)), SCOUTED_ROWS)], data.columns)
    if sample.most_clusters(k) < k:
        return "kmeans++"
    ends = (_kmeans(sample, k, "kmeans++", luck) for _ in range(SCOUTS))
    centroids = min(ends, key=lambda end: end.inertia).centroids
    return tuple(map(tuple, data.to_own_units(centroids).tolist()))


def kmeans_shares(data: Dataset, k: int, luck: Random) -> Floats:
    """All or nothing, by the clusters of k-means, numbered in order of first member."""
    labels = _kmeans(data, k, _scouted(data, k, luck), luck).labels
    members = labels == np.arange(k)[:, None]
    # No share is quite 0, so that even an empty cluster has a mean.
    return np.where(members[members.argmax(axis=1).argsort(kind="stable")], 1.0, 1e-100)


def placed(space: Space, k: int, init: Start, luck: Random) -> Mixture:
    """Means where k-means would put its first centroids, each wide enough for 1/k of the data."""
    steps = one_run(space.data, k, init, luck)
    centres = next(step.state.centroids for step in steps if len(step.state.centroids) == k)
    means = space.place(centres)
    if np.abs(means).max() > FARTHEST_START:
        raise InputError(
            "A mean in init is over a million standard deviations from the data. Place it nearer."
        )
    variances = np.full(means.shape, k ** (-2 / means.shape[1]))
    return Mixture(space, np.full(k, 1 / k), means, variances)


def check(data: Dataset, k: int, covariance: str, init: Start) -> None:
    """Refuse dials that do not fit each other, the data or the memory."""
    width = len(data.columns)
    if k <= len(data) and k * len(data) > MOST_SHARES:
        raise InputError(
            f"k × rows may be at most {MOST_SHARES:,}, but is {k * len(data):,}. "
            "Lower k, or use --sample."
        )
    if covariance == "full" and k * width**2 > MOST_COVARIANCE_CELLS:
        raise InputError(
            f"With full covariance, k × columns² may be at most {MOST_COVARIANCE_CELLS:,}, "
            f"but is {k * width**2:,}. Use diagonal covariance, or --pcs."
        )
    if isinstance(init, str):
        return
    if len(init) != k:
        raise InputError(f"k is {k}, but init places {len(init)}.")
    if len(init[0]) != width:
        raise InputError(
            f"Each mean in init needs {width} numbers, one for each column, but has {len(init[0])}."
        )
