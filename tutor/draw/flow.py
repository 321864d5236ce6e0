"""A flow diagram. Each stage is a row of bars, and threads run down from one to the next.

It runs downwards because a terminal has far more columns than rows to share among the groups.
"""

import numpy as np

from tutor.core.arrays import Floats, Ints
from tutor.core.diagrams.flow import Flow, Stage, Stream
from tutor.draw.canvas import Canvas, width_of
from tutor.draw.frame import boxed
from tutor.draw.ink import Ink, symbols
from tutor.draw.lettering import BRAILLE, DOT_BITS, remembered
from tutor.draw.wrap import window

WIDEST_GAP, TALLEST_BAND = 3, 7
# A stream narrower than this many cells is dotted, so that it does not look like more than it is.
TRICKLE = 0.5


def draw_flow(canvas: Canvas, flow: Flow, styles: Ints, lit: bool) -> None:
    inside = boxed(canvas, flow.title, "groups", lit=lit)
    inside.paste(_picture(flow, inside.width, inside.height, tuple(styles.tolist())))


@remembered(32)
def _picture(flow: Flow, width: int, height: int, styles: tuple[int, ...]) -> Canvas:
    canvas = Canvas(width, height)
    counts = [str(sum(label >= 0 for label in stage.labels)) for stage in flow.stages]
    left = max(width_of(stage.name) for stage in flow.stages) + 2
    room = width - left - max(map(len, counts)) - 3
    if room < 1 or height < 1:
        return canvas
    seen = window(len(flow.stages), flow.shown - 1, (height + 1) // 2)
    band = min((height - len(seen)) // max(len(seen) - 1, 1), TALLEST_BAND)
    top = (height - len(seen) - band * (len(seen) - 1)) // 2
    most = max(len(stage.sizes) for stage in flow.stages)
    spans = [
        _spans(stage.sizes, room, max(room - most + 1, room * 3 // 4)) for stage in flow.stages
    ]
    for place, index in enumerate(seen):
        stage, y = flow.stages[index], top + place * (band + 1)
        is_latest = index == flow.shown - 1
        canvas.write(1, y, stage.name, Ink.HEADING if is_latest else Ink.MUTED)
        if index >= flow.shown:
            canvas.write(left, y, "·" * room, Ink.FAINT)
            continue
        count = counts[index]
        canvas.write(width - 1 - len(count), y, count, Ink.STRONG if is_latest else Ink.MUTED)
        labels = np.array(stage.labels)
        codes, inks = symbols(labels, np.zeros_like(labels), np.array(styles))
        _draw_bars(canvas.part(left, y, room, 1), stage, spans[index], codes, inks)
        if place:
            streams = flow.streams[index - 1]
            starts = _ends([(s.source, s.target, s.size) for s in streams], spans[index - 1])
            stops = _ends([(s.target, s.source, s.size) for s in streams], spans[index])
            _draw_threads(canvas.part(left, y - band, room, band), streams, starts, stops, inks)
    return canvas


def _spans(sizes: tuple[int, ...], room: int, filled: int) -> Ints:
    """Each bar's first cell and its width. The bars share about `filled` cells, by their sizes."""
    shares = np.array(sizes) / sum(sizes)
    if filled + len(sizes) - 1 > room:  # no gaps fit, so the shapes alone must part the bars
        filled = room
    if len(sizes) > filled:  # too many for a cell each: the smallest are lost
        edges = np.rint(np.r_[0, shares.cumsum()] * room).astype(int)
        return np.stack([edges[:-1], np.diff(edges)], axis=1)
    widths = np.ones(len(sizes), dtype=int)
    for _ in range(filled - len(sizes)):
        widths[(shares * filled - widths).argmax()] += 1
    gap = min((room - filled) // max(len(sizes) - 1, 1), WIDEST_GAP)
    starts = np.r_[0, (widths + gap).cumsum()[:-1]]
    return np.stack([starts + (room - starts[-1] - widths[-1]) // 2, widths], axis=1)


def _draw_bars(row: Canvas, stage: Stage, spans: Ints, codes: Ints, inks: Ints) -> None:
    """Each is made of its group's shape. They say their sizes too, if all of them have room."""
    texts = [f" {size} " for size in stage.sizes]
    has_room = all(len(text) + 2 <= width for text, width in zip(texts, spans[:, 1], strict=True))
    for text, (x, width), code, ink in zip(texts, spans.tolist(), codes, inks, strict=True):
        row.write(x, 0, (text * has_room).center(width, chr(code)), ink)


def _ends(streams: list[tuple[int, int, int]], spans: Ints) -> Floats:
    """Where each (bar, other bar, size) meets its bar, in an order that crosses no sibling."""
    bars, others, sizes = np.array(streams).T
    totals = np.bincount(bars, sizes)
    order = np.lexsort((others, bars))
    ends = np.empty(len(order))
    ends[order] = sizes[order].cumsum()
    ends -= (totals.cumsum() - totals)[bars]
    shares = np.stack([ends - sizes, ends], axis=1) / totals[bars, None]
    return np.asarray(spans[bars, :1] + shares * spans[bars, 1:])


def _draw_threads(
    band: Canvas, streams: tuple[Stream, ...], starts: Floats, stops: Floats, inks: Ints
) -> None:
    """A thread for each cell of a stream's width, in the colour of the group that it joins."""
    down, across = DOT_BITS.shape
    # Sampled finely, so that a thread which runs far sideways stays unbroken.
    way = (np.arange(8 * band.width) + 0.5) / (8 * band.width)
    ys, eased = (way * band.height * down).astype(int), way * way * (3 - 2 * way)
    dots = np.zeros((band.height * down, band.width * across), dtype=bool)
    leaving, arriving = np.ptp(starts, axis=1), np.ptp(stops, axis=1)
    widths = (leaving + arriving) / 2
    # A cell has one colour: narrow streams pass over wide ones, and trickles under all.
    for index in np.lexsort((-widths, widths >= TRICKLE)).tolist():
        cells = float(widths[index])
        threads = max(round(cells), 1)
        shares = (np.arange(threads)[:, None] + 0.5) / threads
        first = starts[index, 0] + shares * leaving[index]
        last = stops[index, 0] + shares * arriving[index]
        xs = ((first + eased * (last - first)) * across - 0.01).astype(int)
        rows = ys
        if cells < TRICKLE:
            dotted = slice(None, None, max(len(way) // (2 * band.height), 1))
            xs, rows = xs[:, dotted], ys[dotted]
        xs = xs.clip(0, dots.shape[1] - 1)
        dots[rows, xs] = True
        band.inks[rows // down, xs // across] = inks[streams[index].target]
    bits = np.einsum("yrxc,rc->yx", dots.reshape(band.height, down, band.width, across), DOT_BITS)
    band.codes[bits > 0] = BRAILLE.start + bits[bits > 0]
