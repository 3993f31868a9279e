"""How a fight ends."""

from rules.core.contract import Result
from rules.core.events import Ended
from rules.scalawag import rulebook
from rules.scalawag.aiming import Gunner
from rules.scalawag.fight import Fight
from rules.scalawag.ship import Ship
from rules.scalawag.state import Score, State
from rules.scalawag.tables import COSTS
from rules.scalawag.terms import Terrain


def sides_afloat(state: State) -> list[str]:
    """A reinforcement keeps her side in the fight."""
    afloat = {ship.side for ship in state.ships.values() if ship.is_afloat}
    return [side for side in state.sides if side in afloat]


def last_side_afloat(state: State) -> Result | None:
    sides = sides_afloat(state)
    if len(sides) == 1:
        return Result(f"Victory to {state.sides[sides[0]]}, the last afloat.", sides[0])
    return None if sides else Result("No ship is left afloat.")


def reason_to_stop(state: State) -> str | None:
    """At the end of a round."""
    if state.round >= state.options.round_limit:
        return "The last round is over"
    if not any(_can_fight_on(ship, state) for ship in state.ships.values() if ship.is_afloat):
        return "Nobody can fire or resupply"
    return None


def _can_fight_on(ship: Ship, state: State) -> bool:
    gunner = Gunner(ship, state.board, state.options)
    sound = [each for each in ship.design.weapons if each.mount.area not in ship.destroyed]
    can_resupply = state.board.supply and Terrain.SUPPLY in COSTS[ship.hull.ship_class].entering
    return any(can_resupply or not gunner.weapon_bar(weapon) for weapon in sound)


def end_on_points(fight: Fight, reason: str) -> None:
    """Among the sides that are still afloat."""
    state = fight.state
    scores = {side: state.scores.get(side, Score()) for side in sides_afloat(state)}
    ranks = {side: (score.tons, score.damage) for side, score in scores.items()}
    first, second, *_ = sorted(ranks, key=ranks.__getitem__, reverse=True)
    why = [
        f"{state.sides[s]}: {tons} tons sunk, {dealt} damage." for s, (tons, dealt) in ranks.items()
    ]

    if ranks[first] == ranks[second]:
        end(fight, Result(f"{reason}, and the honours are even."), why)
    else:
        by = "tonnage sunk" if scores[first].tons > scores[second].tons else "damage dealt"
        end(fight, Result(f"{reason}. Victory to {state.sides[first]}, on {by}.", first), why)


def end(fight: Fight, result: Result, why: list[str] | None = None) -> None:
    fight.state.result, fight.state.queue = result, []
    fight.tell(Ended(text=result.text, rule=rulebook.VICTORY, why=tuple(why or ())))
