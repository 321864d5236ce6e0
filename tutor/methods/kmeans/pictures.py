"""The panes of the k-means lab."""

from collections.abc import Sequence

import numpy as np

from tutor.core.marks import (
    Badge,
    Bars,
    Caption,
    Halo,
    Lines,
    Listing,
    Mark,
    Pane,
    Plot,
    Table,
    Tone,
)
from tutor.core.numbers import number, pencil
from tutor.core.pictures import data_table, path, point_names, scatter, spokes
from tutor.core.step import Moment, Step
from tutor.methods.kmeans.borders import borders
from tutor.methods.kmeans.state import State

MOST_BORDERS, MOST_BARS = 12, 12


def descent(steps: Sequence[Step[State]]) -> list[State]:
    """The states of the run that is stepped in full, from its first complete assignment."""
    lines = ("assign", "move")
    return [step.state for step in steps if step.line in lines and step.state.all_assigned]


def in_hand(moment: Moment[State]) -> int | None:
    """The point being inspected or assigned. Its distances would give a question away."""
    point = moment.selected_or(moment.state.point)
    return None if moment.asked else point


def points(moment: Moment[State]) -> Pane:
    state, data = moment.state, moment.data
    centroids = data.flatten(state.centroids)
    marks: list[Mark] = []
    if len(data.columns) <= 2 and len(centroids) <= MOST_BORDERS and not moment.asked:
        marks.append(Lines(borders(centroids, 20 * (data.radius or 1)), "faint"))
    is_one_run = moment.steps[0].line != "restart"
    if is_one_run and (earlier := descent(moment.steps[: moment.index])):
        trails = np.array([*(past.centroids for past in earlier), state.centroids])
        for index in range(min(len(centroids), MOST_BORDERS)):
            marks.append(path(data.flatten(trails[:, index]), index))
    if (point := in_hand(moment)) is not None:
        own = state.labels[point]
        marks.append(spokes(data.flat[point], centroids, "muted"))
        if own >= 0:
            marks.append(spokes(data.flat[point], centroids[[own]], int(own)))
        # In a crowd, only square brackets are sure of room.
        marks.append(Halo(data.flat[point], "()" if data.small else "[]"))
    marks += [Badge(at, str(index + 1), index) for index, at in enumerate(centroids)]
    return scatter(data, state.labels, *marks, also=data.flatten(moment.steps[0].state.centroids))


def inertia(moment: Moment[State]) -> Pane:
    whole, so_far = descent(moment.steps), descent(moment.steps[: moment.index + 1])
    curve = np.array([(index + 1, state.inertia) for index, state in enumerate(so_far)])
    marks: tuple[Mark, ...] = ()
    if so_far:
        now = "?" if moment.asked == "inertia" else number(curve[-1, 1])
        marks = (path(curve, "accent"), Caption(curve[-1], "●", now, "accent"))
    corners = np.array([[1, 0], [max(len(whole), 2), whole[0].inertia or 1]])
    return Plot("inertia", marks, corners, "by update", whole_numbers=(True, False))


def table(moment: Moment[State]) -> Pane:
    return _every_distance(moment) if moment.data.small else _clusters(moment.state)


def _clusters(state: State) -> Table:
    rows = [[str(index + 1), "", ""] for index in range(len(state.centroids))]
    if state.all_assigned:
        errors = np.bincount(state.labels, state.errors, len(state.centroids))
        rows = [[str(i + 1), str(state.sizes[i]), number(e)] for i, e in enumerate(errors)]
    return Table("clusters", [["cluster", "points", "inertia"], *rows])


def _every_distance(moment: Moment[State]) -> Table:
    state = moment.state
    rows = [["", *(f"to {index + 1}" for index in range(len(state.centroids)))]]
    for point, gaps in enumerate(state.squared()):
        # A row waits for its step, so that the learner can work it out first.
        known = state.labels[point] >= 0 or point == moment.selected
        known &= not (moment.asked == "nearest-centroid" and point in moment.asked_rows)
        cells = (pencil(gap) if gap < 10 else number(gap) for gap in gaps)
        rows.append([moment.data.name_of(point), *(f"{cell * int(known):>5}" for cell in cells)])
    chosen = [(row + 1, int(label) + 1) for row, label in enumerate(state.labels) if label >= 0]
    return Table("squared distances", rows, chosen)


def distances(moment: Moment[State]) -> Pane:
    """One point's squared distance to each centroid: what its label leaves out."""
    if (point := in_hand(moment)) is None:
        return Listing("squared distances", [] if moment.asked else ["Press i to pick a point."])
    gaps, label = moment.state.squared([point])[0], int(moment.state.labels[point])
    nearest = sorted(np.argsort(gaps, kind="stable")[:MOST_BARS].tolist())
    names, texts = [f"to {index + 1}" for index in nearest], [*map(number, gaps[nearest])]
    focus = nearest.index(label) if label in nearest else None
    span, name = (0, gaps[nearest].max() or 1), moment.data.name_of(point)
    return Bars("squared distances", gaps[nearest], names, texts, nearest, span, focus, name)


def chances(moment: Moment[State]) -> Pane:
    """What the latest centroid was picked by, or before any, what the second will be."""
    init, data = moment.dials["init"], moment.data
    if init not in ("kmeans++", "farthest") or moment.dials["k"] == 1:
        return Listing("tickets", ["This start weighs no points."])
    if moment.asked in ("kmeans-plus-plus", "farthest-first"):
        return data_table(data, moment.asked_rows)
    placed = [step.state for step in moment.steps if step.line == "place"]
    drawn = len(moment.state.centroids)
    before = placed[max(drawn - 2, 0)]
    winner = placed[drawn - 1].newest if drawn > 1 else None
    tones: list[Tone] = ["muted"] * len(data)
    if winner is not None:
        tones[winner] = drawn - 1
    values, names = before.weights, point_names(data)
    title = f"squared gaps, for pick {len(before.centroids) + 1}"
    texts = [*map(number, values[: len(names)])]
    if init == "kmeans++":
        chances = 100 * values / (values.sum() or 1)
        texts = [f"{text}: {chance:4.1f}%" for text, chance in zip(texts, chances, strict=False)]
        title = f"tickets for centroid {len(before.centroids) + 1}"
    return Bars(title, values, names, texts, tones, (0, values.max() or 1), winner)


def restarts(moment: Moment[State]) -> Pane:
    ends = [step.state.inertia for step in moment.steps if step.line == "restart"]
    values = np.array(ends or [moment.steps[-1].state.inertia])
    # The best run is never a long bar, even when every start finds it.
    span = (0, max(values.max(), 3 * values.min()) or 1)
    values[moment.index + 1 :] = np.nan
    texts = ["" if np.isnan(value) else number(value) for value in values]
    best = np.isclose(values, np.nanmin(values), rtol=1e-9, atol=0)
    tones: list[Tone] = ["accent" if lowest else "muted" for lowest in best]
    names = [str(index + 1) for index in range(len(values))]
    focus = moment.index if moment.index < len(ends) else int(best.argmax())
    return Bars("final inertia", values, names, texts, tones, span, focus, "by start")
