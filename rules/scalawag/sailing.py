"""A move as it really goes, among whatever her captain could not see."""

from rules.core.events import Noted
from rules.core.hexes import COMPASS
from rules.core.prose import counted
from rules.scalawag import rulebook
from rules.scalawag.events import Moved
from rules.scalawag.fight import Fight
from rules.scalawag.movement import SUPPLY_ROUNDS, Passage, supplied
from rules.scalawag.ship import Pose, Ship
from rules.scalawag.terms import Mode, Terrain

_VERBS = {Mode.CRUISING: "cruises", Mode.FULL_STEAM: "steams", Mode.FLANKING: "flanks"}


def sail(fight: Fight, ship: Ship, mode: Mode, passage: Passage) -> None:
    """She stops short of a ship that she could not see, and both are revealed."""
    state = fight.state
    others = {each.hex: each for each in state.afloat if each is not ship}
    met = next((at for at, pose in enumerate(passage.track) if pose.hex in others), None)
    track = passage.track[:met]

    saw_start = fight.witnesses(ship)
    ship.pose, ship.mode = track[-1], mode if passage.steps else None
    if met is None:
        state.flashes = [each for each in state.flashes if each != ship.id or not passage.steps]
        fight.update_sight()
    else:
        fight.expose(ship, others[passage.track[met].hex])

    watchers = [name for name in fight.witnesses(ship) if name in saw_start]
    if len(track) > 1:
        moved = Moved(text=_words(ship, mode, track), rule=rulebook.MODES, tracks={ship.id: track})
        fight.emit_for(moved, watchers)
    if met is not None:
        text = f"{ship.name} is brought up short by {others[passage.track[met].hex].name}."
        fight.tell(Noted(text=text, rule=rulebook.HIDDEN), ship)
    end_move(fight, ship, watchers)


def _words(ship: Ship, mode: Mode, track: tuple[Pose, ...]) -> str:
    heading, hexes = COMPASS[ship.pose.heading], track[0].hex.distance(ship.hex)
    if not hexes:
        return f"{ship.name} comes round to head {heading}."
    way = f"{counted(hexes, 'hex', 'hexes')}, to {ship.hex.label}"
    return f"{ship.name} {_VERBS[mode]} {way}, heading {heading}."


def end_move(fight: Fight, ship: Ship, watchers: list[str]) -> None:
    """End her move, even if she stayed where she was. `watchers` saw both ends of it."""
    ship.moved = True
    if missed := [name for name in fight.state.audiences if name not in watchers]:
        fight.state.missed_moves[ship.id] = missed
    if fight.state.board.terrain[ship.hex] is Terrain.SUPPLY:
        ship.magazine = supplied(ship.magazine)
        text = f"{ship.name} takes on {SUPPLY_ROUNDS} rounds of each kind."
        fight.tell(Noted(text=text, rule=rulebook.SUPPLY), ship)
