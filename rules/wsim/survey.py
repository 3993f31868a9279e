"""What follows from the sea alone, worked out once for all the audiences and orders of a step."""

from threading import Lock

import msgspec
from cachetools import LRUCache, cached
from msgspec import Struct

from rules.wsim.choices import Choices, choices_for
from rules.wsim.helm import helm_of
from rules.wsim.melee import Band, strength
from rules.wsim.sailing import attitude
from rules.wsim.sea import Lookout, Sea
from rules.wsim.ship import Ship
from rules.wsim.state import Phase, Secrets
from rules.wsim.terms import Attitude
from rules.wsim.turn import in_action
from rules.wsim.victory import points

_SHIPS_REMEMBERED = 1500
"""Enough for a few hundred duels at once."""


class Particulars(Struct, frozen=True):
    """What anyone could work out about a ship, so that the page need not."""

    hex: str
    attitude: Attitude
    allowances: tuple[int, ...]
    strength: int
    """Of her whole crew, in a melee."""
    resists: bool
    """Whether she has men who can fight boarders."""


class Survey:
    def __init__(self, sea: Sea) -> None:
        self.lookout = Lookout(sea)
        self._choices: dict[object, Choices] = {}
        self.in_action = in_action(sea)
        self.points = points(sea)
        self.particulars = {ship.id: self._particulars(ship) for ship in sea.ships.values()}

    def choices(self, ship_id: str, secrets: Secrets, phase: Phase) -> Choices:
        loads, last_plot = secrets.loads, secrets.last_plot
        key = ship_id, *loads.items(), last_plot, phase
        if key not in self._choices:
            ship = self.lookout.sea.ships[ship_id]
            self._choices[key] = choices_for(ship, loads, last_plot, phase, self.lookout)
        return self._choices[key]

    def _particulars(self, ship: Ship) -> Particulars:
        wind = self.lookout.sea.wind
        return Particulars(
            hex=ship.position.bow.label,
            attitude=attitude(ship.position.heading, wind.toward),
            allowances=helm_of(ship, wind).allowances,
            strength=strength([Band(sum(ship.crew), ship.quality)]),
            resists=ship.resists,
        )


def survey(sea: Sea) -> Survey:
    return _survey(msgspec.msgpack.encode(sea))


@cached(LRUCache(_SHIPS_REMEMBERED, lambda kept: 1 + len(kept.particulars)), lock=Lock())
def _survey(encoded: bytes) -> Survey:
    return Survey(msgspec.msgpack.decode(encoded, type=Sea))
