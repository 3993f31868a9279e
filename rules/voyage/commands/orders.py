"""The commands of a ship's officers."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core.audience import TABLE_POST, Actor
from rules.core.contract import Sender
from rules.core.refusals import Illegal, refusals_about
from rules.core.scenario import Id
from rules.voyage import rulebook
from rules.voyage.account import Account
from rules.voyage.commands.base import Order, check_post, ship_of
from rules.voyage.commands.foresight import Plan, plan_of
from rules.voyage.commands.helm import Helm, ShipOrders
from rules.voyage.day.dawn import call_officers
from rules.voyage.day.stages import go_on
from rules.voyage.day.today import Today
from rules.voyage.ship import Hail, Ship
from rules.voyage.sight import has_rigging
from rules.voyage.state import Phase
from rules.voyage.terms import Job, Weather
from rules.voyage.view import View


class Foresight(Struct):
    plans: dict[str, Plan]


class Steer(Order, tag="steer"):
    """Answers for all the sender's posts. A ship that is left out carries on."""

    orders: Annotated[dict[Id, ShipOrders], Meta(max_length=12)] = {}

    def judge(self, view: View, actor: Actor) -> None:
        account = view.accounts[actor.side]
        if not any(actor.posts.intersection(ship.posts) for ship in account.ships.values()):
            raise Illegal("You hold no post aboard these ships.", rulebook.POSTS)
        if not account.awaited:
            reason = "The orders are given, and the day is under way. Belay, to be asked again."
            raise Illegal(reason, rulebook.STANDING_ORDERS)

        for ship_id in self.orders:
            with refusals_about(ship_id):
                ship = ship_of(view, ship_id)
                if not (ship.hail or account.step.startswith(Phase.DAWN)):
                    raise Illegal(f"{ship.name}'s move has not paused.", rulebook.DAY)
        self._given(account, actor, view.weather)

    def foresee(self, view: View, actor: Actor) -> Foresight:
        account = view.accounts[actor.side]
        ships = account.ships | self._given(account, actor, view.weather)
        afloat = (ship for ship in ships.values() if not ship.lost)
        return Foresight({ship.id: plan_of(account, ship, view.weather) for ship in afloat})

    def carry_out(self, today: Today, actor: Actor) -> None:
        account = today.state.accounts[actor.side]
        account.ships |= self._given(account, actor, today.state.weather)
        account.awaited = [post for post in account.awaited if post not in actor.posts]
        if not account.awaited:
            for ship in account.afloat():
                ship.hail = None

    def _given(self, account: Account, actor: Actor, weather: Weather) -> dict[str, Ship]:
        """A captain who says nothing when the storm hits attempts no more."""
        unanswered = {
            ship.id: ShipOrders()
            for ship in account.afloat()
            if ship.hail is Hail.STORM and Job.CAPTAIN.aboard(ship.id) in actor.posts
        }
        ships = {}
        for ship_id, orders in (unanswered | self.orders).items():
            with refusals_about(ship_id):
                ships[ship_id] = Helm(account, account.ships[ship_id], actor, weather).give(orders)
        return ships


class Belay(Order, tag="belay"):
    """Breaks in on standing orders: now if the day has yet to begin, or else at the next dawn.

    A side that has given all its orders is not to learn whether a rival has, so it must wait.
    """

    any_time = True

    def judge(self, view: View, actor: Actor) -> None:
        if not self._ships(view.accounts[actor.side], actor):
            raise Illegal("You hold no post aboard a ship afloat.", rulebook.POSTS)

    def carry_out(self, today: Today, actor: Actor) -> None:
        state = today.state
        for account in state.every_account(actor.side):
            for ship in self._ships(account, actor):
                ship.news = True
                if state.phase is Phase.DAWN and (account.awaited or len(state.sides) == 1):
                    call_officers(account, ship, state.weather)

    def _ships(self, account: Account, actor: Actor) -> list[Ship]:
        return [ship for ship in account.afloat() if actor.posts.intersection(ship.posts)]


class SetWatch(Order, tag="set_watch"):
    """The lookout's choices stand until they are changed."""

    any_time = True
    in_lobby = True

    ship: Id
    aloft: bool | None = None
    lights: bool | None = None

    def judge(self, view: View, actor: Actor) -> None:
        ship = ship_of(view, self.ship)
        check_post(actor, ship, Job.LOOKOUT, "choose the watch and the lights")
        if self.aloft and not has_rigging(ship.craft):
            raise Illegal(f"A {ship.craft} has no rigging to climb.", rulebook.SIGHT)

    def carry_out(self, today: Today, actor: Actor) -> None:
        today.state.hulls[self.ship].watch_changed = True
        for account in today.state.every_account(actor.side):
            ship = account.ships[self.ship]
            ship.aloft = ship.aloft if self.aloft is None else self.aloft
            ship.lights = ship.lights if self.lights is None else self.lights


class Proceed(Order, tag="proceed"):
    """The table's own, when nobody is awaited."""

    senders = Sender.GM

    def judge(self, view: View, actor: Actor) -> None:
        if TABLE_POST not in actor.posts.intersection(view.awaited):
            raise Illegal("The day cannot go on yet.", rulebook.DAY)

    def carry_out(self, today: Today, actor: Actor) -> None:
        go_on(today)
