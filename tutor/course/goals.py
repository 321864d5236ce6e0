"""A challenge's goal, such as `clusters = 2`, tested on the run that the learner has set up."""

import operator
import re
from typing import NamedTuple

from tutor.core.errors import InputError
from tutor.core.numbers import number
from tutor.core.typed_numbers import read_number
from tutor.course.claims import UNDEFINED, read_fact, track_of, words
from tutor.course.model import Goal
from tutor.labs.lab import Lab

TEST = re.compile(r"(beside\.)?([\w-]+)((?:\.[\w+-]+)*) (=|!=|<=|>=|<|>) (.+)")
FORM = "A goal's test is written 'fact sign value', as in 'clusters = 2' or 'ari >= 0.9'."
SIGNS = {"=": operator.eq, "!=": operator.ne, "<=": operator.le, ">=": operator.ge}
SIGNS |= {"<": operator.lt, ">": operator.gt}


class Reading(NamedTuple):
    goal: Goal
    is_met: bool
    # What the fact is now, where that is a number.
    now: str = ""
    # Until an accusation, say, there is nothing to judge.
    is_known: bool = True


def read_goal(goal: Goal, lab: Lab) -> Reading:
    if not (parts := TEST.fullmatch(goal.test)):
        raise InputError(FORM)
    beside, fact, path, sign, wanted = parts.groups("")
    track = track_of(lab, bool(beside))
    value = read_fact(track, len(track) - 1, fact, path)
    target = read_number(wanted)
    if isinstance(value, str):
        is_met = target is None and SIGNS[sign](words(value), words(wanted))
        return Reading(goal, is_met, is_known=is_met or value != UNDEFINED)
    if target is None or len(value) != 1:
        raise InputError(f"'{goal.test}' must compare one number with another.")
    now = target.value if target.is_exactly(value[0]) else value[0]
    # Enough digits that a near miss never looks like a hit.
    digits = next((d for d in range(3, 9) if number(now, d) != number(target.value, d)), 3)
    return Reading(goal, SIGNS[sign](now, target.value), number(now, digits))


def readings(goals: list[Goal], lab: Lab) -> list[Reading]:
    """A fact that this run does not have, such as the size of a third cluster, meets no goal."""
    found = []
    for goal in goals:
        try:
            found.append(read_goal(goal, lab))
        except InputError:
            found.append(Reading(goal, False))
    return found
