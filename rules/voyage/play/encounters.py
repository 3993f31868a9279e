"""The nightly roll on the GM's table of encounters, and what the crew are told of it."""

from msgspec.structs import replace

from rules.voyage.model import citations
from rules.voyage.model.ship import Ship
from rules.voyage.model.truth import Encounter
from rules.voyage.visibility.context import CommandContext


def roll_for_encounter(context: CommandContext, ship: Ship) -> None:
    """Roll for a ship's encounter, and queue any for the GM or tell it to the crew at once."""
    state, table = context.state, context.state.encounters
    if not table.entries:
        return

    chance = context.dice.roll("encounter", ship.id, sides=table.one_day_in)
    why = f"There is one on a 1 on a d{table.one_day_in}."
    if chance.face > 1:
        context.emit_secret(f"{ship.name} meets nothing.", citations.ENCOUNTERS, why, (chance,))
        return

    entry = context.dice.roll("encounter table", ship.id, sides=len(table.entries))
    encounter = Encounter(ship.id, table.entries[entry.face - 1])
    text = f"{ship.name} has an encounter."
    context.emit_secret(text, citations.ENCOUNTERS, why, (chance, entry))
    if state.options.gm_confirms:
        state.matters.append(encounter)
    else:
        emit_encounter(context, encounter)


def emit_encounter(context: CommandContext, encounter: Encounter) -> None:
    """Put an encounter in a ship's log, and have her officers asked at dawn."""
    ship = context.state.ship(encounter.ship)
    context.note(ship, f"{ship.name}: {encounter.text}", citations.ENCOUNTERS)
    ship.news = True


def hold_for_encounter(context: CommandContext, encounter: Encounter, words: str) -> None:
    """Tell the crew the GM's `words` at once, and keep the day waiting for the GM."""
    state = context.state
    emit_encounter(context, replace(encounter, text=words))
    state.matters.insert(0, replace(encounter, told=True))

    side = state.hulls[encounter.ship].side
    knowledge = state.accounts[side]
    knowledge.stops += 1
    knowledge.step = f"encounter-{knowledge.stops}"
    context.flush(side)
