"""What happens unless the GM says otherwise: striking, escaping, and rolling for a boarding."""

from rules.core.events import Ruled
from rules.skirmish import blows, boarding, escape, rulebook
from rules.skirmish.fight import Fight
from rules.skirmish.ship import Standing
from rules.skirmish.state import Issue, Matter, State

QUESTIONS = {
    Issue.STRIKE: "{}'s morale has failed. Does she strike?",
    Issue.ESCAPE: "{} is out of every enemy's reach. Has she escaped?",
    Issue.BOARDING: "{} and {} are grappled. Roll for the boarding, or play it out yourselves?",
}
_OVERRULED = {
    Issue.STRIKE: ("{} fights on", rulebook.MORALE),
    Issue.ESCAPE: ("{} has not escaped", rulebook.ESCAPE),
    Issue.BOARDING: ("the fight between {} and {} is played out by hand", rulebook.BOARDING),
}


def decide(fight: Fight, stands: bool) -> None:
    state = fight.state
    matter = state.matters.pop(0)
    ships = [state.ships[each] for each in matter.ships]
    if matter.issue is Issue.BOARDING:
        state.boardings[boarding.pair_name(*matter.ships)] = stands

    if not stands:
        if matter.issue is Issue.ESCAPE:
            state.kept.append(ships[0].id)
        words, rule = _OVERRULED[matter.issue]
        text = f"The GM rules that {words.format(*(ship.name for ship in ships))}."
        fight.tell(Ruled(text=text, rule=rule), *ships)
    elif matter.issue is Issue.BOARDING:
        boarding.fight_it_out(fight, *ships)
    else:
        is_away = matter.issue is Issue.ESCAPE
        blows.leave(fight, ships[0], Standing.ESCAPED if is_away else Standing.STRUCK)


def drop_settled(state: State) -> None:
    state.matters = [matter for matter in state.matters if _has_grounds(matter, state)]


def _has_grounds(matter: Matter, state: State) -> bool:
    """The fight, or a ruling, may have taken them away."""
    fighting = {ship.id: ship for ship in state.present if ship.is_fighting}
    if not fighting.keys() >= set(matter.ships):
        return False
    if matter.issue is Issue.BOARDING:
        return boarding.pair_name(*matter.ships) in boarding.locked_pairs(state)
    return matter.issue is Issue.STRIKE or escape.is_away(fighting[matter.ships[0]], state)
