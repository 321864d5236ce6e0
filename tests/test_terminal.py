"""The real command, on a real pseudo-terminal: its keys, and what it draws."""

import gc
import inspect
import re
from contextlib import suppress

import psutil
import pytest
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from tests.helpers import Learner, setup_of
from tests.terminal import TUTOR, Terminal, tiny_course
from tutor.study.progress import Progress
from tutor.study.store import Store
from tutor.ui.driver import _messages
from tutor.ui.keystrokes import LATE, Keystrokes

SIX_POINTS = (*TUTOR, "lab", "kmeans", "six-points", "--init", "2,1;9,9")
DRILL = (*TUTOR, "practice", "euclidean-distance", "--seed", "1")
STRAY = (
    b"\xe4",
    b"\xff\xfe\x00\x80",
    b"\x1b[M q2",  # an old kind of click
    b"\x1b[M \xe4\xff",
    b"\x1b[<0;2;2M\x1b[<0;2;2m\x1b[<64;2;2M",
    b"\x1b[32;2;2M",
    b"\x1b[?62;22c",  # answers to another program's questions
    b"\x1b]11;rgb:2222/2222/2222\x1b\\",
    b"\x1b[2:2A\x1b[99999999999u\x1b[" + b"2;" * 40 + b"x",
    b"\x1b[O\x1b[I",
    b"\x1b[200~2\rq\x1b[201~",
)


def test_stray_bytes_are_ignored_and_keys_still_work(tmp_path, home):
    with Terminal([*TUTOR, "lesson", "tiny", *tiny_course(tmp_path, len(STRAY) + 1)]) as terminal:
        terminal.shows("page 1/")
        for page, stray in enumerate(STRAY, 2):
            terminal.send(stray + b"n")
            terminal.shows(f"page {page}/")
    assert {event.kind for event in Store(home).load()} == {"seen"}


def test_keys_are_the_same_wherever_the_link_splits_them():
    typed = b"a" + b"".join(STRAY) + "é\x1b[A\x1bOB\x1b[3~\x1b[[A\x1bn".encode()
    whole = Keystrokes().feed(typed)
    assert whole[-7:] == ["é", "\x1b[A", "\x1bOB", "\x1b[3~", "\x1b[[A", "\x1b", "n"]
    for cut in range(1, len(typed)):
        keys = Keystrokes()
        assert keys.feed(typed[:cut]) + keys.feed(typed[cut:]) == whole
        assert keys.patience is None


def test_an_escape_is_passed_on_once_and_a_lost_sequence_traps_nothing():
    keys = Keystrokes()
    for tail, strokes in (b"[3~", [f"{LATE}\x1b[3~"]), (b"O", ["O"]), (b"[\r", ["[", "\r"]):
        assert (keys.feed(b"\x1b"), keys.give_up(), keys.feed(tail)) == ([], ["\x1b"], strokes)
    assert keys.feed(b"\x1b[200~never ends") + keys.give_up() + keys.feed(b"q") == ["q"]


def test_a_split_arrow_in_a_lab_keeps_the_step_and_turns_the_dial():
    twin = Learner(setup_of("dbscan"), (80, 24)).press("space", "space")
    with Terminal([*TUTOR, "lab", "dbscan"]) as terminal:
        terminal.shows("step 1/")
        terminal.send("  \x1b")
        terminal.shows("Back to free lab")
        terminal.send("[C")
        terminal.shows(twin.press("right").text)


def test_a_split_arrow_keeps_a_half_typed_answer():
    with Terminal(DRILL) as terminal:
        terminal.shows("Euclidean")
        terminal.send("\r987")
        terminal.shows("esc cancel")
        terminal.send("escape")
        terminal.wait_until(lambda: "esc cancel" not in terminal.text)
        terminal.send("[D6\x1b[")
        terminal.shows("9876")
        terminal.listen(0.3, 0.3)
        terminal.send("D5")
        terminal.shows("98765")


def test_a_split_arrow_keeps_a_review(tmp_path, home):
    Store(home).save(*((1000.0, "wrong", f"tiny/q{number}", "That") for number in (1, 2, 3)))
    with Terminal([*TUTOR, "review", *tiny_course(tmp_path)]) as terminal:
        terminal.shows("1/3")
        terminal.send("1n")
        terminal.shows("2/3")
        before = terminal.text
        terminal.send("escape")
        terminal.shows("Back to review")
        terminal.send("[3~")  # Delete, whose digit could pass for an answer
        terminal.shows(before)
    progress = Progress(Store(home))
    assert sum(len(progress.history(f"tiny/q{number}")) for number in (1, 2, 3)) == 4


def test_every_size_is_drawn_as_the_window_changes_whatever_columns_says():
    twin = Learner("dbscan/stepper", (80, 24))
    with Terminal([*TUTOR, "lesson", "dbscan"], COLUMNS=100, LINES=50) as terminal:
        terminal.shows(twin.text)
        for size in (80, 23), (73, 41), (60, 20), (40, 12), (250, 70):
            terminal.resize(*size)
            twin.screen.size = size
            terminal.shows(twin.press("x").text)


def test_resizes_to_nothing_while_playing_keep_the_step():
    twin = Learner(setup_of("dbscan"), (80, 24))
    with Terminal([*TUTOR, "lab", "dbscan"]) as terminal:
        terminal.shows("step 1/")
        terminal.send("---a")
        for size in (80, 1), (1, 1), (4, 24), (80, 24), (1, 1):
            terminal.resize(*size)
            terminal.listen(0.2, 0)
        terminal.resize(80, 24)
        terminal.shows("a pause")
        terminal.send("a")
        terminal.shows("a play")
        step = int(re.search(r"step (\d+)/", terminal.text)[1])
        terminal.shows(twin.press(*["space"] * (step - 1)).text)
        terminal.resize(1, 1)  # and back before the tutor can notice
        terminal.resize(80, 24)
        terminal.shows(twin.text)
        terminal.screen.reset()
        terminal.send("ctrl+l")
        terminal.shows(twin.text)
        assert step > 1


@pytest.mark.parametrize("env", [{}, {"COLORTERM": None}, {"TERM": "linux"}, {"NO_COLOR": 1}])
def test_changed_cells_look_just_as_a_whole_repaint_does(env):
    def looks(terminal):
        assert terminal.text
        rows = [[terminal.screen.buffer[y][x] for x in range(80)] for y in range(24)]
        # A blank may join the run before it, in a colour that cannot be seen.
        return [[c if c.data != " " else (c.bg, c.reverse, c.underscore) for c in r] for r in rows]

    with Terminal([*TUTOR, "lesson", "kmeans"], **env) as terminal:
        for page in range(1, 5):
            terminal.shows(f"page {page}/")
            terminal.send("n")
        terminal.shows("page 5/")
        terminal.listen(0.3, 0.3)
        patched, text = looks(terminal), terminal.text
        terminal.screen.reset()
        terminal.send("ctrl+l")
        terminal.shows(text)
        assert looks(terminal) == patched


def test_only_changed_cells_are_sent_and_the_cursor_rests_on_the_focus():
    twin = Learner("dbscan/stepper", (80, 24))
    with Terminal([*TUTOR, "lesson", "dbscan"]) as terminal:
        terminal.shows(twin.text)
        sizes, cursor = [], terminal.screen.cursor
        for key in ("z", "space", "space", "i", "right", "z", "?", "?", "n", "n", "2", "n", "b"):
            before = len(terminal.output)
            terminal.send(key)
            terminal.shows(twin.press(key).text)
            terminal.wait_until(lambda: (cursor.x, cursor.y) == twin.screen.cursor)
            sizes.append(len(terminal.output) - before)
        assert sorted(sizes)[2] < 2000  # a whole screen is about 8000


def test_the_cursor_follows_the_marked_row(tmp_path):
    with Terminal([*TUTOR, "lesson", "tiny", *tiny_course(tmp_path)]) as terminal:
        for option in "This", "That", "This":
            terminal.wait_until(
                lambda option=option: re.search(
                    f"▸.*{option}", terminal.text.splitlines()[terminal.screen.cursor.y]
                )
            )
            terminal.send("down")


def test_markup_in_a_lesson_or_an_answer_is_shown_as_typed(tmp_path):
    text = "labels[i] and [/ and [bold]x[/bold] and :smile:"
    with Terminal([*TUTOR, "lesson", "tiny", *tiny_course(tmp_path, text=text)]) as terminal:
        terminal.shows(text)
    with Terminal(DRILL) as terminal:
        terminal.shows("Euclidean")
        terminal.send("\r1[/ labels[i]\x1b[200~\x1b]0;title\x07\x1b[201~\r")
        terminal.shows("1[/ labels[i]")
        terminal.send("ctrl+c")
        assert terminal.exit_status() == 0 and b"\x1b]" not in terminal.output


@pytest.mark.parametrize("mode", ["--screen", "--plain"])
def test_control_codes_in_a_file_never_reach_the_terminal(table, mode):
    rows = "".join(f"{n},{n * n % 7},{n % 3}\n" for n in range(12))
    path = table("labels[i],[/,x\x1b]0;title\x07\x9b2J\n" + rows)
    with Terminal([*TUTOR, "explore", path, mode], (120, 50)) as terminal:
        terminal.shows("labels[i]")
        terminal.shows("[/")
        terminal.shows("title")
        assert not re.search(b"\x1b]|\x07|\xc2\x9b", terminal.output)


def styles_sent(terminal):
    """Each code of each style, with a colour of several numbers cut to its first two."""
    styles = b";".join(re.findall(rb"\x1b\[([\d;]*)m", terminal.output)).decode()
    found = re.findall(r"([34]8;5);\d+|([34]8;2)(?:;\d+){3}|(\d+)", styles)
    return {"".join(code) for code in found}


NO_COLOUR = {"0", "1", "2", "3", "4", "7", "39", "49"}
SIXTEEN = {str(base + colour) for base in (30, 40, 90, 100) for colour in range(8)}


@pytest.mark.parametrize(
    ("env", "flags", "colours"),
    [
        ({"NO_COLOR": "1"}, [], set()),
        ({"TERM": "xterm", "COLORTERM": None}, [], SIXTEEN),
        ({"TERM": "xterm-16color", "COLORTERM": "1"}, ["--theme", "light"], SIXTEEN),
        ({"TERM": "screen-256color-bce", "COLORTERM": None}, [], {"38;5", "48;5"}),
    ],
)
def test_only_the_colours_that_the_terminal_has_are_sent(env, flags, colours):
    with Terminal([*SIX_POINTS, *flags], **env) as terminal:
        terminal.shows("step 1/")
        terminal.send("end")
        terminal.shows("Done")
        assert "●" in terminal.text and "▲" in terminal.text
        sent = styles_sent(terminal) - NO_COLOUR
        assert sent <= colours and bool(sent) == bool(colours)


@pytest.mark.parametrize(
    "env",
    [
        {"TERM": "linux", "COLORTERM": None},
        {"LC_ALL": None, "LC_CTYPE": None, "LANG": "C"},
        {"LC_ALL": "en_US.ISO-8859-1"},
        {"RUNEWIDTH_EASTASIAN": "1"},
    ],
)
def test_a_limited_terminal_gets_only_ascii(env):
    with Terminal([*TUTOR, "lab", "gmm"], **env) as terminal:
        terminal.shows("step 1/")
        terminal.send("  ")
        terminal.shows("step 3/")
        terminal.send("?")
        terminal.shows("Help")
        terminal.send("q")
        assert terminal.exit_status() == 0 and terminal.output.isascii()


def comes_to_rest(terminal):
    """Wait for a spell in which no byte is sent and no thread so much as wakes."""

    def activity():
        threads = terminal.process.threads()
        wakes = [psutil.Process(each.id).num_ctx_switches() for each in threads]
        return len(terminal.output), threads, wakes

    def is_at_rest():
        with suppress(psutil.NoSuchProcess):  # a job has just ended
            before = activity()
            terminal.listen(0.7, 0.05)
            return activity() == before

    terminal.wait_until(is_at_rest)


linux_only = pytest.mark.skipif(not psutil.LINUX, reason="counts each thread's wakings")


@linux_only
def test_it_rests_after_playing_and_with_a_line_open():
    with Terminal(SIX_POINTS) as terminal:
        terminal.shows("step 1/10")
        terminal.send("a+++")
        terminal.shows("a replay")
        comes_to_rest(terminal)
        terminal.send("j1")
        terminal.shows("esc cancel")
        comes_to_rest(terminal)


@linux_only
def test_it_rests_after_work_in_the_background(table):
    rows = "".join(f"{n * 37 % 1009},{n * n % 997}\n" for n in range(5000))
    with Terminal([*TUTOR, "lab", "kmeans", table("a,b\n" + rows), "--k", "8"]) as terminal:
        terminal.wait_for(r"step \d")
        comes_to_rest(terminal)
        terminal.send("end")
        terminal.shows("Done")


def test_with_animations_off_each_frame_is_a_whole_step():
    twin = Learner(setup_of("kmeans", data="six-points", init="2,1;9,9"), (80, 24))
    plots = [twin.text.splitlines()[1:15]]
    plots += [twin.press("space").text.splitlines()[1:15] for _ in range(9)]
    with Terminal(SIX_POINTS, TEXTUAL_ANIMATIONS="none") as terminal:
        terminal.shows("step 1/10")
        terminal.send("+a")
        frames = []
        terminal.wait_until(lambda: frames.append(terminal.text) or "a replay" in frames[-1])
    # A frame that was caught half sent has rows of two steps, but still none of a glide.
    rows = {row for plot in plots for row in plot}
    strays = {row for frame in frames for row in frame.splitlines()[1:15]} - rows
    assert len(strays) <= 1 < len(set(frames))


def test_settings_are_remembered_across_starts(tmp_path):
    words = [*TUTOR, "lesson", "tiny", *tiny_course(tmp_path)]
    with Terminal(words) as terminal:
        terminal.shows("page 1/")
        for key in (",", "left", "down", "left", "down", "left", "q"):
            terminal.send(key)
        assert terminal.exit_status() == 0
    with Terminal(words) as terminal:
        terminal.shows("page 1/")
        assert terminal.output.isascii() and styles_sent(terminal) <= NO_COLOUR
        for key in (",", "up", "right", "q"):
            terminal.send(key)
        assert terminal.exit_status() == 0
    with Terminal(words) as terminal:
        terminal.shows("Plain mode")
        assert b"\x1b" not in terminal.output


def test_a_repeated_key_leaves_no_parsers_behind():
    def parsers():
        return sum(type(each) is XTermParser for each in gc.get_objects())

    first, before = _messages("\x1b[C"), parsers()
    again = [message for _ in range(50) for message in _messages("\x1b[C")]
    assert {message.key for message in again} == {"right"} and again[0] is not first[0]
    assert parsers() <= before


def test_the_private_parts_of_textual_are_as_we_use_them():
    def parameters(function):
        return list(inspect.signature(function).parameters)[1:]

    assert parameters(App._display) == ["screen", "renderable"]
    assert parameters(App._handle_exception) == ["error"]
    starting = inspect.getsource(LinuxDriver.start_application_mode)
    for used in ("WriterThread(self._file)", "self._run_input_thread", "self._get_terminal_size()"):
        assert used in starting
    assert "send_size_event()\n\n        self.write" in starting, "this redraws after fg"
    assert "self._key_thread.join()" in inspect.getsource(LinuxDriver.disable_input)
    assert "self.disable_input()" in inspect.getsource(LinuxDriver.stop_application_mode)
    for name in ("_loop", "_app"):
        assert f"self.{name} =" in inspect.getsource(LinuxDriver.__base__.__init__)
    assert [message.key for message in XTermParser().feed("\x1b[A")] == ["up"]
    assert list(XTermParser().feed("\x1b[?62;22c")) == []
