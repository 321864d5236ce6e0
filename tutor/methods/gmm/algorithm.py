"""A Gaussian mixture, fitted by EM: share out, refit, and repeat."""

from collections.abc import Iterator
from random import Random

import numpy as np

from tutor.core.arrays import Floats
from tutor.core.dataset import Dataset
from tutor.core.step import Step, last
from tutor.core.work import paced, pulse
from tutor.methods.gmm import starts, story
from tutor.methods.gmm.mixture import FLOOR, Mixture, Space, space_of
from tutor.methods.gmm.state import MOST_ROUNDS, Fit, State, tolerance
from tutor.methods.kmeans.state import Start


def em(mixture: Mixture) -> Iterator[Fit]:
    """From one start up to a local maximum of the log-likelihood."""
    space = mixture.space
    yield (fit := e_step(mixture))
    for _ in range(MOST_ROUNDS):
        pulse()
        before = fit.log_likelihood
        yield (fit := e_step(m_step(space, fit.shares)))
        if fit.log_likelihood - before < tolerance(space.data):
            break


def e_step(mixture: Mixture) -> Fit:
    """Share out each point, in proportion to weight × density."""
    logs = mixture.log_weighted(mixture.space.points)
    # Far from every mean, each density would round to 0. So we work
    # in logs, and measure each against the point's largest.
    largest = logs.max(axis=0)
    logs -= largest
    shares = np.exp(logs.clip(min=-200, out=logs), out=logs)
    totals = shares.sum(axis=0)
    shares /= totals
    return Fit(mixture, shares, largest + np.log(totals))


def m_step(space: Space, shares: Floats) -> Mixture:
    """Refit each Gaussian to its shares of the points."""
    counts = shares.sum(axis=1)
    weights = counts / counts.sum()
    parts = shares / counts[:, None]
    means = parts @ space.points.T
    if space.covariance == "full":
        variances, axes = np.linalg.eigh(space.scatters(parts, means))
    else:
        variances, axes = parts @ space.squares.T - means**2, None
    if space.covariance == "spherical":
        variances[:] = variances.mean(axis=1, keepdims=True)
    return Mixture(space, weights, means, variances.clip(FLOOR), axes)


def beats(end: State, best: State) -> bool:
    """A collapsed Gaussian owes its high score to the variance floor,
    so any sound fit is better."""
    if end.mixture.is_sound != best.mixture.is_sound:
        return end.mixture.is_sound
    return end.log_likelihood > best.log_likelihood + tolerance(end.data)


def gmm(
    data: Dataset, k: int, covariance: str, init: Start,
    restarts: int, seed: int,
) -> Iterator[Step[State]]:
    """Try several starts, then go through the best of them."""
    starts.check(data, k, covariance, init)
    k, space = data.most_clusters(k), space_of(data, covariance)

    def start(number: int) -> Mixture:
        luck = Random(seed << 16 | number)
        if init == "kmeans":
            return m_step(space, starts.kmeans_shares(data, k, luck))
        return starts.placed(space, k, init, luck)

    best, winner = 0, None
    if restarts > 1 and isinstance(init, str):
        ends: dict[bytes, State] = {}  # k-means often repeats itself
        for number in paced(range(restarts)):
            mixture = start(number)
            if (key := mixture.means.tobytes()) not in ends:
                ends[key] = last(em(mixture)).state()
            end = ends[key]
            if winner is None or beats(end, winner):
                best, winner = number, end
            yield story.tried(end, number, restarts, best, winner)
    yield from story.told(em(start(best)), init)
