"""The GM's hand on ships: the players' true places, and other ships with their routes."""

from rules.core.audience import Actor
from rules.core.refusals import Illegal
from rules.core.scenario import Id
from rules.core.structs import clone
from rules.voyage import rulebook
from rules.voyage.commands.base import Ruling, ship_of, truth_of
from rules.voyage.commands.mapmaking import Key, sea_of, unused_key
from rules.voyage.day.dawn import take_stock
from rules.voyage.day.looking import in_touch_with
from rules.voyage.day.reckoning import fix
from rules.voyage.day.today import Today
from rules.voyage.squares import Square, key_of
from rules.voyage.terms import Job
from rules.voyage.truth import MOST_STRANGERS, Stranger
from rules.voyage.view import View


class PlaceShip(Ruling, tag="place_ship"):
    """In the lobby it is where she starts. At sea her reckoning stays as it was."""

    ship: Id
    square: Square

    def judge(self, view: View, actor: Actor) -> None:
        ship = ship_of(view, self.ship)
        _check_afloat(view, self.square)
        if ship.party:
            raise Illegal(f"{ship.name} has a party ashore.", rulebook.PARTY)

    def carry_out(self, today: Today, actor: Actor) -> None:
        ship = today.state.ship(self.ship)
        today.hull(ship).square, ship.party = self.square, None
        today.confide(f"{ship.name} is put at {key_of(self.square)}.", rulebook.GM)
        take_stock(today)


class GiveFix(Ruling, tag="give_fix"):
    """The friends that she has in sight share it."""

    in_lobby = False

    ship: Id

    def judge(self, view: View, actor: Actor) -> None:
        ship_of(view, self.ship)

    def carry_out(self, today: Today, actor: Actor) -> None:
        for ship in in_touch_with(today, today.state.ship(self.ship)):
            fix(today, ship, "is given a fix")
            account = today.account(ship)
            if ship.hail and account.awaited:
                account.awaited = sorted({*account.awaited, Job.CAPTAIN.aboard(ship.id)})
        take_stock(today)


class SetStranger(Ruling, tag="set_stranger"):
    """Adds another ship or, given her `key`, replaces one."""

    stranger: Stranger
    key: Key | None = None

    def judge(self, view: View, actor: Actor) -> None:
        if self.key is not None:
            _check_stranger(view, self.key)
        elif len(truth_of(view).strangers) >= MOST_STRANGERS:
            raise Illegal(f"A sea holds at most {MOST_STRANGERS} other ships.", rulebook.STRANGERS)
        for square in (self.stranger.square, *self.stranger.route):
            _check_afloat(view, square)

    def carry_out(self, today: Today, actor: Actor) -> None:
        state = today.state
        sighted = [bearings.sails for bearings in state.bearings.values()]
        key = self.key or unused_key("stranger", state.strangers, *sighted)
        state.strangers[key] = clone(self.stranger)
        state.strangers_ways.pop(key, None)
        take_stock(today)


class RemoveStranger(Ruling, tag="remove_stranger"):
    key: Key

    def judge(self, view: View, actor: Actor) -> None:
        _check_stranger(view, self.key)

    def carry_out(self, today: Today, actor: Actor) -> None:
        del today.state.strangers[self.key]
        today.state.strangers_ways.pop(self.key, None)
        take_stock(today)


def _check_stranger(view: View, key: str) -> None:
    if key not in truth_of(view).strangers:
        raise Illegal(f"There is no ship {key!r}.", rulebook.STRANGERS)


def _check_afloat(view: View, square: Square) -> None:
    if sea_of(view).is_inland(square):
        raise Illegal(f"The square {key_of(square)} is inland.", rulebook.COASTS)
    if not sea_of(view).can_float(square):
        raise Illegal(f"The square {key_of(square)} is too far off the map.", rulebook.GM)
