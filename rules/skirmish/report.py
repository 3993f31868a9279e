"""What a report says of a skirmish: how sound each ship is, and how the fight ended."""

from rules.core.contract import OUT_OF_TIME, Condition
from rules.skirmish.model.damage import HARMS
from rules.skirmish.model.enums import Harm, Part, Standing
from rules.skirmish.model.ship import Sighting
from rules.skirmish.play.view import View

_FOR_A_HURT_BOX = 0.05

_BY_THE_FATE_OF_THE_BEATEN = {
    Standing.STRUCK: "a ship struck",
    Standing.SUNK: "a ship sank",
    Standing.ESCAPED: "a ship fled",
}


def conditions(view: View) -> dict[str, Condition]:
    """Return the condition of each ship in a view, by her id."""
    return {
        key: Condition(ship.name, ship.side, share_left(ship), _fate(ship))
        for key, ship in view.ships.items()
    }


def share_left(ship: Sighting) -> float:
    """Return how sound she is, by the worst box on each track. Her rigging counts half."""
    hull, rigging = (_severity(ship.damage.track(part)) for part in (Part.HULL, Part.RIGGING))
    return 0 if ship.standing is Standing.SUNK else round((1 - hull) * (1 - rigging / 2), 3)


def _severity(track: list[Harm]) -> float:
    """Return how bad a track's worst box is, from 0 to 1. Hurt boxes alone count a little."""
    worst = max(map(HARMS.index, track), default=0)
    return worst / (len(HARMS) - 1) or _FOR_A_HURT_BOX * len(track)


def _fate(ship: Sighting) -> str:
    return "" if ship.is_fighting else ship.standing


def ending(view: View) -> str:
    """Return a few words on how a finished skirmish ended.

    The view is the GM's, so `ours` has every ship.
    """
    ships, winner = view.ours.values(), view.result.winner if view.result else None
    fighting = {ship.side for ship in ships if ship.is_fighting}
    if winner and winner == view.escaping and winner not in fighting:
        return "the quarry escaped"
    if len(fighting) > 1:
        return OUT_OF_TIME if view.turn >= view.options.round_limit else "called off"

    fates = {ship.standing for ship in ships if ship.side != winner}
    endings = (words for fate, words in _BY_THE_FATE_OF_THE_BEATEN.items() if fate in fates)
    return next(endings, "called off")
