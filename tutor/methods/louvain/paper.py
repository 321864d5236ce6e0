"""Graphs for pencil and paper: fresh ones, and how a problem states them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from random import Random

import numpy as np

from tutor.core.arrays import Ints
from tutor.core.dataset import Dataset, graph_of
from tutor.core.numbers import number
from tutor.methods.louvain.names import group_name, node_name
from tutor.methods.louvain.state import Level

MOST_NODES, MOST_EDGES = 9, 12
# Six nodes in two rows, where no edges cross and every weight can be read.
LAYOUT = np.array([[0, 1.2], [0, 0], [1, 1.2], [1, 0], [2, 1.2], [2, 0]])
GRID = "AB", "AC", "BD", "CD", "CE", "DF", "EF"


def fresh_graph(luck: Random) -> Dataset:
    """Six linked nodes, whose weights add up to a round m."""
    pairs = [*GRID, luck.choice(("AD", "BC")), luck.choice(("CF", "DE"))]
    while True:
        kept = sorted(luck.sample(pairs, 7))
        if len({*"".join(kept)}) == len(LAYOUT):
            break
    m = luck.choice((10, 15, 20, 20))
    cuts = [0, *sorted(luck.sample(range(1, m), len(kept) - 1)), m]
    links = [(pair[0], pair[1], cuts[n + 1] - cuts[n]) for n, pair in enumerate(kept)]
    data = graph_of("graph", "ABCDEF", links)
    assert data.edges
    return replace(data, edges=data.edges._replace(layout=LAYOUT))


def fresh_resolution(luck: Random) -> float:
    return luck.choice((1.0, 1.0, 1.0, 0.5, 2.0))


@lru_cache(maxsize=2)
def is_readable(level: Level) -> bool:
    """Whether the picture shows every weight, so that a learner can do the sums."""
    graph = level.graph
    if not level.data.edges or graph.size > MOST_NODES or len(graph.ends) > MOST_EDGES:
        return False
    is_brief = all(len(node_name(level, node)) <= 4 for node in range(graph.size))
    is_exact = all(float(number(weight, 3)) == weight < 100 for weight in graph.weights.clip(1e-3))
    return is_brief and is_exact and graph.weights.min(initial=1) >= 0.1 and not graph.loops.any()


def slack_for(level: Level, size: float) -> float:
    """What it may cost a sum of this size that its numbers are given to four digits."""
    return 0.0 if is_readable(level) else 0.002 * size


def m_and_gamma(level: Level) -> str:
    return f"m is {number(level.graph.total)} and γ is {number(level.resolution)}"


def edge_list(level: Level, edges: Iterable[int]) -> str:
    """'A–B 2, A–C 1'."""
    graph = level.graph
    pairs = (
        ("–".join(node_name(level, end) for end in graph.ends[edge]), graph.weights[edge])
        for edge in edges
    )
    return ", ".join(f"{pair}\u00a0{number(weight)}" for pair, weight in pairs)


def group_list(level: Level, groups: Ints) -> str:
    """'{A, B} {C}'."""
    each = (np.flatnonzero(groups == group) for group in dict.fromkeys(groups.tolist()))
    return " ".join(full_name(level, nodes) for nodes in each)


def full_name(level: Level, nodes: Ints) -> str:
    """On a graph that the learner works on, a group lists all of its members."""
    if not is_readable(level):
        return group_name(level, nodes)
    return f"{{{', '.join(node_name(level, node) for node in nodes)}}}"


def stated(level: Level, groups: Ints | None = None, with_degrees: bool = False) -> str:
    """What the picture shows, for someone who has only paper."""
    if not is_readable(level):
        return ""
    said = f"Edges and weights: {edge_list(level, range(len(level.graph.ends)))}."
    if with_degrees:
        each = (
            f"{node_name(level, n)}\u00a0{number(d)}" for n, d in enumerate(level.graph.degrees)
        )
        said += f" Degrees: {', '.join(each)}."
    return said if groups is None else f"{said} Communities: {group_list(level, groups)}."
