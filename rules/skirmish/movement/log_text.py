"""Describing a stretch of a ship's track, for the log."""

import math
from collections.abc import Iterator
from itertools import groupby, pairwise

from rules.core.prose import counted, listed
from rules.core.refusals import Rule
from rules.skirmish.model import citations
from rules.skirmish.model.compass import NEGLIGIBLE, POINTS, Pose, hand_name, in_feet, turn_between

_MOST_PARTS = 5
"""A course with more turns and runs than this is summed up."""


def describe_track(track: list[Pose], sailed: float, drifted: float, in_irons: bool) -> str:
    """Return what she did along a track, in order. If she drifted, that is its last stretch."""
    parts = list(_turns_and_runs(track[:-1] if drifted else track, sailed > NEGLIGIBLE))
    if len(parts) > _MOST_PARTS:
        ending = POINTS[track[-1].heading]
        parts = [f"makes {in_feet(sailed)} on a winding course that ends {ending}"]
    if drifted:
        parts.append(f"{'goes astern' if in_irons else 'drifts'} {in_feet(drifted)}")
    return listed(parts or ["swings"]).replace(",,", ",").rstrip(",")


def _turns_and_runs(track: list[Pose], has_sailed: bool) -> Iterator[str]:
    """Yield a phrase for each turn to one hand, and for each straight run."""
    steps = (
        (turn_between(one.heading, other.heading), math.dist(one.place, other.place), other)
        for one, other in pairwise(track)
    )
    made = (step for step in steps if step[0] or (has_sailed and step[1] > NEGLIGIBLE))
    for hand, group in groupby(made, key=lambda step: step[0]):
        _, feet, poses = zip(*group, strict=True)
        if hand:
            headings, heading = counted(len(poses), "heading"), POINTS[poses[-1].heading]
            yield f"turns {headings} to {hand_name(hand)}, to {heading},"
        else:
            yield f"makes {in_feet(sum(feet))}"


def rule_for(sailed: float, drifted: float) -> Rule:
    """Return the rule that the log cites for a stretch of track."""
    if sailed:
        return citations.SPEED
    return citations.DRIFT if drifted else citations.MANEUVERABILITY
