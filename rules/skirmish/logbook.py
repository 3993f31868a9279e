"""A stretch of a ship's track, in words."""

from itertools import pairwise

from rules.core.prose import counted, listed
from rules.core.refusals import Rule
from rules.skirmish import rulebook
from rules.skirmish.compass import NEGLIGIBLE, POINTS, Pose, hand_name, in_feet, turn_between


def course_made(track: list[Pose], sailed: float, drifted: float, in_irons: bool) -> str:
    turns = [turn_between(one.heading, other.heading) for one, other in pairwise(track)]
    turned, parts = sum(turns), []
    if turned:
        heading = POINTS[track[-1].heading]
        parts.append(
            f"turns {counted(abs(turned), 'heading')} to {hand_name(turned)}, to {heading},"
        )
    if sailed > NEGLIGIBLE:
        parts.append(f"makes {in_feet(sailed)}")
    if drifted:
        parts.append(f"{'goes astern' if in_irons else 'drifts'} {in_feet(drifted)}")
    return listed(parts or ["swings"]).replace(",,", ",").rstrip(",")


def rule_for(sailed: float, drifted: float) -> Rule:
    if sailed:
        return rulebook.SPEED
    return rulebook.DRIFT if drifted else rulebook.MANEUVERABILITY
