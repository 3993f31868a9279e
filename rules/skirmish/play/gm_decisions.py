"""Outcomes that stand unless the GM overrules them: striking, escaping and rolling a boarding."""

from rules.core.events import Ruled
from rules.skirmish import boarding
from rules.skirmish.gunnery import hits
from rules.skirmish.model import citations
from rules.skirmish.model.enums import DecisionKind, Standing
from rules.skirmish.model.state import GmDecision, State
from rules.skirmish.play import escape
from rules.skirmish.visibility.context import CommandContext

DECISION_PROMPTS = {
    DecisionKind.STRIKE: "{}'s morale has failed. Does she strike?",
    DecisionKind.ESCAPE: "{} is out of every enemy's reach. Has she escaped?",
    DecisionKind.BOARDING: (
        "{} and {} are grappled. Roll for the boarding, or play it out yourselves?"
    ),
}
_OVERRULED = {
    DecisionKind.STRIKE: ("{} fights on", citations.MORALE),
    DecisionKind.ESCAPE: ("{} has not escaped", citations.ESCAPE),
    DecisionKind.BOARDING: (
        "the fight between {} and {} is played out by hand",
        citations.BOARDING,
    ),
}


def decide(context: CommandContext, stands: bool) -> None:
    """Apply the first waiting decision if it `stands`, and otherwise overrule it."""
    state = context.state
    decision = state.matters.pop(0)
    ships = [state.ships[each] for each in decision.ships]
    if decision.issue is DecisionKind.BOARDING:
        state.boardings[boarding.pair_key(*decision.ships)] = stands

    if not stands:
        if decision.issue is DecisionKind.ESCAPE:
            state.kept.append(ships[0].id)
        words, rule = _OVERRULED[decision.issue]
        text = f"The GM rules that {words.format(*(ship.name for ship in ships))}."
        context.emit(Ruled(text=text, rule=rule), *ships)
    elif decision.issue is DecisionKind.BOARDING:
        boarding.roll_boarding(context, *ships)
    else:
        is_away = decision.issue is DecisionKind.ESCAPE
        hits.leave_fight(context, ships[0], Standing.ESCAPED if is_away else Standing.STRUCK)


def drop_obsolete(state: State) -> None:
    """Drop the waiting decisions that no longer apply."""
    state.matters = [decision for decision in state.matters if _still_applies(decision, state)]


def _still_applies(decision: GmDecision, state: State) -> bool:
    """Return whether a decision still has grounds, which play or a ruling may take away."""
    fighting = {ship.id: ship for ship in state.present if ship.is_fighting}
    if not fighting.keys() >= set(decision.ships):
        return False
    if decision.issue is DecisionKind.BOARDING:
        return boarding.pair_key(*decision.ships) in boarding.grappled_pairs(state)
    ship = fighting[decision.ships[0]]
    return decision.issue is DecisionKind.STRIKE or escape.is_away(ship, state)
