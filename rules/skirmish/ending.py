"""How a finished skirmish ended, in a few words."""

from rules.core.contract import OUT_OF_TIME
from rules.skirmish.ship import Standing
from rules.skirmish.view import View

_BY_THE_FATE_OF_THE_BEATEN = {
    Standing.STRUCK: "a ship struck",
    Standing.SUNK: "a ship sank",
    Standing.ESCAPED: "a ship fled",
}


def ending(view: View) -> str:
    """The view is the GM's, so `ours` has every ship."""
    ships, winner = view.ours.values(), view.result.winner if view.result else None
    fighting = {ship.side for ship in ships if ship.is_fighting}
    if winner and winner == view.escaping and winner not in fighting:
        return "the quarry escaped"
    if len(fighting) > 1:
        return OUT_OF_TIME if view.turn >= view.options.round_limit else "called off"

    fates = {ship.standing for ship in ships if ship.side != winner}
    endings = (words for fate, words in _BY_THE_FATE_OF_THE_BEATEN.items() if fate in fates)
    return next(endings, "called off")
