"""Timing keys on a pseudo-terminal."""

import time
from collections import Counter, defaultdict

import numpy as np

from tests.benchmarks.common import ONE_THREAD
from tests.terminal import Terminal

SIZE = 140, 40
FRAME_MS = 16
# Output this close together is one frame.
FRAME_GAP = 0.002
REPEAT_RATE = 30


def terminal(words, **env):
    return Terminal(words, SIZE, **ONE_THREAD, **env)


def press(on, key, quiet, patience=30):
    """Milliseconds to the end of the first frame and of the last, and the bytes. None if mute."""
    sent = on.send(key)
    first, size = on.listen(patience, FRAME_GAP)
    if first is None:
        return None
    last, more = on.listen(quiet, quiet)
    return 1000 * (first - sent), 1000 * ((last or first) - sent), size + more


class Clock:
    """For each kind of key, and each press of it: the time to its first frame and to its last."""

    def __init__(self):
        self.times, self._pressed = defaultdict(dict), Counter()

    def press(self, on, kind, keys, where="", quiet=0.04):
        for key in keys:
            # A dial at its end sends nothing.
            first, last, _ = press(on, key, quiet, patience=0.25) or (None, None, 0)
            self.note(kind, f"{where} {key}".strip(), first, last)

    def note(self, kind, place, first, last):
        """A press is known by its place and its count there, which are the same in every pass."""
        self._pressed[kind, place] += 1
        if kind and first is not None:
            self.times[kind][place, self._pressed[kind, place]] = first, last


def time_to(words, pattern, **env):
    def once():
        with terminal(words, **env) as on:
            return 1000 * (on.wait_for(pattern, quiet=0.6) - on.began)

    return float(np.median([once() for _ in range(5)]))


def hold(on, key, seconds):
    """Frames a second, and how far the screen is behind at the end: directly, and at 1 Mbit/s."""
    began, frames = time.perf_counter(), []

    def listen(until):
        while (left := until - time.perf_counter()) > 0:
            if (frame := on.listen(left, FRAME_GAP))[0]:
                frames.append(frame)

    for count in range(seconds * REPEAT_RATE):
        sent = on.send(key)
        listen(began + (count + 1) / REPEAT_RATE)
    listen(time.perf_counter() + 1)
    through = began
    for arrived, size in frames:  # a slow link delivers each frame after the one before
        through = max(through, arrived) + size * 8 / 1e6
    during = sum(arrived <= began + seconds for arrived, _ in frames)
    return during / seconds, 1000 * (frames[-1][0] - sent), 1000 * (through - sent)
