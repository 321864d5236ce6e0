"""What a challenge adds to a lab: its goals."""

from tutor.draw.canvas import Span
from tutor.draw.ink import Ink
from tutor.draw.wrap import Line, span_width, wrap
from tutor.session.labpages import Challenging


def goal_lines(challenge: Challenging, width: int) -> list[Line]:
    readings = challenge.readings
    rows: list[list[Span]] = [[("solved" if challenge.was_solved else "goal", Ink.WARM)]]
    for index, goal in enumerate(challenge.page.goals):
        if readings is None or not readings[index].is_known:
            spans: list[Span] = [(f"? {goal.says}", Ink.TEXT)]
        elif readings[index].is_met:
            spans = [(f"✓ {goal.says}", Ink.GOOD)]
        else:
            now = readings[index].now
            spans = [
                ("✗", Ink.BAD),
                (f" {goal.says}", Ink.TEXT),
                (f" (now {now})" * bool(now), Ink.MUTED),
            ]
        if index and span_width([*rows[-1], *spans]) + 3 > width:
            rows.append([])
        rows[-1] += [("   ", Ink.TEXT), *spans]
    hint = [("   end", Ink.KEY), (" to see", Ink.MUTED)]
    can_step = challenge.lab.cursor < challenge.lab.last and not challenge.lab.moves(None)
    if can_step and not challenge.entry and span_width([*rows[-1], *hint]) <= width:
        rows[-1] += hint
    return [line for row in rows for line in wrap(tuple(row), width)]
