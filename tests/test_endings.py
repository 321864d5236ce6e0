"""Every way in which a sitting on a real pseudo-terminal can stop, or be put aside."""

import os
import re
import shlex
import signal
import subprocess
import sys

import psutil
import pytest

from tests.terminal import TUTOR, Terminal, is_gone, tiny_course
from tutor.study.progress import Progress
from tutor.study.store import Store


@pytest.fixture
def lesson(tmp_path):
    return [*TUTOR, "lesson", "tiny", *map(str, tiny_course(tmp_path))]


def answer_the_second_page(terminal):
    terminal.shows("page 1/")
    terminal.send("n1")
    terminal.shows("Graded 2.")


@pytest.mark.parametrize("way", ["q", "ctrl+c", signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_leaving_restores_the_terminal_and_keeps_progress(lesson, home, way):
    with Terminal(lesson) as terminal:
        answer_the_second_page(terminal)
        (terminal.send if isinstance(way, str) else terminal.child.kill)(way)
        assert terminal.exit_status() == 0 and terminal.is_restored
        # The mouse stays free to select text, and a dropped link leaves no reports switched on.
        assert not re.search(rb"\x1b\[(\?10[01]\dh|\?2048|>\d+u)", terminal.output)
    assert Progress(Store(home)).has("tiny/q2", "right")


@pytest.mark.parametrize(
    "shell", ["exec {}", "trap '' HUP; exec {}", "trap '' HUP; {}; :"], ids=["hup", "nohup", "none"]
)
def test_a_dropped_link_ends_it_and_the_next_start_resumes(lesson, shell):
    with Terminal(["sh", "-c", shell.format(shlex.join(lesson))]) as terminal:
        answer_the_second_page(terminal)
        tutor = [terminal.process, *terminal.process.children()][-1]
        terminal.hang_up()
        terminal.wait_until(lambda: is_gone(tutor))
    with Terminal(lesson) as terminal:
        terminal.wait_for("page 2/.*Graded 2")


def test_a_dropped_link_ends_plain_mode_without_a_fault(lesson, home):
    with Terminal(["sh", "-c", f"trap '' HUP; exec {shlex.join(lesson)} --plain"]) as terminal:
        terminal.shows("Pick one.")
        terminal.hang_up()
        assert terminal.exit_status() == 0
    assert not list(home.glob("*.log"))


@pytest.mark.parametrize(
    ("shell", "typed"),
    [
        ("TERM=dumb {}", "1\n\x04"),
        ("{} | cat", "1\n\x04"),
        ("echo 1 | {}", ""),
    ],
)
def test_without_a_full_terminal_it_is_plain_and_ends_with_its_input(lesson, shell, typed):
    with Terminal(["sh", "-c", shell.format(shlex.join(lesson))]) as terminal:
        terminal.shows("Pick one.")
        terminal.send(typed)
        assert terminal.exit_status() == 0
        assert b"Graded 1." in terminal.output and b"\x1b" not in terminal.output


def test_closed_streams_are_taken_as_empty(lesson):
    with Terminal(["sh", "-c", f"{shlex.join(lesson)} <&- >&-"]) as terminal:
        assert (terminal.exit_status(), terminal.output) == (0, b"")


def test_a_closed_pipe_is_quiet(lesson):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(lesson, input=b"n\n", stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(not psutil.LINUX, reason="needs /dev/full")
def test_output_to_a_full_disk_is_one_message(lesson):
    with Terminal(["sh", "-c", f"{shlex.join(lesson)} >/dev/full"]) as terminal:
        assert terminal.exit_status() == 2
        assert terminal.output.count(b"\n") == 1 and b"No space left" in terminal.output


SABOTAGE = """
import pkgutil, sys, time
from tutor.__main__ import main
owner, name = pkgutil.resolve_name(sys.argv.pop(1)), sys.argv.pop(1)
assert hasattr(owner, name)
def fail(*_):
    time.sleep(0.1)  # longer than a key waits for a run
    raise ZeroDivisionError("planted")
setattr(owner, name, fail)
main()
"""


@pytest.mark.parametrize(
    "broken",
    [
        "tutor.session.session:Session press",
        "tutor.labs.runner run_track",
        "tutor.ui.surface:Surface render_lines",
        "tutor.ui.keystrokes:Keystrokes feed",
    ],
    ids=["a key", "background work", "painting", "reading keys"],
)
def test_a_fault_restores_the_terminal_and_leaves_a_log(home, broken):
    with Terminal(
        [sys.executable, "-c", SABOTAGE, *broken.split(), "lesson", "dbscan"]
    ) as terminal:
        terminal.wait_until(lambda: b"\x1b[?25l" in terminal.output)
        if broken.endswith(("press", "feed")):
            terminal.send("x")
        assert terminal.exit_status() == 1, (terminal.child.signalstatus, terminal.output[-500:])
        assert terminal.is_restored
        (log,) = home.glob("crash-*.log")
        message = terminal.output.rpartition(b"\x1b[?25h")[2].decode()
        assert str(log) in message and len(message.splitlines()) == 2
        assert b"Traceback" not in terminal.output and "planted" in log.read_text("utf-8")


def test_ctrl_z_gives_the_shell_back_and_fg_redraws(lesson):
    with Terminal(["bash", "--norc", "--noediting", "+o", "history"], PS1="ready> ") as terminal:
        terminal.send(shlex.join(lesson) + "\n")
        answer_the_second_page(terminal)
        before, (tutor,) = terminal.text, terminal.process.children()
        for commands in "fg\n", "bg; sleep 0.3; fg\n":
            terminal.send("ctrl+z")
            terminal.wait_for("Stopped.*ready>")
            assert terminal.is_restored
            terminal.screen.reset()
            terminal.send(commands)
            terminal.shows(before)
        terminal.send("n")
        terminal.shows("page 3/")
        terminal.send("ctrl+z")
        terminal.wait_for("Stopped.*ready>")
        terminal.hang_up()
        terminal.wait_until(lambda: is_gone(tutor))


def test_it_goes_on_where_no_shell_could_bring_it_back(lesson):
    """As under `ssh -t HOST cluster-tutor`. A stop from outside is survived too."""
    with Terminal(lesson) as terminal:
        answer_the_second_page(terminal)
        before = terminal.text
        for interrupt in (
            lambda: terminal.send("ctrl+z"),
            lambda: (terminal.process.suspend(), terminal.process.resume()),
        ):
            terminal.screen.reset()
            terminal.output = b""
            interrupt()
            terminal.wait_until(lambda: b"\x1b[?1049h" in terminal.output)
            terminal.shows(before)
        terminal.send("q")
        assert terminal.exit_status() == 0 and terminal.is_restored
