"""A weighted graph, and the modularity of a partition of it."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import islice

import numpy as np

from tutor.core.arrays import Floats, Ints
from tutor.core.cached import cached_property
from tutor.core.work import pulse

NODES_PER_PULSE = 128


@dataclass(frozen=True, eq=False)
class Graph:
    """Each pair of nodes stands once. A node paired with itself is a loop."""

    size: int
    ends: Ints
    weights: Floats

    @cached_property
    def total(self) -> float:
        """m: the weight of all the edges."""
        return float(self.weights.sum())

    @cached_property
    def degrees(self) -> Floats:
        """The weight that meets at each node. Both ends of a loop count."""
        return sums(self.ends.ravel(), self.weights.repeat(2), self.size)

    @cached_property
    def loops(self) -> Floats:
        is_loop = self.ends[:, 0] == self.ends[:, 1]
        return sums(self.ends[is_loop, 0], self.weights[is_loop], self.size)

    @cached_property
    def links(self) -> list[dict[int, float]]:
        """Each node's neighbours in order, with the weight to each. Loops are left out."""
        is_link = self.ends[:, 0] != self.ends[:, 1]
        ends = self.ends[is_link]
        sources, targets = ends.ravel(), ends[:, ::-1].ravel()
        order = np.argsort(sources * self.size + targets)
        # One Python object for each node and each distinct weight saves memory and time.
        others = np.arange(self.size).astype(object)[targets[order]]
        distinct, which = np.unique(self.weights[is_link], return_inverse=True)
        pairs = zip(
            others.tolist(), distinct.astype(object)[which[order // 2]].tolist(), strict=True
        )
        counts = np.bincount(sources, minlength=self.size).tolist()
        links = []
        for start in range(0, self.size, NODES_PER_PULSE):
            pulse()
            links += [dict(islice(pairs, n)) for n in counts[start : start + NODES_PER_PULSE]]
        return links

    def observed(self, labels: Ints) -> Floats:
        """The weight of the edges inside each community."""
        first, second = labels[self.ends.T]
        return sums(first, self.weights * (first == second), int(labels.max()) + 1)

    def expected(self, labels: Ints) -> Floats:
        """The weight that chance would put inside each: its degree squared, over 4m."""
        degrees = sums(labels, self.degrees)
        return degrees * (degrees / (4 * self.total or 1))

    def modularity(self, labels: Ints, resolution: float = 1) -> float | None:
        """Observed less γ times expected, as a share of m. With no edges it is undefined."""
        if not self.total:
            return None
        surplus = self.observed(labels).sum() - resolution * self.expected(labels).sum()
        score = float(surplus / self.total)
        return score if abs(score) > 1e-13 else 0.0  # on paper

    def aggregated(self, labels: Ints) -> Graph:
        """A node for each community. Weights add up, and those inside become a loop."""
        size, (first, second) = int(labels.max()) + 1, labels[self.ends.T].astype(np.int64)
        keys = np.minimum(first, second) * size + np.maximum(first, second)
        pairs, pair_of = np.unique(keys, return_inverse=True)
        return Graph(size, np.stack(np.divmod(pairs, size), axis=1), sums(pair_of, self.weights))

    def pieces(self, labels: Ints) -> Ints:
        """The connected pieces that the communities fall into."""
        first, second = self.ends[labels[self.ends[:, 0]] == labels[self.ends[:, 1]]].T
        root = np.arange(self.size)
        while (root[first] != root[second]).any():
            pulse()
            ends = root[first], root[second]
            np.minimum.at(root, np.maximum(*ends), np.minimum(*ends))
            while (root[root] != root).any():
                root = root[root]
        return renumbered(root)

    @cached_property
    def islands(self) -> int:
        """How many connected pieces the whole graph is in."""
        return int(self.pieces(np.zeros(self.size, dtype=int)).max()) + 1

    def broken(self, labels: Ints) -> Ints:
        """The communities that are in more than one piece."""
        firsts = np.unique(self.pieces(labels), return_index=True)[1]
        return np.flatnonzero(np.bincount(labels[firsts]) > 1)


def sums(groups: Ints, values: Floats, count: int = 0) -> Floats:
    """The sum of the values in each group."""
    return np.bincount(groups, values, count).astype(float)


def renumbered(labels: Ints) -> Ints:
    """The same partition, numbered from 0 in order of first member."""
    _, firsts, inverse = np.unique(labels, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(firsts))[inverse]
