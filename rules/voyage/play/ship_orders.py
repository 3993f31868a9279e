"""Giving one ship her orders: what each officer may decide, and what the rules forbid."""

from dataclasses import dataclass
from typing import Literal

from msgspec import UNSET

from rules.core.audience import Actor
from rules.core.prose import counted
from rules.core.refusals import Illegal, enforce
from rules.voyage.model import citations
from rules.voyage.model.crafts import mode_restriction, must_ride_out
from rules.voyage.model.enums import LANDS, Berth, Job, Mode, Situation, Weather
from rules.voyage.model.knowledge import SideKnowledge
from rules.voyage.model.orders import Leg, ShipOrders
from rules.voyage.model.sea import LARGEST
from rules.voyage.model.ship import Hail, Party, Ship
from rules.voyage.model.squares import Square, distance, minus, step
from rules.voyage.model.tiles import BLANK, letter_at
from rules.voyage.play.apply import check_post


def with_orders(
    ship: Ship, orders: ShipOrders, knowledge: SideKnowledge, actor: Actor, weather: Weather
) -> Ship:
    """Return a copy of a ship with her orders given, or raise `Illegal`."""
    return _OrderValidator(ship.copy(), knowledge, actor, weather).give(orders)


@dataclass
class _OrderValidator:
    """Checks each part of a ship's orders in turn, and gives it to her."""

    ship: Ship
    knowledge: SideKnowledge
    actor: Actor
    weather: Weather

    def give(self, orders: ShipOrders) -> Ship:
        """Change the ship as the orders say, and return her."""
        if orders.mode is not None:
            self._set_mode(orders.mode)
        if orders.by_night is not None:
            self._check_at_dawn(Job.CAPTAIN, "choose whether she sails by night")
            self.ship.by_night = orders.by_night
        if orders.party is not None:
            self._order_party(orders.party)
        if orders.course is not None:
            self._set_course(orders.course)
        if orders.berth is not UNSET:
            self._order_berth(orders.berth)
        if orders.storm is not None:
            self._meet_storm(Situation(orders.storm))
        if orders.attempt is not None or self._has_yet_to_attempt():
            self._attempt(orders.attempt or 0)
        return self.ship

    def _has_yet_to_attempt(self) -> bool:
        return self.ship.hail is Hail.STORM and self.ship.attempt is None

    def _check_at_dawn(self, job: Job, action: str) -> None:
        """Raise `Illegal` unless the actor holds the job and her move has not begun."""
        check_post(self.actor, self.ship, job, action)
        if self.ship.hail:
            raise Illegal(f"It is too late in the day to {action}.", citations.DAY)

    def _waits_for(self, job: Job) -> bool:
        """Return whether another player holds the job and has yet to answer.

        That player's order may yet make this one legal.
        """
        post = job.aboard(self.ship.id)
        return post in self.knowledge.awaited and post not in self.actor.posts

    def _set_mode(self, mode: Mode) -> None:
        self._check_at_dawn(Job.CAPTAIN, "choose sail or oars")
        enforce(mode_restriction(self.ship.craft, mode))
        self.ship.mode = mode

    def _order_party(self, goal: Square | Literal["aboard"]) -> None:
        ship = self.ship
        self._check_at_dawn(Job.CAPTAIN, "order a party")
        if goal == "aboard":
            if not ship.party:
                raise Illegal(f"{ship.name} has no party ashore.", citations.PARTY)
            ship.party = Party(ship.party.trail, recalled=True)
            return

        if ship.lies_in not in LANDS:
            raise Illegal(f"{ship.name} must be in a coast's square to land.", citations.PARTY)
        if (ship.sees(goal) or letter_at(self.knowledge.chart, goal)) not in LANDS | {BLANK}:
            raise Illegal("A party cannot march over water.", citations.PARTY)
        if distance(goal, ship.square) > LARGEST:
            raise Illegal("No island reaches so far.", citations.PARTY)
        ship.party = Party(ship.party.trail if ship.party else [(0, 0)], minus(goal, ship.square))

    def _set_course(self, course: list[Leg]) -> None:
        ship = self.ship
        if ship.hail:
            check_post(self.actor, ship, Job.CAPTAIN, "redirect her")
        else:
            check_post(self.actor, ship, Job.NAVIGATOR, "set the course")

        if any(leg.by_sight for leg in course[1:]):
            raise Illegal("Only a first leg can steer for something in sight.", citations.COURSE)
        if course and course[0].moves:
            self._check_first_leg(course[0])
        if not course or course[0].direction not in (None, ship.half_square):
            ship.half_square = None
        ship.course = list(course)

    def _check_first_leg(self, leg: Leg) -> None:
        ship, knowledge = self.ship, self.knowledge
        if ship.party and not ship.party.recalled and not self._waits_for(Job.CAPTAIN):
            raise Illegal(f"{ship.name} cannot sail while her party is ashore.", citations.PARTY)

        if leg.direction:
            if not ship.sees_way_to(step(ship.square, leg.direction)):
                reason = f"Land bars {ship.name}'s way {leg.direction}."
                if ship.seaward:
                    reason += f" She lies on the {ship.seaward} side of this land."
                raise Illegal(reason, citations.COASTS)
        elif not (mark := knowledge.mark_of(leg)) or not knowledge.has_in_sight(ship, leg):
            reason = f"{ship.name} has no such thing in sight. Steer by compass."
            raise Illegal(reason, citations.COURSE)
        elif knowledge.way_to(ship, mark) is None:
            raise Illegal(f"{ship.name} knows no way there by water.", citations.COASTS)

    def _order_berth(self, berth: Berth | None) -> None:
        """Order a berth.

        Under way, it is for wherever her course ends, and she will find out there whether she can
        take it.
        """
        ship = self.ship
        check_post(self.actor, ship, Job.CAPTAIN, "anchor, beach or dock")
        if berth and not ship.is_bound and not self._waits_for(Job.NAVIGATOR):
            enforce(ship.berth_restriction(berth))
        ship.to_berth = berth

    def _meet_storm(self, situation: Situation) -> None:
        self._check_at_dawn(Job.HELMSMAN, "choose how to meet a storm")
        if self.weather is not Weather.STORMY:
            raise Illegal("There is no storm today.", citations.STORMS)
        if situation is Situation.SAIL_ON and must_ride_out(self.ship.mode):
            raise Illegal("A rowed boat must ride out a storm.", citations.STORMS)
        may_have_course = self.ship.is_bound or self._waits_for(Job.NAVIGATOR)
        if situation is Situation.SAIL_ON and not may_have_course:
            raise Illegal(f"{self.ship.name} needs a course to sail on by.", citations.STORMS)
        self.ship.storm = situation

    def _attempt(self, squares: int) -> None:
        ship, run = self.ship, self.ship.run
        check_post(self.actor, ship, Job.CAPTAIN, "say how far she will press on")
        if ship.hail is not Hail.STORM or run is None:
            raise Illegal("Squares are attempted only once a storm has hit.", citations.STORMS)
        if squares > run.storm_room:
            most = counted(run.storm_room, "more square")
            raise Illegal(f"{ship.name} can attempt at most {most}.", citations.STORMS)
        if squares and not ship.is_bound:
            raise Illegal(f"{ship.name} needs a course to press on by.", citations.STORMS)
        ship.attempt, run.allowance = squares, run.made + squares
