"""The case of the invented cells: markers, the artefact and the gradient."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from pytest import approx
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score, jaccard_score, silhouette_score
from sklearn.preprocessing import scale

from tests.asking import asked
from tests.helpers import Learner, Run, dataset, refusal, run_json
from tutor.core.errors import InputError
from tutor.data.builtin import built_in
from tutor.draw.canvas import Canvas
from tutor.draw.panes import draw_pane
from tutor.draw.wrap import wrap
from tutor.study.tasks import mark, written

CELLS = built_in("invented-cells")
MEASURES = "bill_length_mm,bill_depth_mm,flipper_length_mm,body_mass_g"
PAIRS = [f"{a},{b}" for a, b in combinations(range(1, 8), 2)]


def fits(sentence):
    return len(wrap(((sentence, 0),), 78)) <= 2


def test_the_clusters_are_scikit_learns():
    theirs = KMeans(7, n_init=20, random_state=0).fit_predict(scale(CELLS.points))
    run = Run("markers", CELLS)
    assert adjusted_rand_score(theirs, run.labels) > 0.97
    assert run.silhouette == approx(silhouette_score(scale(CELLS.points), run.labels))
    assert all(map(fits, run.sentences))


def test_a_marker_by_hand():
    run = Run("markers", [(8, 17), (10, 15), (4, 21), (4, 23), (2, 21), (2, 23)], k=2)
    assert "deviation 3, so z = (9 − 5)/3 = 4/3" in " ".join(run.sentences)
    assert sorted(zip(run.markers, run.heights, strict=True)) == [
        ("c0", approx(4 / 3)),
        ("c1", approx(2 / 3)),
    ]


def test_scaling_first_changes_nothing():
    assert Run("markers", CELLS.standardised).sentences == Run("markers", CELLS).sentences


def test_penguins_have_their_published_inertia(reference):
    result = run_json("markers", reference / "penguins.csv", "--k", 3, "--columns", MEASURES)
    sizes = np.bincount([label for label in result["labels"] if label is not None])
    assert 4 * 342 - sizes @ np.square(result["z"]).sum(axis=1) == approx(379.3925, abs=1e-3)


def test_the_evidence_finds_what_was_planted():
    markers, run = Run("markers", CELLS).markers, Run("artefact", CELLS)
    assert [markers[cluster - 1] for cluster in run.artefacts] == ["Cuvo"]
    (pair,) = Run("border", CELLS).gradients
    assert {markers[cluster - 1] for cluster in pair} == {"Fenn", "Jova"}


def test_neither_markers_nor_batch_counts_alone_give_the_artefact_away():
    profile, run = Run("markers", CELLS), Run("artefact", CELLS)
    artefact, decoy = (profile.markers.index(gene) for gene in ("Cuvo", "Lumo"))
    assert len(set(profile.markers)) == 7 and CELLS.truth is None
    assert profile.heights.min() < profile.heights[artefact] < profile.heights.max()
    assert run.batch_shares[decoy].max() == approx(run.batch_shares[artefact].max(), abs=0.03)


def test_the_verdict_follows_the_evidence():
    shuffled = tuple(np.random.RandomState(0).permutation(CELLS.traits["batch"]).tolist())
    data = replace(CELLS, traits={**CELLS.traits, "batch": shuffled})
    assert Run("artefact", data).artefacts == []


def test_overlap_is_the_jaccard_index_with_a_fresh_clustering():
    run = Run("artefact", CELLS)
    rows = np.flatnonzero(np.array(CELLS.traits["donor"]) == "D1")
    afresh = Run("markers", CELLS.rows(rows)).labels
    for cluster in range(7):
        best = max(jaccard_score(run.labels[rows] == cluster, afresh == c) for c in range(7))
        assert run.overlaps[cluster, 0] == approx(best)


def test_a_border_by_hand():
    even = Run("border", list(range(12)), k=2)
    assert (even.counts, even.fullness) == ([2, 2, 2], 1)
    assert Run("border", [0, 1, 2, 10, 11, 12], k=2).counts == [3, 0, 3]


def test_every_accusation_is_answered_and_nothing_is_said_before_it():
    runs = [Run("artefact", CELLS, cluster=c, accused="yes") for c in range(1, 8)]
    runs += [Run("border", CELLS, pair=pair, accused="yes") for pair in PAIRS]
    assert sum(run.sentences[-1].startswith("Found it") for run in runs) == 2
    for run in runs:
        assert all(map(fits, run.sentences))
        before = " ".join(run.sentences[:-1])
        assert not any(word in before for word in ("artefact", "gradient", "dip", "Found"))


def test_accusing_by_keyboard():
    learner = Learner("naming/find-artefact").press("right", "y")
    assert "Not this one. It follows donor D3" in learner.words
    assert "Found it" not in learner.press("right", "right", "right").words
    assert "Found it" in learner.press("y").words
    learner = Learner("naming/find-gradient").type("7,4").press("enter")
    assert "Found it" not in learner.words and "Found it" in learner.press("y").words


def test_only_the_right_accusation_is_a_catch():
    for method, dial, values, right in (
        ("artefact", "cluster", range(1, 8), 5),
        ("border", "pair", PAIRS, "4,7"),
    ):
        for value in values:
            assert Run(method, CELLS, **{dial: value}).caught is None
            assert Run(method, CELLS, **{dial: value}, accused="yes").caught == (value == right)


def test_looking_at_the_culprit_does_not_solve_a_challenge():
    learner = Learner("naming/find-artefact").press(*["right"] * 4, "end")
    assert "Solved" not in learner.words and "Solved" in learner.press("y").words
    learner = Learner("naming/find-gradient").type("4,7").press("enter")
    assert "Solved" not in learner.words and "Solved" in learner.press("y").words


def test_the_words_give_the_evidence_and_no_verdict():
    runs = [Run("artefact", CELLS, cluster=c) for c in range(1, 8)]
    runs += [Run("border", CELLS, pair=pair) for pair in PAIRS]
    said = " ".join(
        tell(run.end.at(index))
        for run in runs
        for index in range(len(run.steps))
        for tell in run.method.told.values()
    )
    assert not any(word in said for word in ("artefact", "gradient", "dip"))
    assert "for D1, 5%, 28% and 4%; for D2, 4%, 32% and 4%" in said
    assert "3 with 6" in said and "4 with 7" in said and "hold 30, 28 and 31" in said


ODD = [
    [[1]],
    [[1, 2], [3, 4]],
    [[1, 2, 3, 4], [3, 4, 0, 1]],
    [[2, 2, 2]] * 5,
    [[1.7e9 + x, 0.1] for x in (0, 1, 2, 10, 11, 12)],
    [[1e-12 * x] for x in (0, 0, 0, 8, 10, 12)],
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rows", ODD)
@pytest.mark.parametrize("method", ["markers", "artefact", "border"])
def test_degenerate_data(method, rows):
    traits = {"donor": tuple("aabbbc"[: len(rows)]), "batch": tuple("xyxyxx"[: len(rows)])}
    data = replace(dataset(rows), traits=traits)
    if method == "border" and len(np.unique(rows, axis=0)) == 1:
        with pytest.raises(InputError, match="two clusters"):
            Run(method, data)
        return
    run = Run(method, data, accused="yes")
    for index, step in enumerate(run.steps):
        canvas = Canvas(60, 14)
        for pane in run.method.panes.values():
            draw_pane(canvas, pane(replace(run.end, index=index, state=step.state)), np.arange(9))
            assert "nan" not in step.tell() + canvas.text()
        moment = run.end.at(index)
        assert not any("nan" in tell(moment) for tell in run.method.told.values())
        for decision in run.method.asks(moment):
            assert mark(decision, written(decision.answers[0])).is_right


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("artefact blobs", "needs donor and batch"),
        ("artefact invented-cells --cluster 8", "no cluster 8"),
        ("border invented-cells --pair 2,2", "two clusters"),
        ("border invented-cells --pair 2,9", "no cluster 9"),
    ],
)
def test_refusals(words, reason):
    assert reason in refusal("run", *words.split())


def test_the_size_limit():
    with pytest.raises(InputError, match="up to 20,000 rows"):
        Run("markers", np.zeros((20_001, 1)))


def test_the_artefact_lab_asks_for_the_sums_behind_its_tables():
    decisions = asked(Run("artefact", CELLS, cluster=2))
    assert decisions["fair-share"].answers == [approx(68 * 126 / 472)]
    assert decisions["share-of-sample"].answers == [approx(50 / 108)]
    overlap = asked(Run("artefact", CELLS, cluster=4))["cluster-overlap"]
    assert overlap.answers == [approx(21 / 22)] and mark(overlap, "0.95").is_right


@pytest.mark.parametrize(("pair", "middle"), [("3,6", "under half"), ("4,7", "half of that or")])
def test_the_border_lab_asks_where_the_cut_is_and_how_full(pair, middle):
    decisions = asked(Run("border", CELLS, pair=pair))
    assert decisions["side-of-cut"].answers == [f"cluster {pair[-1]}"]
    assert decisions["middle-zone"].answers[0].startswith(middle)


def test_a_goal_is_not_marked_wrong_until_there_is_an_accusation():
    learner = Learner("naming/find-gradient")
    assert "? accuse the gradient" in learner.text
    assert "✗ accuse the gradient" in learner.press("y").text
