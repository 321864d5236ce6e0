"""The panes of the DBSCAN lab."""

import numpy as np

from tutor.core.arrays import NOISE, Floats, Ints, cluster_sizes
from tutor.core.marks import Caption, Halo, Listing, Mark, Pane, Plot, Table
from tutor.core.neighbours import TABLE_ROWS
from tutor.core.numbers import number
from tutor.core.pictures import path, point_names, scatter
from tutor.core.step import Moment
from tutor.methods.dbscan.state import ROLES, State
from tutor.methods.dbscan.strokes import by_rank, curve, ring
from tutor.methods.dbscan.sweep import Sweep, eps_notches, sorted_k_distances, sweep_to

MOST_CIRCLES = 3
TOO_MANY = (f"Drawn for up to {TABLE_ROWS} points.",)


def points(moment: Moment[State]) -> Pane:
    state, data = moment.state, moment.data
    growth, labels = state.growth, state.labels
    shown = state.sources[:MOST_CIRCLES] if moment.selected is None else np.array([moment.selected])
    unsure = ~state.known_core
    if moment.asked:
        # A circle would do the counting, and a solid point would tell its role.
        shown = np.array(moment.asked_rows if moment.asked != "eps-count" else (), dtype=int)
        unsure[shown] |= moment.asked == "point-role"
    marks: list[Mark] = [Halo(data.flat[point]) for point in shown if len(shown) == 1]
    for point in shown:
        marks += ring(data, growth.metric, point, growth.eps, "accent")
    note = "●core ○border ×noise" if state.finished else "●•core ○border ?not yet"
    return scatter(data, labels, *marks, fills=unsure, unclaimed="•?", note=note)


def table(moment: Moment[State]) -> Pane:
    state = moment.state
    if not moment.data.small:
        *decided, waiting = np.bincount(state.role_numbers, minlength=len(ROLES))
        rows = [[role, str(count)] for role, count in zip(ROLES, decided, strict=False)]
        rows.append(["not yet", str(waiting)] if waiting else ["", ""])
        return Table("roles", [["role", "points"], *rows])
    rows, roles = [["", "count", "role"]], state.roles
    for point, name in enumerate(point_names(moment.data)):
        count = str(state.growth.count(point)) if point < state.counted else ""
        rows.append([name, count, roles[point].replace("undecided", "").rjust(6)])
    marked = state.sources.tolist() if moment.selected is None else [moment.selected]
    marked = list(moment.asked_rows) if moment.asked else marked
    return Table("within eps", rows, [(point + 1, c) for point in marked for c in range(3)])


def k_distance_curve(moment: Moment[State]) -> Pane:
    data, growth = moment.data, moment.state.growth
    title = "k-distances"
    if growth.min_pts > len(data):
        return Listing(title, ["minPts is more than the", "number of points."])
    gaps = sorted_k_distances(data, growth.metric, growth.min_pts)
    level = np.array([[1, growth.eps], [len(gaps), growth.eps]])
    marks = (
        path(level, "accent"),
        by_rank(gaps, "muted"),
        Caption(level[0], "", f"eps {number(growth.eps, 6)}", "accent"),
    )
    corners = np.array([[1, 0], [max(len(gaps), 2), max(gaps[-1], growth.eps)]])
    return Plot(title, marks, corners, "sorted", whole_numbers=(True, False))


def swept(moment: Moment[State]) -> Sweep:
    """At each notch of the eps dial, stretched if eps lies beyond the last."""
    growth, notches = moment.state.growth, eps_notches(moment.data, moment.dials)
    top = max(notches[-1], growth.eps)
    return sweep_to(growth.data, growth.metric, growth.min_pts, top, len(notches))


def _against_eps(title: str, values: Floats, counts: Ints, eps: float, here: int) -> Pane:
    marks = (
        curve(values, counts.astype(float), "muted"),
        Caption(np.array([eps, here]), "●", str(here), "accent"),
    )
    corners = np.array([[0, 0], [values[-1], max(counts.max(), here, 1)]])
    return Plot(title, marks, corners, "by eps", whole_numbers=(False, True))


def clusters_curve(moment: Moment[State]) -> Pane:
    if len(moment.data) > TABLE_ROWS:
        return Listing("clusters", TOO_MANY)
    values, clusters, _ = swept(moment)
    here = len(cluster_sizes(moment.steps[-1].state.labels))
    return _against_eps("clusters", values, clusters, moment.state.growth.eps, here)


def noise_curve(moment: Moment[State]) -> Pane:
    if len(moment.data) > TABLE_ROWS:
        return Listing("noise points", TOO_MANY)
    values, _, noise = swept(moment)
    here = int(np.count_nonzero(moment.steps[-1].state.labels == NOISE))
    return _against_eps("noise points", values, noise, moment.state.growth.eps, here)
