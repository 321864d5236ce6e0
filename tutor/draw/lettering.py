"""Which characters the terminal can show. In ASCII, text is respelled before it is measured."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, TypeVar, cast

import numpy as np

from tutor.core.ascii import in_ascii

Function = TypeVar("Function", bound=Callable[..., Any])
BRAILLE = range(0x2800, 0x2900)
# The bit of each braille dot, by its row and column in the cell.
DOT_BITS = np.array([[1, 8], [2, 16], [4, 32], [64, 128]], dtype=np.uint32)

_caches: list[Any] = []
_is_ascii = False


def is_ascii() -> bool:
    return _is_ascii


def use_ascii(wanted: bool) -> None:
    global _is_ascii
    if wanted != _is_ascii:
        _is_ascii = wanted
        for each in _caches:
            each.cache_clear()


def remembered(size: int) -> Callable[[Function], Function]:
    """A cache for anything that depends on how text is spelled."""

    def decorate(function: Function) -> Function:
        _caches.append(cached := lru_cache(size)(function))
        return cast(Function, cached)

    return decorate


@cache
def ascii_code(code: int) -> int:
    """One cell's stand-in. A piece of a braille line becomes the stroke that is most like it."""
    if code not in BRAILLE:
        return ord((in_ascii(chr(code)) or " ")[0])
    dots = [(column, row) for row, column in np.argwhere(code & DOT_BITS).tolist()]
    if not dots:
        return ord(" ")
    rows = [row for _, row in dots]
    left, right = ([row for column, row in dots if column == side] for side in (0, 1))
    if max(rows) - min(rows) < 2:
        return ord("'" if max(rows) == 0 else "." if min(rows) == 3 or len(dots) == 1 else "-")
    if not (left and right):
        return ord("|")
    slope = sum(right) / len(right) - sum(left) / len(left)
    return ord("\\" if slope > 0.5 else "/" if slope < -0.5 else "#")
