"""Boarding fights between grappled enemies, where the GM leaves them to the dice."""

from rules.core.events import Noted
from rules.skirmish.gunnery import hits, saves
from rules.skirmish.model import citations
from rules.skirmish.model.checks import Check
from rules.skirmish.model.enums import DecisionKind, Standing
from rules.skirmish.model.options import Options
from rules.skirmish.model.ship import Ship
from rules.skirmish.model.state import GmDecision, State
from rules.skirmish.visibility.context import CommandContext


def pair_key(*ships: str) -> str:
    """Return the key of a pair of ships in `State.boardings`, whatever their order."""
    return " ".join(sorted(ships))


def grappled_pairs(state: State) -> dict[str, tuple[Ship, Ship]]:
    """Return the pairs of enemies that are grappled and still fighting, by their key."""
    return {
        pair_key(ship.id, other.id): (ship, other)
        for ship in state.present
        for other in (state.ships[each] for each in ship.grappled)
        if ship.id < other.id and ship.side != other.side and ship.is_fighting and other.is_fighting
    }


def resolve_boardings(context: CommandContext) -> None:
    """Roll the boarding fights at the end of a round.

    The GM is asked once about each new grapple, before anything is rolled for it.
    """
    state, pairs = context.state, grappled_pairs(context.state)
    state.boardings = {name: rolled for name, rolled in state.boardings.items() if name in pairs}
    for name, (ship, other) in sorted(pairs.items()):
        if name not in state.boardings:
            state.matters.append(GmDecision(DecisionKind.BOARDING, (ship.id, other.id)))
        elif state.boardings[name]:
            roll_boarding(context, ship, other)


def is_decisive(lead: int, options: Options) -> bool:
    """Return whether one crew's lead over the other is enough to carry the deck."""
    return abs(lead) >= options.boarding_margin


def roll_boarding(context: CommandContext, ship: Ship, other: Ship) -> None:
    """Roll one round of a boarding fight. A ship that loses it decisively strikes."""
    if not (ship.is_fighting and other.is_fighting):
        return

    ours, theirs = (
        Check(saves.will(one), 0).roll(context.dice, "boarding", one.id, foe.id)
        for one, foe in ((ship, other), (other, ship))
    )
    winner, loser = (ship, other) if ours.total > theirs.total else (other, ship)
    is_carried = is_decisive(ours.total - theirs.total, context.state.options)
    text = (
        f"{winner.name}'s boarders carry {loser.name}'s deck."
        if is_carried
        else f"The crews of {ship.name} and {other.name} fight on."
    )
    workings = {ship.side: [f"{ship.name}: {ours.sum}."]}
    workings[other.side] = [f"{other.name}: {theirs.sum}."]
    fought = Noted(text=text, rule=citations.BOARDING, rolls=(ours.roll, theirs.roll))
    context.emit(fought, ship, other, workings=workings)
    if is_carried:
        hits.leave_fight(context, loser, Standing.STRUCK)
