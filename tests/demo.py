"""Films the real app on a pseudo-terminal, for the README. It needs the font DejaVu Sans Mono.

pip install -e '.[demo]' && python -m tests.demo
"""

import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tests.terminal import TUTOR, Terminal
from tutor.draw.lettering import BRAILLE, DOT_BITS

WIDE, TALL = 9, 18
FONTS = [ImageFont.truetype(f"DejaVuSansMono{style}.ttf", 15) for style in ("", "-Bold")]
# What to search for, then keys, each with the seconds to film after it.
SCENES = (
    ("only downhill", [("", 1), ("a", 0.5), ("+", 5)]),
    ("find the plateau", [("", 1), *[("right", 0.25)] * 10, ("", 1.5)]),
    ("the karate club", [("", 1), *[("space", 0.3)] * 6, ("end", 2.5)]),
    ("hills seen from above", [("", 1), ("a", 0.3), ("+", 4)]),
)


def picture(screen):
    image = Image.new("RGB", (screen.columns * WIDE, screen.lines * TALL))
    draw = ImageDraw.Draw(image)
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell, left, top = screen.buffer[y][x], x * WIDE, y * TALL
            ink, paper = (f"#{shade}".replace("default", "12151c") for shade in (cell.fg, cell.bg))
            ink, paper = (paper, ink) if cell.reverse else (ink, paper)
            draw.rectangle((left, top, left + WIDE, top + TALL), paper)
            if ord(cell.data) not in BRAILLE:
                draw.text((left, top), cell.data, ink, FONTS[cell.bold])
                continue
            for (row, column), bit in np.ndenumerate(DOT_BITS):  # the font has no braille
                if ord(cell.data) & bit:
                    dot = left + 1 + column * WIDE / 2, top + 1 + row * TALL / 4
                    draw.rectangle((*dot, dot[0] + 1, dot[1] + 1), ink)
    return image


def film(terminal, seconds):
    """Each frame's screen, and how long it stood. They are drawn later, so as not to slow it."""
    end = time.monotonic() + seconds
    while (began := time.monotonic()) < end:
        time.sleep(0.08)
        terminal.listen(0, 0.004)
        yield terminal.text and copy_of(terminal.screen), 1000 * (time.monotonic() - began)


def copy_of(screen):
    twin = type(screen)(screen.columns, screen.lines)
    for y, row in screen.buffer.items():
        twin.buffer[y].update(row)
    return twin


def shots(home):
    with Terminal(TUTOR, CLUSTER_TUTOR_HOME=home) as terminal:
        terminal.wait_for("Start the course", quiet=1)
        for words, keys in SCENES:
            terminal.send(f"/\x15{words}\r")
            terminal.wait_for("step \\d", quiet=1)
            for key, seconds in keys:
                terminal.send(key)
                yield from film(terminal, seconds)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        screens, durations = zip(*shots(scratch), strict=True)
    pictures = [*map(picture, screens)]
    # With one palette for all, each frame stores only what has changed.
    strip = Image.new("RGB", (pictures[0].width, pictures[0].height * len(pictures[::16])))
    for index, each in enumerate(pictures[::16]):
        strip.paste(each, (0, index * each.height))
    palette = strip.quantize(128, Image.Quantize.MAXCOVERAGE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    target = Path(__file__).parent.parent / "docs" / "demo.gif"
    first.save(target, save_all=True, append_images=rest, duration=[*map(round, durations)], loop=0)
