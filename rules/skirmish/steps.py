"""Each audience's step moves on only for what it can tell has happened."""

from rules.core.audience import Audience
from rules.skirmish.initiative import seems_to_act
from rules.skirmish.state import State
from rules.skirmish.view import awaited


def count_steps(before: State, after: State, is_an_order: bool) -> None:
    """An order is one that quoted a step: it is for the acting ship, or the GM's decision."""
    if after.round != before.round:
        return
    for name in after.audiences:
        subjects = before.matters[0].ships if before.matters else (before.acting or "",)
        saw_it = is_an_order and (before.sees(name, *subjects) or after.sees(name, *subjects))
        if saw_it or _situation(before, name) != _situation(after, name):
            after.steps[name] = after.steps.get(name, 0) + 1


def _situation(state: State, audience: str) -> tuple[str | None, list[str]]:
    acting = seems_to_act(state, audience)
    return acting.id if acting else None, awaited(state, Audience(audience))
