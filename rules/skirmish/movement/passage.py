"""Following the legs of a move, which a preview and the move itself do in the same way."""

from abc import ABC, abstractmethod

from rules.core.refusals import Illegal, Restriction, enforce
from rules.skirmish.gunnery import volleys
from rules.skirmish.model import citations
from rules.skirmish.model.compass import NEGLIGIBLE, PORT, STARBOARD, along
from rules.skirmish.model.contact import Obstacle, Swing, Touch, clear_run, radius, swing
from rules.skirmish.model.enums import Arc, Blow, Part, ShipAction
from rules.skirmish.model.orders import Leg
from rules.skirmish.model.sea import Sea
from rules.skirmish.model.ship import Ship, Sighting, Way
from rules.skirmish.movement import helm, ship_actions, tacking
from rules.skirmish.movement.backing import Backing, backing_for
from rules.skirmish.movement.ramming import blow_of


class Passage(ABC):
    """A ship going through the legs of her move.

    It changes the ship, her way and the sea's other ships in place. A subclass supplies what is
    left to the dice: `PlannedPassage` for a preview, and `ActualPassage` for the move.
    """

    def __init__(self, ship: Ship, way: Way, sea: Sea) -> None:
        self.ship, self.way, self.sea = ship, way, sea
        self.track = [ship.pose]
        self.is_wedged = False
        """She has backed off, and still has no room to swing."""

    @abstractmethod
    def try_tack(self) -> None:
        """Decide whether a tack succeeds, and call `tacking.record_tack`."""

    @abstractmethod
    def try_action(self, action: ShipAction, target: Sighting | None) -> None:
        """Call `ship_actions.take_action`, unless the action fails."""

    @abstractmethod
    def fire_volley(self, arc: Arc, target: Sighting, aim: Part) -> None:
        """Fire a volley that the rules allow."""

    @abstractmethod
    def handle_touch(self, touch: Touch, blow: Blow | None) -> None:
        """Deal with her having touched the land or another ship."""

    def follow(self, leg: Leg) -> None:
        """Follow one leg, or raise `Illegal`.

        Once she has touched something, what is left of her turns and her sailing is void.
        """
        if not self.ship.is_fighting:
            raise Illegal(f"{self.ship.name} is out of the fight.", citations.MORALE)
        if leg.fire:
            self.fire(leg.fire, self._target(leg.target), leg.aim)
        elif leg.deed:
            self.act(leg.deed, self._target(leg.target) if leg.target else None)
        elif leg.turn is not None:
            self.turn(leg.turn, leg.tack)
        elif leg.sail is not None:
            self.sail(self.feet_left if leg.sail == "max" else leg.sail)

    @property
    def feet_left(self) -> float:
        """Return the feet that she can still sail, as she now heads."""
        return helm.feet_left(self.ship, self.way, self.sea.wind)

    def clear_ahead(self, feet: float) -> tuple[float, Touch | None]:
        """Return how much of a run straight ahead is clear, and what ends it."""
        ship = self.ship
        return clear_run(ship, along(ship.pose.heading), feet, self.sea.near(ship, feet))

    def sail(self, feet: float) -> None:
        """Sail straight ahead, as far as anything that she touches."""
        if self.way.stopped or feet <= NEGLIGIBLE:
            return
        enforce(helm.sail_restriction(self.ship, self.way, self.sea.wind, feet))

        run, touch = self.clear_ahead(min(feet, self.feet_left))
        helm.sail(self.ship, self.way, self.sea.wind, run)
        self.track.append(self.ship.pose)
        if touch:
            victim, sailed = touch.ship, self.way.sailed
            self._stop(touch, blow_of(self.ship, victim, touch.place, sailed) if victim else None)

    def turn(self, headings: int, tack: bool) -> None:
        """Turn a heading at a time. With `tack`, try one in irons or on coming head to wind."""
        if tack and self.ship.in_irons and not self.way.stopped:
            self._tack()
        for _ in range(abs(headings)):
            if self.way.stopped:
                return
            self._turn_once(STARBOARD if headings > 0 else PORT)
            if tack and self.way.luffed and not self.way.stopped:
                self._tack()

    def swing_among(self, hand: int, near: list[Obstacle]) -> Swing | None:
        """Return how a turn of one heading goes among obstacles, or None if she is wedged."""
        return swing(self.ship, hand, near)

    def known_obstacles(self, near: list[Obstacle]) -> list[Obstacle]:
        """Return those of the obstacles that her captain knows of."""
        return near

    def room_restriction(self, hand: int) -> Restriction | None:
        """Return a restriction if she can neither swing where she is, nor back off."""
        return None if self._swing(hand) or self._backing(hand) else self._no_room

    @property
    def _no_room(self) -> Restriction:
        return Restriction(f"{self.ship.name} has no room to swing that way.", citations.CONTACT)

    def _swing(self, hand: int) -> Swing | None:
        return self.swing_among(hand, self.sea.near(self.ship, radius(self.ship) / 2))

    def _backing(self, hand: int) -> Backing | None:
        near = self.known_obstacles(self.sea.near(self.ship, self.ship.length))
        return backing_for(self.ship, hand, near)

    def back_off(self, backing: Backing) -> Touch | None:
        """Move her astern, and return anything that she touches."""
        astern, feet = backing.direction(self.ship), backing.feet
        run, touch = clear_run(self.ship, astern, feet, self.sea.near(self.ship, feet))
        self.ship.pose = self.ship.pose.moved(astern, run)
        self.track.append(self.ship.pose)
        return touch

    def _swing_after_backing(self, hand: int) -> Swing | None:
        """Back off, and return her swing, or None if she can do no more in this round."""
        backing = self._backing(hand)
        if backing is None:
            raise Illegal(self._no_room.reason, self._no_room.rule)
        if touch := self.back_off(backing):
            return Swing(self.ship.pose, touch)
        return self._swing(hand) if backing.is_enough else None

    def _turn_once(self, hand: int) -> None:
        enforce(helm.turn_restriction(self.ship, self.way, self.sea.wind, hand))
        swung = self._swing(hand) or self._swing_after_backing(hand)
        if swung is None:
            self.way.stopped = self.is_wedged = True
            return

        self.ship.pose = swung.pose
        if not swung.touch:
            helm.turn(self.ship, self.way, self.sea.wind, hand)
        self.track.append(self.ship.pose)
        if swung.touch:
            self._stop(swung.touch, None)

    def _tack(self) -> None:
        enforce(tacking.tack_restriction(self.ship, self.way, self.sea.wind))
        self.try_tack()

    def _stop(self, touch: Touch, blow: Blow | None) -> None:
        self.way.stopped = True
        self.ship.aground = touch.ship is None
        self.handle_touch(touch, blow)

    def fire(self, arc: Arc, target: Sighting, aim: Part) -> None:
        """Fire an arc's guns and start to reload them, or raise `Illegal`."""
        enforce(volleys.battery_restriction(self.ship, arc))
        enforce(volleys.target_restriction(self.ship, arc, target, self.sea))
        self.fire_volley(arc, target, aim)
        self.ship.reloading[arc] = volleys.reload_time(self.ship, self.sea.options)
        self.ship.laid = False

    def act(self, action: ShipAction, target: Sighting | None) -> None:
        """Try an action, or raise `Illegal`."""
        enforce(ship_actions.action_restriction(self.ship, self.way, action, target, self.sea))
        if action is not ShipAction.GRAPPLE:
            self.way.tried.append(action)
        self.try_action(action, target)

    def _target(self, ship_id: str | None) -> Sighting:
        if ship_id not in self.sea.ships:
            raise Illegal(f"No ship {ship_id!r} is in sight.", citations.ARCS)
        return self.sea.ships[ship_id]
