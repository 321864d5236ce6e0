"""Louvain: its dials, panes and facts. The method itself is in algorithm.py."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from tutor.core.dial import RESTARTS, SEED, Dial
from tutor.core.graph_dials import POINT_DIALS, RESOLUTION, graph_notes
from tutor.core.method import Method
from tutor.core.numbers import number
from tutor.core.step import Moment
from tutor.methods.louvain import communities, pictures, questions, story, words
from tutor.methods.louvain.algorithm import louvain
from tutor.methods.louvain.gains import chosen_from
from tutor.methods.louvain.orders import ORDERS, read_order
from tutor.methods.louvain.places import places

GRAPHS = "karate", "two-triangles", "triangle-ring", "les-miserables", "random-graph"
GRAPH_FACTS: dict[str, Callable[[Moment[Any]], Any]] = {
    "modularity": lambda at: at.state.modularity,
    "m": lambda at: at.state.level.base.total,
    "edges": lambda at: len(at.state.level.base.ends),
    "degrees": lambda at: at.state.level.base.degrees,
    "disconnected": lambda at: len(at.state.broken),
    "pieces": lambda at: at.state.level.base.islands,
}


def details(moment: Moment[Any]) -> list[str]:
    score = moment.state.modularity
    return [f"modularity {'undefined' if score is None else number(score, 6)}"]


METHOD = Method(
    name="louvain",
    title="Louvain",
    summary="communities in a graph, by moving nodes while modularity rises",
    steps=louvain,
    dials=(
        RESOLUTION,
        *POINT_DIALS,
        Dial(
            "order",
            "order",
            "How rows are visited: random, forwards, backwards, or the names to visit first",
            read_order,
            ORDERS[0],
            ORDERS,
            everyday=False,
        ),
        RESTARTS,
        replace(SEED, everyday=False),
    ),
    pseudocode={
        "start": "each node starts alone",
        "move": "move each to its best gain",
        "until": "  until no node moves",
        "aggregate": "aggregate, and move again",
        "done": "stop when nothing moves",
        "restart": "restart; keep the best",
    },
    panes={
        "points": pictures.points,
        "table": pictures.table,
        "climb": pictures.climb,
        "level": pictures.level,
        "outline": pictures.outline,
    },
    told={
        "points": words.points,
        "climb": words.climb,
        "level": words.level,
        "outline": words.points,
    },
    usual_panes=("points", "table", "climb", "code"),
    facts={
        **GRAPH_FACTS,
        "level": lambda at: at.state.level.number,
        "loops": lambda at: at.state.level.graph.loops,
        "gains": lambda at: [o.gain for o in chosen_from(at.state)] if at.state.choice else None,
    },
    result=("modularity",),
    details=details,
    reads=("numbers", "a graph"),
    is_general=True,
    datasets=(*GRAPHS, "blobs", "six-points", "moons", "rings", "unequal", "six-blobs", "uniform"),
    builds_on=(communities,),
    clusters=True,
    labels=lambda state: state.labels,
    why=story.why,
    places=places,
    notes=lambda at, chosen: graph_notes(at.data, at.dials, chosen),
    asks=questions.asks,
    drills=questions.DRILLS,
)
