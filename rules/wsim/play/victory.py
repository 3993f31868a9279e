"""When a battle ends, and who has won."""

from collections.abc import Iterator, Set
from fractions import Fraction

from rules.core.contract import Result
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.structs import clone
from rules.wsim.model import citations
from rules.wsim.model.events import Ended
from rules.wsim.model.sea import Sea
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import Phase, State
from rules.wsim.visibility.sight import in_plain_sight, sea_with_only


def conclude(state: State, result: Result, dice: Dice) -> tuple[State, list[Event]]:
    """Return a copy of the state that is ended with a result from outside the rules."""
    state = clone(state)
    return state, [end_battle(state, result)]


def end_battle(state: State, result: Result) -> Ended:
    """End the battle with that result, and return the event that gives the score."""
    state.phase, state.awaited, state.result = Phase.OVER, [], result
    why = tuple(_explain_score(_scored_sea(state), in_plain_sight(state.sea, state.cover)))
    return Ended(text=result.text, rule=citations.VICTORY, why=why, winner=result.winner)


def result_at_end_of_turn(state: State) -> Result | None:
    """Return the result if a side is beaten, or if this was the last turn."""
    result = result_if_beaten(state)
    if not result and state.turn >= state.sea.options.turn_limit:
        return _result_on_points(_scored_sea(state), "Night falls on the last turn.")
    return result


def result_of_hurricane(state: State) -> Result:
    """Return the result of a battle that a hurricane has ended."""
    return _result_on_points(_scored_sea(state), "A hurricane scatters the ships.")


def result_if_beaten(state: State) -> Result | None:
    """Return the result if a side is beaten.

    A side is not beaten while it has a ship in hiding, or still to come.
    """
    standing = {ship.side for ship in state.roster().values() if ship.able}
    return _result_of_fighting(_scored_sea(state), standing)


def _scored_sea(state: State) -> Sea:
    """Return the sea that is scored.

    A ship that is still hidden counts for nothing, or the score would betray her.
    """
    return sea_with_only(state.sea, state.sea.ships.keys() - state.cover.hidden.keys())


def points(sea: Sea) -> dict[str, float]:
    """Return what each side has scored from the other's ships, as they stand now."""
    return {
        side.id: sum(
            _points_conceded(ship, sea) for ship in sea.all_ships() if ship.owner != side.id
        )
        for side in sea.sides
    }


def _explain_score(sea: Sea, in_sight: Set[str]) -> Iterator[str]:
    """Yield the points ship by ship, and in one sum for those out of sight.

    For a duel, yield nothing.
    """
    if len(sea.all_ships()) == len(sea.sides) and not sea.withdrawn:
        return

    unseen = [ship for ship in sea.ships.values() if ship.id not in in_sight]
    for ship in sorted(sea.all_ships(), key=lambda ship: (ship.owner, ship.name)):
        if ship not in unseen and (forfeit := _points_conceded(ship, sea)):
            fate = "taken" if ship.prisoners else "withdrawn" if ship.able else "out of the fight"
            yield f"{ship.name} ({sea.side_name(ship.owner)}), {fate}: {forfeit:g} to the enemy."
    for side in sea.sides:
        if forfeit := sum(_points_conceded(ship, sea) for ship in unseen if ship.owner == side.id):
            yield f"Ships of {side.name} that are out of sight: {forfeit:g} to the enemy."


def _points_conceded(ship: Ship, sea: Sea) -> float:
    """Return the points that a ship gives the enemy. One with no crew counts as surrendered."""
    if ship.prisoners:
        return 2 * ship.build.points
    if not ship.able:
        return ship.build.points
    return ship.build.points / 2 if ship.id in sea.withdrawn else 0


def _result_of_fighting(sea: Sea, standing: Set[str]) -> Result | None:
    """Return the result, or None if every side is `standing`, with a ship able to fight."""
    if len(standing) == len(sea.sides):
        return None

    owners = [ship.owner for ship in sea.all_ships()]
    if len(standing) == 1 and standing >= set(owners):
        (side,) = standing
        return Result(f"No enemy is left. Victory to {sea.side_name(side)}.", side)
    if sea.withdrawn or sorted(owners) != sorted(side.id for side in sea.sides):
        return _result_on_points(sea, "The fighting is over.")
    if not standing:
        return _result_with_both_ships_out(sea)

    (side,) = standing
    victor = next(ship for ship in sea.ships.values() if ship.owner == side)
    if not any(ship.side == side for ship in sea.able_ships()):
        return _result_on_points(sea, "The fighting is over.")
    return Result(f"{victor.name} wins the duel.", side)


def _result_with_both_ships_out(sea: Sea) -> Result:
    """Return a duel's result: a draw, unless one ship has fared worse than the other."""
    loser, victor = sorted(sea.ships.values(), key=lambda ship: _fate_rank(ship, sea))
    if _fate_rank(loser, sea) == _fate_rank(victor, sea):
        return Result("Both ships are out of the fight at once. The duel is a draw.")
    cause = "" if _has_survivors(loser, sea) else f"{loser.name} has lost all her crew. "
    return Result(f"{cause}{victor.name} wins the duel.", victor.owner)


def _fate_rank(ship: Ship, sea: Sea) -> tuple[bool, bool]:
    """Return a rank in which losing all her crew is the worst, and being taken the next worst."""
    has_survivors = _has_survivors(ship, sea)
    return has_survivors, has_survivors and not ship.prisoners


def _has_survivors(duellist: Ship, sea: Sea) -> bool:
    """Return whether any of her men are alive, even as prisoners or aboard the other ship."""
    crews = [crew for ship in sea.ships.values() for crew in (ship, ship.prisoners) if crew]
    return any(any(each.crew) for each in crews if each.side == duellist.owner)


def _result_on_points(sea: Sea, cause: str) -> Result:
    """Return the result by points and then by hull lost. `cause` begins its text."""
    score = points(sea)
    loser, winner = sorted(score, key=lambda side: (score[side], -_hull_lost(sea, side)))
    victory = f"{cause} Victory to {sea.side_name(winner)}"

    if score[winner] > score[loser]:
        return Result(f"{victory}, by {score[winner]:g} points to {score[loser]:g}.", winner)
    if _hull_lost(sea, winner) < _hull_lost(sea, loser):
        return Result(f"{victory}, level on points but with less of their hull lost.", winner)
    return Result(f"{cause} Points and damage are level, so it is a draw.")


def _hull_lost(sea: Sea, side: str) -> Fraction:
    fleet = [ship for ship in sea.all_ships() if ship.owner == side]
    if not fleet:
        return Fraction(0)
    return 1 - Fraction(sum(ship.hull for ship in fleet), sum(ship.build.hull for ship in fleet))
