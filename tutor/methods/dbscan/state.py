"""Where DBSCAN stands."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from tutor.core.arrays import NOISE, UNLABELLED, Floats, Ints, Mask, unlabelled
from tutor.core.dataset import Dataset
from tutor.core.distances import distances_from

ROLES = "core", "border", "noise", "undecided"


class Growth:
    """A log of when each point joined which cluster.

    Entries are only added, so a state is just a time, and a long run takes no more memory.
    """

    def __init__(self, data: Dataset, eps: float, min_pts: int, metric: str, core: Mask) -> None:
        self.data, self.eps, self.min_pts, self.metric, self.core = data, eps, min_pts, metric, core
        self.free = np.ones(len(data), dtype=bool)
        self.clusters = unlabelled(len(data))
        self.joined = np.zeros(len(data), dtype=np.int32)
        self.time = 0

    def claim(self, points: Ints, cluster: int, sources: Ints) -> State:
        """Put free points in a cluster."""
        self.time += 1
        self.free[points], self.clusters[points], self.joined[points] = False, cluster, self.time
        return State(self, len(self.data), self.time, sources)

    def finish(self) -> State:
        return State(self, len(self.data), self.time, np.arange(0), finished=True)

    def gaps(self, point: int) -> Floats:
        """The distance from a point to every point."""
        return distances_from(self.data.points, point, self.metric)

    def around(self, point: int) -> Ints:
        """The other points within eps."""
        within = np.flatnonzero(self.gaps(point) <= self.data.inclusive(self.eps, self.metric))
        return np.asarray(within[within != point])

    def count(self, point: int) -> int:
        """How many points are within eps, counting itself."""
        return len(self.around(point)) + 1


@dataclass(frozen=True)
class State:
    growth: Growth
    # How many points have had their neighbours counted.
    counted: int
    time: int
    # The points whose neighbourhoods this step looks at.
    sources: Ints
    finished: bool = False

    @property
    def labels(self) -> Ints:
        growth = self.growth
        claimed = ~growth.free & (growth.joined <= self.time)
        return np.where(claimed, growth.clusters, NOISE if self.finished else UNLABELLED)

    @property
    def known_core(self) -> Mask:
        return self.growth.core & (np.arange(len(self.growth.core)) < self.counted)

    @property
    def role_numbers(self) -> Ints:
        """Each point's place in ROLES."""
        return np.select([self.known_core, self.labels >= 0], [0, 1], 2 if self.finished else 3)

    @property
    def roles(self) -> list[str]:
        return [ROLES[number] for number in self.role_numbers.tolist()]
