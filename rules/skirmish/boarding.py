"""A boarding fight, where it is left to the dice."""

from rules.core.events import Noted
from rules.skirmish import blows, rulebook, saves
from rules.skirmish.checks import Check
from rules.skirmish.fight import Fight
from rules.skirmish.options import Options
from rules.skirmish.ship import Ship, Standing
from rules.skirmish.state import Issue, Matter, State


def pair_name(*ships: str) -> str:
    return " ".join(sorted(ships))


def locked_pairs(state: State) -> dict[str, tuple[Ship, Ship]]:
    """Enemies that are grappled, and still fighting."""
    return {
        pair_name(ship.id, other.id): (ship, other)
        for ship in state.present
        for other in (state.ships[each] for each in ship.grappled)
        if ship.id < other.id and ship.side != other.side and ship.is_fighting and other.is_fighting
    }


def board(fight: Fight) -> None:
    """At the end of a round. The GM is asked once about each new grapple."""
    state, pairs = fight.state, locked_pairs(fight.state)
    state.boardings = {name: rolled for name, rolled in state.boardings.items() if name in pairs}
    for name, (ship, other) in sorted(pairs.items()):
        if name not in state.boardings:
            state.matters.append(Matter(Issue.BOARDING, (ship.id, other.id)))
        elif state.boardings[name]:
            fight_it_out(fight, ship, other)


def settles(lead: int, options: Options) -> bool:
    return abs(lead) >= options.boarding_margin


def fight_it_out(fight: Fight, ship: Ship, other: Ship) -> None:
    if not (ship.is_fighting and other.is_fighting):
        return

    ours, theirs = (
        Check(saves.will(one), 0).roll(fight.dice, "boarding", one.id, foe.id)
        for one, foe in ((ship, other), (other, ship))
    )
    winner, loser = (ship, other) if ours.total > theirs.total else (other, ship)
    is_settled = settles(ours.total - theirs.total, fight.state.options)
    text = (
        f"{winner.name}'s boarders carry {loser.name}'s deck."
        if is_settled
        else f"The crews of {ship.name} and {other.name} fight on."
    )
    workings = {
        one.side: [f"{one.name}: {roll.sum}."] for one, roll in ((ship, ours), (other, theirs))
    }
    fought = Noted(text=text, rule=rulebook.BOARDING, rolls=(ours.roll, theirs.roll))
    fight.tell(fought, ship, other, workings=workings)
    if is_settled:
        blows.leave(fight, loser, Standing.STRUCK)
