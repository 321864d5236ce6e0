"""Other models of the same data, each fitted in full and scored by BIC."""

from functools import lru_cache
from typing import NamedTuple

from tutor.core.dataset import Dataset
from tutor.core.errors import InputError
from tutor.core.pictures import HIDDEN
from tutor.core.step import Moment, last
from tutor.methods.gmm.algorithm import gmm
from tutor.methods.gmm.state import State

COVARIANCES = ("full", "diagonal", "spherical")
SWEEP_ROWS, SWEEP_COLUMNS, SWEEP_K = 2000, 20, 6


class Score(NamedTuple):
    bic: float
    parameters: int
    is_collapsed: bool


@lru_cache(maxsize=128)
def _score(data: Dataset, k: int, covariance: str, init: str, restarts: int, seed: int) -> Score:
    end = last(gmm(data, k, covariance, init, restarts, seed)).state
    return Score(end.bic, end.mixture.parameters, not end.mixture.is_sound)


def rival(moment: Moment[State], k: int, covariance: str) -> Score:
    """Another model, from the same kind of start as the run on show."""
    starts = (moment.dials[name] for name in ("init", "restarts", "seed"))
    return _score(moment.state.data, k, covariance, *starts)


def excuse_of(moment: Moment[State]) -> list[str]:
    """Why no other models are shown, if none are."""
    if moment.asked in ("bic", "mixture-parameters"):
        return [HIDDEN]
    if len(moment.data) > SWEEP_ROWS or len(moment.data.columns) > SWEEP_COLUMNS:
        return [f"Drawn for up to {SWEEP_ROWS} points", f"in {SWEEP_COLUMNS} columns."]
    if not isinstance(moment.dials["init"], str):
        return ["Not drawn for a start", "by hand. Turn k to see it."]
    return []


def scores_by_k(moment: Moment[State]) -> dict[int, Score]:
    k, data = len(moment.state.mixture), moment.state.data
    counts = sorted({*range(1, data.most_clusters(min(len(data), SWEEP_K)) + 1), k})
    return {count: rival(moment, count, moment.dials["covariance"]) for count in counts}


def lowest(scores: dict[int, Score]) -> int:
    """A collapsed Gaussian owes its score to the floor, so it wins only if all have one."""
    return min(scores, key=lambda k: (scores[k].is_collapsed, scores[k].bic))


def best_k(moment: Moment[State]) -> int:
    if excuse := excuse_of(moment):
        raise InputError(" ".join(excuse))
    return lowest(scores_by_k(moment))


def is_still_falling(scores: dict[int, Score]) -> bool:
    """Whether the lowest is the last that was tried, so that a larger k may be lower yet."""
    return lowest(scores) == max(scores) >= SWEEP_K
