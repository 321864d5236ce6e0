"""Long runs go on behind the keys. A gate, not a clock, decides how far each has come."""

import gc
import threading
import weakref
from dataclasses import dataclass, replace

import numpy as np
import pytest

from tests.helpers import Learner, dataset, setup_of
from tutor.core.cached import cached_property
from tutor.core.dial import Dial, whole
from tutor.core.marks import Listing
from tutor.core.method import Method
from tutor.core.step import Step
from tutor.core.work import Cancelled, Job, paced, pulse, right_of_way
from tutor.labs.setup import BUILT_IN_SHELF, Setup
from tutor.methods import find_method
from tutor.session.ahead import errands, run_errands
from tutor.session.hall import lab_hall, practice_hall
from tutor.session.practice import Practice
from tutor.study.problems import generate


@dataclass
class Count:
    done: int


class Gated:
    """A method that makes a step only when it is let to."""

    def __init__(self, streams, is_turn=False):
        self.gate, self.waiting = threading.Semaphore(0), threading.Semaphore(0)
        method = Method(
            name="count",
            title="count",
            summary="",
            steps=self.steps,
            dials=(Dial("top", "top", "", whole(1, 9), 4, range(1, 10)),),
            pseudocode={"count": "count"},
            panes={"said": lambda at: Listing("said", [f"reached {at.state.done}"])},
            usual_panes=("said",),
            facts={},
            result=(),
            streams=streams,
        )
        self.learner = Learner(Setup(method, BUILT_IN_SHELF, {}, is_turn=is_turn), patience=0)
        self.runner = self.learner.doing.lab.runner
        self.waiting.acquire()

    def steps(self, data, top):
        for done in paced(range(1, top + 1)):
            self.waiting.release()
            self.gate.acquire()
            yield Step("count", Count(done), lambda done=done: f"Counted {done} of {top}.")

    def let(self, steps, to_the_end=False):
        for step in range(steps):
            self.gate.release()
            if to_the_end and step + 1 == steps:
                self.runner.job.wait(30)
            else:
                self.waiting.acquire()
        self.learner.session.tick(0)
        return self.learner.press("pagedown").words

    def unwinds(self, job):
        self.gate.release()
        return isinstance(job.outcome.exception(30), Cancelled)


def test_a_streaming_run_is_shown_as_it_comes():
    run = Gated(streams=True)
    assert "Working." in run.learner.words and run.learner.session.wake_in
    assert "step 2/2 working ━━━━━━──────" in run.let(2) and "reached 2" in run.learner.words
    assert "Counted 4 of 4" in run.let(2, to_the_end=True)
    assert "working" not in run.learner.words and run.learner.session.wake_in is None


def test_a_run_that_is_to_be_predicted_shows_nothing_as_it_comes():
    run = Gated(streams=True, is_turn=True)
    assert "reached" not in run.let(2)
    assert "step 1/4" in run.let(2, to_the_end=True)


def test_a_job_held_inside_a_cached_property_holds_up_no_other_reader():
    inside, gate = threading.Event(), threading.Event()

    class Slow:
        @cached_property
        def value(self):
            inside.set()
            gate.wait(30)
            pulse()
            return 1

    held = Job(lambda: Slow().value, 0)
    inside.wait(30)
    with right_of_way():
        gate.set()
        reader = threading.Thread(target=lambda: Slow().value, daemon=True)
        reader.start()
        reader.join(5)
        assert not reader.is_alive()
    assert held.outcome.result(30) == 1


def test_a_job_is_held_again_once_the_wait_for_it_is_over():
    gate, passed = threading.Event(), threading.Event()

    def task():
        gate.wait(30)
        pulse()
        passed.set()

    with right_of_way():
        job = Job(task, patience=0.02)
        gate.set()
        assert not passed.wait(0.05)
        job.wait(30)
        assert passed.is_set()


def test_waiting_for_one_job_lets_no_other_run():
    ran = threading.Event()
    with right_of_way():
        other = Job(ran.set, patience=0)
        assert Job(lambda: ran.wait(0.05), patience=30).outcome.result(0) is False
    other.outcome.result(30)
    assert ran.is_set()


def test_the_way_stays_taken_until_every_thread_has_left_it():
    ran, inside, leave = threading.Event(), threading.Event(), threading.Event()

    def read_a_key():
        with right_of_way():
            inside.set()
            leave.wait(30)

    with right_of_way():
        threading.Thread(target=read_a_key, daemon=True).start()
        inside.wait(30)
        Job(ran.set, patience=0)
    assert not ran.wait(0.05)
    leave.set()
    assert ran.wait(30)


def test_a_cancelled_job_frees_its_work_without_a_collection():
    began, gate, freed = threading.Event(), threading.Event(), threading.Event()

    def task():
        work = Count(0)
        weakref.finalize(work, freed.set)
        began.set()
        gate.wait(30)
        pulse()

    gc.disable()
    try:
        job = Job(task, patience=0)
        began.wait(30)
        job.cancel()
        gate.set()
        assert freed.wait(5) and isinstance(job.outcome.exception(30), Cancelled)
    finally:
        gc.enable()


def test_on_many_rows_the_look_ahead_works_out_the_last_step():
    data = dataset(np.random.default_rng(0).random((2001, 2)))
    learner = Learner(Setup(find_method("kmeans"), {"test": lambda: data}, {"data": "test"}))
    late = learner.doing.lab.tracks[0].end.steps[-5].state
    assert "inertia" not in vars(late)
    run_errands(errands(learner.session))
    assert "inertia" in vars(late)


def test_a_step_key_stops_a_streaming_run_and_space_at_its_end_goes_on():
    run = Gated(streams=True)
    run.let(2)
    job = run.runner.job
    assert "step 1/2 stopped before the end" in run.learner.press("b").words
    assert run.unwinds(job) and run.learner.session.wake_in is None
    run.learner.press("space", "space")
    run.waiting.acquire()
    assert "step 2/2" in run.let(1)  # starting again takes nothing back
    assert "step 4/4" in run.let(3, to_the_end=True)


@pytest.mark.parametrize("key", ["escape", "?", "m"])
def test_leaving_cancels(key):
    run = Gated(streams=False)
    job = run.runner.job
    run.learner.press(key)
    assert run.unwinds(job)


def test_a_dial_cancels_the_old_run_and_shows_its_own_value_at_once():
    run = Gated(streams=False)
    job = run.runner.job
    assert "top ◂ 2 ▸" in run.learner.press("2", "enter").words
    assert job.is_cancelled and not run.runner.job.is_cancelled


def test_keys_pressed_while_waiting_apply_to_the_finished_run():
    run = Gated(streams=False)
    assert "reached" not in run.let(1)
    run.learner.press("end")
    assert "Counted 4 of 4" in run.let(3, to_the_end=True)


def test_a_fault_in_the_background_is_not_swallowed():
    with pytest.raises(ZeroDivisionError):
        Job(lambda: 1 / 0, patience=30).outcome.result(30)


@pytest.mark.parametrize("place", ["kmeans/recap", "same-points/links", "final-exam/results"])
def test_looking_ahead_changes_neither_the_screen_nor_the_progress(place):
    learner = Learner(place)
    before = learner.text, learner.session.store.load()
    run_errands(errands(learner.session))
    learner.screen.set_the_stage()
    learner.screen.rehearse()
    learner.look()
    assert (learner.text, learner.session.store.load()) == before


def test_the_look_ahead_crosses_into_the_next_chapter():
    learner = Learner("kmeans/recap")
    foreseen = learner.session.top.upcoming().page
    assert learner.press("n").session.top.page is foreseen
    assert learner.session.top.index == 0


def test_a_screen_saves_the_place_after_the_frame_and_before_any_later_answer():
    learner = Learner("kmeans/welcome", patience=30)
    store = learner.press("n").session.store
    assert store.load() == [] and "not saved" not in learner.text
    learner.session.progress.record("right", "kmeans/stuck")
    assert [event.kind for event in store.load()] == ["seen", "seen", "right"]


def test_every_pane_that_had_room_is_worked_out_with_the_run():
    learner = Learner(setup_of("kmeans"), size=(140, 40), patience=30)
    lab = learner.doing.lab
    usual = lab.on_show
    learner.press("v", "v", "right")
    assert set(usual) < set(lab.on_show)


def lab_with_a_slow_pane(gate, waited):
    def slow(at):
        waited.append(threading.current_thread())
        gate.wait(5)
        return Listing("slow", ["worked out"])

    kmeans = find_method("kmeans")
    panes = {"points": kmeans.panes["points"], "slow": slow}
    method = replace(kmeans, panes=panes, usual_panes=("points",))
    learner = Learner(Setup(method, BUILT_IN_SHELF, {}), patience=0.02)
    while learner.doing.lab.runner.job:
        learner.session.tick(0)
    return learner


def test_a_pane_that_was_not_ready_holds_up_no_key_while_its_run_lingers(monkeypatch):
    monkeypatch.setattr("tutor.labs.runner.LINGER_SECONDS", 30)
    gate, waited = threading.Event(), []
    learner = lab_with_a_slow_pane(gate, waited)
    assert "Working." in learner.press("space", "r").text
    gate.set()
    assert threading.current_thread() not in waited


def test_a_slow_pane_that_comes_into_view_holds_up_no_key():
    gate = threading.Event()
    learner = lab_with_a_slow_pane(gate, [])
    session = learner.session
    assert "Working." in learner.press("space").text and session.wake_in
    gate.set()
    while session.wake_in:
        session.tick(0)
    assert "worked out" in learner.press("b").text


def test_the_look_ahead_makes_the_problem_that_comes_next():
    learner = Learner(lambda session: Practice(session, ["silhouette"], 5))
    run_errands(errands(learner.session))
    made = generate.cache_info().misses
    assert "seed 6" in learner.press("n").text
    assert generate.cache_info().misses == made


def test_behind_a_free_lab_the_menu_and_search_are_made_ready():
    session = Learner(setup_of("kmeans")).session
    run_errands(errands(session))
    assert {"course", "search", "progress"} <= vars(session).keys()


def test_a_lab_from_a_menu_opens_without_waiting_for_a_refusal(monkeypatch):
    learner, waits = Learner(lab_hall, patience=0), []
    monkeypatch.setattr(Job, "wait", lambda job, seconds: waits.append(seconds))
    with right_of_way():
        assert "Free lab ›" in learner.press("enter").text
    assert waits == []


def test_the_look_ahead_makes_the_first_problem_behind_a_door_and_every_example():
    learner = Learner(practice_hall).press("down")
    run_errands(errands(learner.session))
    made = generate.cache_info().misses
    learner.press("right", "right", "left", "left", "enter")
    assert isinstance(learner.session.top, Practice) and generate.cache_info().misses == made
