"""When a battle ends, and who has won."""

from fractions import Fraction

from rules.core.contract import Result
from rules.wsim.sea import Sea


def points(sea: Sea) -> dict[str, int]:
    """What each side has scored. A ship with no crew left counts as surrendered."""
    return {
        side.id: sum(s.build.points for s in sea.ships.values() if s.side != side.id and not s.able)
        for side in sea.sides
    }


def result_of_fighting(sea: Sea) -> Result | None:
    """The result, if a side has no ship able to fight."""
    standing = {ship.side for ship in sea.able_ships()}
    if len(standing) == len(sea.sides):
        return None
    if len(sea.ships) > len(sea.sides):
        return result_on_points(sea, "The fighting is over.")
    if not standing:
        return Result("Both ships are out of the fight at once. The duel is a draw.")

    (victor,) = sea.able_ships()
    return Result(f"{victor.name} wins the duel.", victor.side)


def result_on_points(sea: Sea, cause: str) -> Result:
    score = points(sea)
    loser, winner = sorted(score, key=lambda side: (score[side], -_hull_lost(sea, side)))
    victory = f"{cause} Victory to {sea.side_name(winner)}"

    if score[winner] > score[loser]:
        return Result(f"{victory}, by {score[winner]} points to {score[loser]}.", winner)
    if _hull_lost(sea, winner) < _hull_lost(sea, loser):
        return Result(f"{victory}, level on points but with less of their hull lost.", winner)
    return Result(f"{cause} Points and damage are level, so it is a draw.")


def _hull_lost(sea: Sea, side: str) -> Fraction:
    fleet = [ship for ship in sea.ships.values() if ship.side == side]
    return 1 - Fraction(sum(ship.hull for ship in fleet), sum(ship.build.hull for ship in fleet))
