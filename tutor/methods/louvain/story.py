"""Louvain's moves as steps, each with its arithmetic in words. Leiden shares most of them."""

import numpy as np

from tutor.core.numbers import number
from tutor.core.phrases import counted, listed
from tutor.core.step import Moment, Step
from tutor.methods.louvain.gains import arithmetic, choice_now, chosen_from, options
from tutor.methods.louvain.names import edges_and_weight, group_name, score, subject
from tutor.methods.louvain.state import Level, State

# Up to this many nodes, each move is a step.
STEPPED_NODES = 40


def is_stepped(level: Level) -> bool:
    return level.base.size <= STEPPED_NODES


def communities(count: int) -> str:
    return "1 community" if count == 1 else f"{count} communities"


def standing(state: State) -> str:
    return f"{communities(int(state.compact.max()) + 1)}, and Q is {score(state.modularity)}"


def _alone(level: Level, finished: bool = False) -> State:
    return State(level, np.arange(level.graph.size), finished=finished)


def began(level: Level) -> Step[State]:
    state = _alone(level)

    def tell() -> str:
        return f"Start. {edges_and_weight(level)}. Each node is alone: {standing(state)}."

    return Step("start", state, tell)


def visited(state: State, number_of_pass: int) -> Step[State]:
    def tell() -> str:
        assert state.choice
        node, (home, *others) = state.choice.node, chosen_from(state)
        name = subject(state.level, node)
        if not others:
            return f"Stay. {name} has no edge to another community, so it has nowhere to go."
        best = others[0]
        gain = arithmetic(state, node, best) if len(best.members) else "0"
        if not state.choice.moved:
            stays = f"with {home.name}" if len(home.members) else "alone"
            return (
                f"Stay. {name} gains {number(home.gain)} by staying {stays}. Its best move, to "
                f"{best.name}, gains {gain}: no better."
            )
        goes = f"joins {best.name}" if len(best.members) else "leaves, to be alone"
        return (
            f"Pass {number_of_pass}. {name} {goes}. It gains {gain}, against "
            f"{number(home.gain)} for staying. Q rises to {score(state.modularity)}."
        )

    return Step("move", state, tell)


def passed(state: State, passes: range, moves: int, waiting: int | None) -> Step[State]:
    def tell() -> str:
        which = f"Pass {passes[0]}" if len(passes) == 1 else f"Passes {passes[0]} to {passes[-1]}"
        queue = f" The queue holds {counted(waiting, 'node')}." if waiting else ""
        return f"{which}. {counted(moves, 'move')}, each raising Q: {standing(state)}.{queue}"

    return Step("move", state, tell)


def _broken(state: State) -> str:
    """A warning, if some community is in pieces."""
    if not len(broken := state.broken):
        return ""
    name = group_name(state.by_row.level, np.flatnonzero(state.labels == broken[0]))
    return f" {name} is disconnected!" if len(broken) == 1 else f" {len(broken)} are disconnected!"


def settled(state: State, by_queue: bool) -> Step[State]:
    def tell() -> str:
        reason = "The queue is empty" if by_queue else "In a whole pass, no node moved"
        return f"Settled. {reason}: {standing(state)}.{_broken(state)}"

    return Step("until", state, tell)


def aggregated(level: Level) -> Step[State]:
    state = _alone(level)

    def tell() -> str:
        return (
            f"Aggregate. Each community becomes one node, {level.graph.size} in all, and the "
            f"weight inside it becomes a loop. Q is still {score(state.modularity)}."
        )

    return Step("aggregate", state, tell)


def finished(level: Level) -> Step[State]:
    state = _alone(level, finished=True)

    def tell() -> str:
        if not level.graph.total:
            return "Done. There are no edges, so each node stays alone, and Q is undefined."
        sizes = sorted(level.sizes.tolist(), reverse=True)
        each = listed(sizes) if len(sizes) <= 5 else f"{sizes[-1]} to {sizes[0]}"
        each = str(sizes[0]) if sizes[0] == sizes[-1] else each
        return (
            f"Done. Nothing more moves: {communities(len(sizes))} of {each} "
            f"node{'s' * (sizes[0] > 1)}, and Q is {score(state.modularity)}.{_broken(state)}"
        )

    return Step("done", state, tell)


def tried(
    first: Level, end: State, attempt: int, attempts: int, winner: int, highest: float
) -> Step[State]:
    # Only the labels are kept, or many restarts would hold many graphs.
    state = State(first, end.labels.astype(np.int32), finished=True)

    def tell() -> str:
        best = f"The best {'so far ' * (attempt + 1 < attempts)}is order {winner + 1}"
        return (
            f"Order {attempt + 1} of {attempts} ends with {standing(state)}. {best}, at "
            f"{score(highest)}.{' Now to go through it.' * (attempt + 1 == attempts)}"
        )

    return Step("restart", state, tell)


def why(moment: Moment[State], row: int) -> str:
    """What this row gains where it is, against its best move."""
    state = moment.state.by_row
    choice = choice_now(state, row)
    home, *others = options(state, choice, state.compact, 2)
    name, degree = subject(state.level, row), state.level.graph.degrees[row]
    if not state.level.graph.links[row]:
        return f"{name} has no edge to any other node, so it stays alone."
    if len(home.members):
        gain = arithmetic(state, row, home)
        said = f"{name} has degree {number(degree)}. With {home.name} it gains {gain}."
    else:
        said = f"{name} has degree {number(degree)}. It is alone, which gains 0."
    if not others:
        return f"{said} It has no edge to any other community."
    said += f" Its best move, to {others[0].name}, gains {number(others[0].gain)}"
    if not choice.moved:
        return f"{said}: no better."
    is_bound = moment.state.level.sizes[moment.state.level.node_of[row]] > 1
    return f"{said}: better{', but it was aggregated, and cannot move alone' * bool(is_bound)}."
