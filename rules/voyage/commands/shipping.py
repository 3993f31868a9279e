"""The GM's hand on ships: the players' true places, and other ships with their routes."""

from msgspec.structs import replace

from rules.core.audience import Actor
from rules.core.refusals import Illegal
from rules.core.scenario import Id, Name
from rules.core.structs import clone
from rules.voyage import rulebook
from rules.voyage.commands.base import Ruling, ship_of, truth_of
from rules.voyage.commands.mapmaking import Key, sea_of, unused_key
from rules.voyage.day.dawn import take_stock
from rules.voyage.day.looking import in_touch_with
from rules.voyage.day.reckoning import fix
from rules.voyage.day.slowing import slow_stranger
from rules.voyage.day.today import Today
from rules.voyage.squares import Square, key_of
from rules.voyage.terms import Craft, Job
from rules.voyage.truth import MOST_STRANGERS, Arrival, Route, Stranger
from rules.voyage.view import View


class PlaceShip(Ruling, tag="place_ship"):
    """In the lobby it is where she starts. At sea her reckoning stays as it was."""

    ship: Id
    square: Square

    def judge(self, view: View, actor: Actor) -> None:
        ship = ship_of(view, self.ship)
        _check_afloat(view, self.square, f"The square for {ship.name}")
        if ship.party:
            reason = f"{ship.name} has a party ashore. Move her once it is back aboard."
            raise Illegal(reason, rulebook.PARTY)

    def carry_out(self, today: Today, actor: Actor) -> None:
        ship = today.state.ship(self.ship)
        today.hull(ship).square, ship.party, ship.seaward = self.square, None, None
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
            reason = f"A sea holds at most {MOST_STRANGERS} other ships. Remove one first."
            raise Illegal(reason, rulebook.STRANGERS)

        name = self.stranger.name
        _check_afloat(view, self.stranger.square, f"{name}'s square")
        for number, mark in enumerate(self.stranger.route, 1):
            _check_afloat(view, mark, f"Mark {number} of {name}'s route")

    def carry_out(self, today: Today, actor: Actor) -> None:
        state = today.state
        sighted = [bearings.sails for bearings in state.bearings.values()]
        key = self.key or unused_key("stranger", state.strangers, *sighted)
        old, new = state.strangers.get(key), clone(self.stranger)
        state.strangers[key] = new
        if old is None or old.square != new.square:
            state.strangers_came_from.pop(key, None)
        if old is None or _is_diverted(old, new, state.day):
            state.strangers_ways.pop(key, None)
        elif new.crippled and not old.crippled:
            slow_stranger(state, key)
        take_stock(today)


def _is_diverted(old: Stranger, new: Stranger, day: int) -> bool:
    """Return whether the way that she was making today is no use to her any more."""
    return (old.square, old.route[:1]) != (new.square, new.route[:1]) or new.arrives > day


class ChangeStranger(Ruling, tag="change_stranger"):
    """Changes only the fields given, so it does not undo what she has sailed meanwhile."""

    key: Key
    name: Name | None = None
    craft: Craft | None = None
    square: Square | None = None
    route: Route | None = None
    loops: bool | None = None
    lit: bool | None = None
    hidden: bool | None = None
    arrives: Arrival | None = None
    crippled: bool | None = None

    def judge(self, view: View, actor: Actor) -> None:
        _check_stranger(view, self.key)
        self._whole(truth_of(view).strangers).judge(view, actor)

    def carry_out(self, today: Today, actor: Actor) -> None:
        self._whole(today.state.strangers).carry_out(today, actor)

    def _whole(self, strangers: dict[str, Stranger]) -> SetStranger:
        return SetStranger(stranger=replace(strangers[self.key], **self.changes()), key=self.key)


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
        reason = f"There is no ship {key!r} on the sea. She may have been sunk or removed."
        raise Illegal(reason, rulebook.STRANGERS)


def _check_afloat(view: View, square: Square, what: str) -> None:
    where = f"{what}, {key_of(square)},"
    if sea_of(view).is_inland(square):
        raise Illegal(f"{where} is inland. Choose water or a coast.", rulebook.COASTS)
    if not sea_of(view).can_float(square):
        raise Illegal(f"{where} is too far off the map. Choose one nearer.", rulebook.GM)
