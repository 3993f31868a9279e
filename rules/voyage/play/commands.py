"""The commands of a ship's officers, and the table's command that moves the day on."""

from typing import Annotated

from msgspec import Meta

from rules.core.audience import TABLE_POST, Actor
from rules.core.contract import Sender
from rules.core.refusals import Illegal, refusals_about
from rules.core.scenario import Id
from rules.voyage.model import citations
from rules.voyage.model.crafts import has_rigging
from rules.voyage.model.enums import Job, Weather
from rules.voyage.model.knowledge import SideKnowledge
from rules.voyage.model.orders import ShipOrders
from rules.voyage.model.ship import Hail, Ship
from rules.voyage.model.state import Phase
from rules.voyage.play.apply import VoyageCommand, check_post, ship_of
from rules.voyage.play.dawn import call_officers
from rules.voyage.play.ship_orders import with_orders
from rules.voyage.play.turn import advance_day
from rules.voyage.play.view import View
from rules.voyage.visibility.context import CommandContext


class Steer(VoyageCommand, tag="steer"):
    """Gives orders for all the sender's posts. A ship that is left out carries on."""

    orders: Annotated[dict[Id, ShipOrders], Meta(max_length=12)] = {}

    def validate(self, view: View, actor: Actor) -> None:
        knowledge = view.accounts[actor.side]
        if not any(actor.posts.intersection(ship.posts) for ship in knowledge.ships.values()):
            raise Illegal("You hold no post aboard these ships.", citations.POSTS)
        if not knowledge.awaited:
            reason = "The orders are given, and the day is under way. Belay, to be asked again."
            raise Illegal(reason, citations.STANDING_ORDERS)

        for ship_id in self.orders:
            with refusals_about(ship_id):
                ship = ship_of(view, ship_id)
                if not (ship.hail or knowledge.step.startswith(Phase.DAWN)):
                    raise Illegal(f"{ship.name}'s move has not paused.", citations.DAY)
        self.ordered_ships(knowledge, actor, view.weather)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        knowledge = context.state.accounts[actor.side]
        knowledge.ships |= self.ordered_ships(knowledge, actor, context.state.weather)
        knowledge.awaited = [post for post in knowledge.awaited if post not in actor.posts]
        if not knowledge.awaited:
            for ship in knowledge.afloat():
                ship.hail = None

    def ordered_ships(
        self, knowledge: SideKnowledge, actor: Actor, weather: Weather
    ) -> dict[str, Ship]:
        """Return copies of the ships with their orders given, or raise `Illegal`.

        A captain who says nothing when the storm hits attempts no more.
        """
        unanswered = {
            ship.id: ShipOrders()
            for ship in knowledge.afloat()
            if ship.hail is Hail.STORM and Job.CAPTAIN.aboard(ship.id) in actor.posts
        }
        ships = {}
        for key, orders in (unanswered | self.orders).items():
            with refusals_about(key):
                ships[key] = with_orders(knowledge.ships[key], orders, knowledge, actor, weather)
        return ships


class Belay(VoyageCommand, tag="belay"):
    """Breaks in on standing orders: now if the day has yet to begin, or else at the next dawn.

    In a race, a side that has given all its orders always waits for the next dawn. Being asked at
    once would tell it that a rival has yet to answer.
    """

    any_time = True

    def validate(self, view: View, actor: Actor) -> None:
        if not view.accounts[actor.side].ships_of(actor.posts):
            raise Illegal("You hold no post aboard a ship afloat.", citations.POSTS)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        state = context.state
        for knowledge in state.knowledge_copies(actor.side):
            for ship in knowledge.ships_of(actor.posts):
                ship.news = True
                if state.phase is Phase.DAWN and (knowledge.awaited or len(state.sides) == 1):
                    call_officers(knowledge, ship, state.weather)


class SetWatch(VoyageCommand, tag="set_watch"):
    """Sets where the lookout stands and whether lights are shown, until they are changed."""

    any_time = True
    in_lobby = True

    ship: Id
    aloft: bool | None = None
    lights: bool | None = None

    def validate(self, view: View, actor: Actor) -> None:
        ship = ship_of(view, self.ship)
        check_post(actor, ship, Job.LOOKOUT, "choose the watch and the lights")
        if self.aloft and not has_rigging(ship.craft):
            raise Illegal(f"A {ship.craft} has no rigging to climb.", citations.SIGHT)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        context.state.hulls[self.ship].watch_changed = True
        for knowledge in context.state.knowledge_copies(actor.side):
            ship = knowledge.ships[self.ship]
            ship.aloft = ship.aloft if self.aloft is None else self.aloft
            ship.lights = ship.lights if self.lights is None else self.lights


class Proceed(VoyageCommand, tag="proceed"):
    """Moves the day on. The table gives it when nobody is awaited."""

    senders = Sender.GM

    def validate(self, view: View, actor: Actor) -> None:
        if TABLE_POST not in actor.posts.intersection(view.awaited):
            raise Illegal("The day cannot go on yet.", citations.DAY)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        advance_day(context)
