"""Makes a move on the real state, where ships that her captain could not see may be in the way."""

from rules.core.events import Noted
from rules.core.hexes import COMPASS
from rules.core.prose import counted
from rules.scalawag.model import citations
from rules.scalawag.model.enums import Mode, Terrain
from rules.scalawag.model.events import Moved
from rules.scalawag.model.ship import Pose, Ship
from rules.scalawag.movement.steps import Passage
from rules.scalawag.movement.supply import SUPPLY_ROUNDS, resupplied
from rules.scalawag.visibility.context import CommandContext

_VERBS = {Mode.CRUISING: "cruises", Mode.FULL_STEAM: "steams", Mode.FLANKING: "flanks"}


def sail(context: CommandContext, ship: Ship, mode: Mode, passage: Passage) -> None:
    """Move a ship along a passage, and emit the move to those who see both ends of it.

    She stops short of a ship that she could not see, and both are revealed.
    """
    state = context.state
    others = {each.hex: each for each in state.afloat if each is not ship}
    met = next((at for at, pose in enumerate(passage.track) if pose.hex in others), None)
    track = passage.track[:met]

    saw_start = context.witnesses(ship)
    ship.pose, ship.mode = track[-1], mode if passage.steps else None
    if met is None:
        state.flashes = [each for each in state.flashes if each != ship.id or not passage.steps]
        context.update_sight()
    else:
        context.expose(ship, others[passage.track[met].hex])

    watchers = [name for name in context.witnesses(ship) if name in saw_start]
    if len(track) > 1:
        text = _describe_move(ship, mode, track)
        context.emit_for(Moved(text=text, rule=citations.MODES, tracks={ship.id: track}), watchers)
    if met is not None:
        text = f"{ship.name} is brought up short by {others[passage.track[met].hex].name}."
        context.emit(Noted(text=text, rule=citations.HIDDEN), ship)
    end_move(context, ship, watchers)


def _describe_move(ship: Ship, mode: Mode, track: tuple[Pose, ...]) -> str:
    """Return the log's sentence for a move that a ship has just made."""
    heading, hexes = COMPASS[ship.pose.heading], track[0].hex.distance(ship.hex)
    if not hexes:
        return f"{ship.name} comes round to head {heading}."
    way = f"{counted(hexes, 'hex', 'hexes')}, to {ship.hex.label}"
    return f"{ship.name} {_VERBS[mode]} {way}, heading {heading}."


def end_move(context: CommandContext, ship: Ship, watchers: list[str]) -> None:
    """End a ship's move, even if she stayed where she was, and resupply her at a supply island.

    `watchers` are the audiences that saw both ends of the move.
    """
    ship.moved = True
    if missed := [name for name in context.state.audiences if name not in watchers]:
        context.state.missed_moves[ship.id] = missed
    if context.state.board.terrain[ship.hex] is Terrain.SUPPLY:
        ship.magazine = resupplied(ship.magazine)
        text = f"{ship.name} takes on {SUPPLY_ROUNDS} rounds of each kind."
        context.emit(Noted(text=text, rule=citations.SUPPLY), ship)
