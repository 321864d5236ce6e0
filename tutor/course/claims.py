"""A number in a lesson, with the run it comes from: <<8/3 = lab(k=2).inertia>>."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from tutor.core.dataset import Dataset
from tutor.core.errors import InputError, unknown
from tutor.core.numbers import number
from tutor.core.phrases import listed
from tutor.core.typed_numbers import NUMBER_WORDS, read_number
from tutor.course import setups
from tutor.course.markup import CLAIM_PARTS
from tutor.course.model import Chapter, LabSpec
from tutor.labs.facts import facts
from tutor.labs.lab import Lab
from tutor.labs.track import Track

SOURCE = re.compile(r"([\w-]+)(?:\((.*)\))?\.([\w-]+)((?:\.[\w+-]+)*)")
NUMBER = re.compile(
    rf"[−-]?\d+(?:\.\d+)?(?:/\d+|e[−-]?\d+)?%?|\b(?:{'|'.join(NUMBER_WORDS)})\b", re.I
)
FORM = "A claim is written <<shown = run.fact>>, with ~ in place of = for a rounded number."
# A fact that has no value yet, or none on this run.
UNDEFINED = "undefined"


class Claim(NamedTuple):
    shown: str
    exact: bool
    source: str


def read_claim(inside: str) -> Claim:
    if not (parts := CLAIM_PARTS.fullmatch(" ".join(inside.split()))):
        raise InputError(FORM)
    return Claim(parts[1], parts[2] == "=", parts[3])


def compute(claim: Claim, chapter: Chapter, own: LabSpec | None) -> str | list[float]:
    """What the engine says: words, or one or more numbers."""
    if not (parts := SOURCE.fullmatch(claim.source)):
        raise InputError(FORM)
    run, changes, fact, path = parts.groups("")
    runs = {**chapter.runs, **({"lab": own, "beside": own} if own else {})}
    if run not in runs:
        raise unknown("run", run, runs)
    pairs = [change.partition("=") for change in re.split(r" (?=[\w-]+=)", changes) if change]
    texts = {name: text for name, _, text in pairs}
    step = texts.pop("step", "")

    lab = Lab(replace(setups.build(chapter, runs[run]), opens_at=0))
    # Turned one at a time, as the learner would turn them.
    for name, value in replace(lab.setup, chosen=lab.chosen).parse(texts).items():
        lab.set(name, value)
    track = track_of(lab, is_beside=run == "beside")
    if step and track.end and not (step.isdecimal() and 1 <= int(step) <= len(track)):
        raise InputError(f"This run has steps 1 to {len(track)}, and no step {step}.")
    return read_fact(track, int(step) - 1 if step and track.end else len(track) - 1, fact, path)


def track_of(lab: Lab, is_beside: bool) -> Track:
    if is_beside and len(lab.tracks) == 1:
        raise InputError("This lab has no second method beside it.")
    return lab.tracks[is_beside]


def read_fact(track: Track, index: int, fact: str, path: str) -> str | list[float]:
    """A fact at a step, or the part of it that a path such as '.P3.1' leads to."""
    if not track.end:
        raise InputError(track.refusal)
    known = facts(track.method)
    if fact not in known:
        raise unknown("fact", fact, known)
    value = known[fact](track.moment(index))
    for part in path.split(".")[1:]:
        value = _pick(value, part, track.data)
    if value is None:
        return UNDEFINED
    if isinstance(value, Mapping):
        raise InputError(f"Name one item of {fact}: {listed(list(value), 12)}.")
    flat = np.ravel(value)
    return ", ".join(flat) if flat.dtype.kind == "U" else [float(each) for each in flat]


def _pick(values: Any, part: str, data: Dataset) -> Any:
    """Items by key, name or number from 1, summed if joined by +; or min, max or sum."""
    if isinstance(values, Mapping):
        if part not in values:
            raise unknown("item", part, values)
        return values[part]
    array = np.asarray(values)
    if array.ndim == 0 or not len(array):
        raise InputError(f"There is nothing to take '{part}' from.")
    numeric = array.dtype.kind != "U"
    if part == "all":  # every row, so that the next part picks a column
        return array.T
    if part in ("min", "max", "sum") and numeric:
        return getattr(array, part)()
    places = {str(index + 1): index for index in range(len(array))}
    if len(array) == len(data):
        places |= {data.name_of(index): index for index in range(len(data))}
    names = part.split("+") if numeric else [part]
    for name in names:
        if name not in places:
            raise unknown("item", name, places)
    return array[[places[name] for name in names]].sum(axis=0) if numeric else array[places[part]]


def words(text: str) -> list[str]:
    """A text's words and braces, with case, commas and 'and' set aside."""
    return [word for word in re.findall(r"[{}]|[^\s{},;.]+", text.lower()) if word != "and"]


def verify(claim: Claim, truth: str | list[float]) -> None:
    if isinstance(truth, str):
        agrees, computed = words(claim.shown) == words(truth), truth
    else:
        shown = [read_number(text) for text in NUMBER.findall(claim.shown)]
        computed = ", ".join(number(value, 7) for value in truth)
        agrees = len(shown) == len(truth) and all(
            written and (written.is_exactly(value) if claim.exact else written.is_rounded(value))
            for written, value in zip(shown, truth, strict=True)
        )
    if not agrees:
        raise InputError(f"The lesson says {claim.shown}, but {claim.source} is {computed}.")
