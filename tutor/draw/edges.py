"""A graph's edges, in braille dots. Hundreds change ink at each step: too many for plotext."""

import numpy as np

from tutor.core.arrays import Floats, Ints, restyled
from tutor.core.diagrams.network import Network
from tutor.draw.canvas import Canvas
from tutor.draw.ink import COLOURS, Ink
from tutor.draw.lettering import BRAILLE, DOT_BITS, is_ascii

# With no more edges than this, even the minor ones can be bright.
FEW_EDGES = 40
# With fewer cells than these to each edge, dotted ones blur into a haze; and then all into a smear.
HAZY_CELLS, SMEARED_CELLS = 16, 7


def shown_edges(canvas: Canvas, network: Network) -> Ints:
    """The focus's edges, and as many of the rest as can be told apart, the heaviest first."""
    first, second = network.ends.T
    links, most = np.flatnonzero(first != second), max(canvas.codes.size // SMEARED_CELLS, 100)
    if network.focus is not None and len(links) > max(canvas.codes.size // HAZY_CELLS, FEW_EDGES):
        is_inner = network.groups[first] == network.groups[second]
        links = links[(is_inner | (first == network.focus) | (second == network.focus))[links]]
    if len(links) <= most:
        return links
    sample = links[:: max(len(links) // 2000, 1)]
    mixed = sample[np.random.RandomState(0).permutation(len(sample))]
    ranked = mixed[(-network.weights[mixed]).argsort(kind="stable")]
    # Each node's own heaviest edge goes first, so that no node seems cut off.
    needed = np.sort(np.unique(network.ends[ranked], return_index=True)[1] // 2)
    heaviest = np.array([*dict.fromkeys(np.r_[ranked[needed], ranked].tolist())][:most], dtype=int)
    if network.focus is None:
        return heaviest
    own = np.flatnonzero((first == network.focus) != (second == network.focus))
    return np.union1d(heaviest, own[:most])


def draw_edges(canvas: Canvas, network: Network, shown: Ints, cells: Ints, styles: Ints) -> None:
    ends = network.ends[shown]
    segments = cells[ends] * (2, 4) + np.array([0.75, 1.75])
    inner = network.groups[ends[:, 0]] == network.groups[ends[:, 1]]
    faint = np.full(len(ends), Ink.MUTED if len(network.ends) <= FEW_EDGES else Ink.FAINT)
    stroke = _ascii_stroke if is_ascii() else _stroke
    # Many edges are easier to follow as lines, if there are none inside groups to tell them from.
    is_dotted = inner.any() or len(ends) <= FEW_EDGES or is_ascii()
    stroke(canvas, segments[~inner], faint[~inner], every=2 if is_dotted else 1)
    if network.focus is None:
        labels = network.labels[ends[:, 0]]
        colours = np.where(labels < 0, Ink.MUTED, Ink.CLUSTER + restyled(labels, styles) % COLOURS)
        stroke(canvas, segments[inner], colours[inner])
        return
    own = segments[(ends == network.focus).any(axis=1)]
    if is_ascii():  # only the focus's edges are strokes, so that they stand out without colour
        stroke(canvas, segments[inner], faint[inner], every=2)
        stroke(canvas, own, np.full(len(own), Ink.ACCENT))
        return
    stroke(canvas, segments[inner], faint[inner])
    # Twice as thick, to the same end.
    across, down = np.abs(own[:, 1] - own[:, 0]).T
    beside = np.where((across < down)[:, None, None], (-1, 0), (0, -1))
    _stroke(canvas, np.concatenate([own, own + beside]), np.full(2 * len(own), Ink.ACCENT))


def _counted_out(counts: Ints) -> tuple[Ints, Ints]:
    """For lines of so many marks each: every mark's line, and its place along that line."""
    line = np.repeat(np.arange(len(counts)), counts)
    return line, np.arange(len(line)) - (counts.cumsum() - counts)[line]


def _ascii_stroke(canvas: Canvas, segments: Floats, inks: Ints, every: int = 1) -> None:
    """One character a cell, chosen by the slope of the whole line. A dotted line is all dots."""
    cells = (segments + 0.5) / (2, 4)
    starts, runs = cells[:, 0], cells[:, 1] - cells[:, 0]
    steps = np.abs(runs).max(axis=1).round().astype(int).clip(min=1)
    line, along = _counted_out(steps)
    is_drawn = along % (every if len(segments) > FEW_EDGES else 1) == 0
    line, along = line[is_drawn], along[is_drawn]
    x, y = (starts[line] + (along / steps[line])[:, None] * runs[line]).T
    across, down = runs[line].T
    kinds = [every > 1, abs(down) > 2 * abs(across), abs(down) > 0.35 * abs(across)]
    slanted = np.where(across * down > 0, ord("\\"), ord("/"))
    shallow = np.array([*b"`-_"])[(y % 1 * 3).astype(int)]
    cell = y.astype(int).clip(0, canvas.height - 1), x.astype(int).clip(0, canvas.width - 1)
    canvas.codes[cell] = np.select(kinds, [ord("."), ord("|"), slanted], shallow)
    canvas.inks[cell] = inks[line]


def _stroke(canvas: Canvas, segments: Floats, inks: Ints, every: int = 1) -> None:
    """Lines, in dot coordinates, that cover whatever was in their cells."""
    starts, runs = segments[:, 0], segments[:, 1] - segments[:, 0]
    lengths = np.abs(runs).max(axis=1).round().astype(int) // every + 1
    line, along = _counted_out(lengths)
    shares = along / (lengths[line] - 1).clip(min=1)
    x, y = (starts[line] + shares[:, None] * runs[line]).round().astype(int).T
    x, y = x.clip(0, 2 * canvas.width - 1), y.clip(0, 4 * canvas.height - 1)
    cell = y // 4, x // 2
    canvas.codes[cell], canvas.inks[cell] = BRAILLE.start, inks[line]
    np.bitwise_or.at(canvas.codes, cell, DOT_BITS[y % 4, x % 2])
