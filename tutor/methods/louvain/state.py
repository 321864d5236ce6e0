"""Where Louvain or Leiden stands."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np

from tutor.core.arrays import Ints
from tutor.core.cached import cached_property
from tutor.core.dataset import Dataset
from tutor.core.graph import Graph, renumbered


@dataclass(frozen=True, eq=False)
class Level:
    """The graph that nodes move on. Above the first level, a node stands for several rows."""

    data: Dataset
    resolution: float
    base: Graph
    graph: Graph
    node_of: Ints
    number: int = 1

    @staticmethod
    def first(data: Dataset, graph: Graph, resolution: float) -> Level:
        return Level(data, resolution, graph, graph, np.arange(graph.size))

    def aggregated(self, groups: Ints) -> Level:
        graph, node_of = self.graph.aggregated(groups), groups[self.node_of]
        return Level(self.data, self.resolution, self.base, graph, node_of, self.number + 1)

    @cached_property
    def sizes(self) -> Ints:
        """How many rows each node stands for."""
        return np.bincount(self.node_of)

    @cached_property
    def leaders(self) -> Ints:
        """For each node, its row of the highest degree."""
        return leaders(self.base, self.node_of)


def leaders(graph: Graph, labels: Ints) -> Ints:
    """Each group's node of the highest degree."""
    ranked = (-graph.degrees).argsort(kind="stable")
    return ranked[np.unique(labels[ranked], return_index=True)[1]]


class Choice(NamedTuple):
    """What one node chose, and the gains that it chose by. Its own community comes first."""

    node: int
    gains: dict[int, float]
    chosen: int

    @property
    def home(self) -> int:
        return next(iter(self.gains))

    @property
    def moved(self) -> bool:
        return self.chosen != self.home


@dataclass(frozen=True, eq=False)
class State:
    level: Level
    # Each node's community, and while Leiden refines, its part of that community.
    communities: Ints
    parts: Ints | None = None
    choice: Choice | None = None
    # Whether this is the end of a start.
    finished: bool = False
    # Where a step holds many moves, the first: the only one made from the state before.
    first_move: Choice | None = None

    @cached_property
    def compact(self) -> Ints:
        """Each node's community, numbered from 0 with no gaps."""
        return renumbered(self.communities)

    @property
    def labels(self) -> Ints:
        """Each row's community."""
        return self.compact[self.level.node_of]

    @cached_property
    def by_row(self) -> State:
        """The same partition, on the graph of the rows themselves."""
        if (level := self.level).number == 1:
            return State(level, self.compact)
        return State(Level.first(level.data, level.base, level.resolution), self.labels)

    @cached_property
    def broken(self) -> Ints:
        """The communities whose rows are in more than one piece."""
        return self.level.base.broken(self.labels)

    @cached_property
    def modularity(self) -> float | None:
        return self.level.graph.modularity(self.communities, self.level.resolution)


AnyState = TypeVar("AnyState", bound=State)
