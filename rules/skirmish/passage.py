"""A ship goes through the legs of her move. A preview and the move itself differ only in dice."""

from abc import ABC, abstractmethod

from rules.core.refusals import Illegal, Restriction, enforce
from rules.skirmish import deeds, gunnery, helm, rulebook, tacking
from rules.skirmish.backing import Backing, backing_for
from rules.skirmish.compass import NEGLIGIBLE, PORT, STARBOARD, along
from rules.skirmish.contact import Obstacle, Swing, Touch, clear_run, radius, swing
from rules.skirmish.helm import Way
from rules.skirmish.orders import Deed, Leg
from rules.skirmish.ramming import Blow, blow_of
from rules.skirmish.sea import Sea
from rules.skirmish.ship import Ship, Sighting
from rules.skirmish.tables import Arc, Part


class Passage(ABC):
    """It changes the ship, her way and the sea's other ships in place."""

    def __init__(self, ship: Ship, way: Way, sea: Sea) -> None:
        self.ship, self.way, self.sea = ship, way, sea
        self.track = [ship.pose]
        self.is_wedged = False
        """She has backed off, and still has no room to swing."""

    @abstractmethod
    def try_tack(self) -> None:
        """Settle a tack, with `tacking.settle_tack`."""

    @abstractmethod
    def try_deed(self, deed: Deed, target: Sighting | None) -> None:
        """Do it with `deeds.do_deed`, unless it fails."""

    @abstractmethod
    def volley(self, arc: Arc, target: Sighting, aim: Part) -> None: ...

    @abstractmethod
    def touched(self, touch: Touch, blow: Blow | None) -> None: ...

    def follow(self, leg: Leg) -> None:
        """Once she has touched something, what is left of her turns and her sailing is void."""
        if not self.ship.is_fighting:
            raise Illegal(f"{self.ship.name} is out of the fight.", rulebook.MORALE)
        if leg.fire:
            self.fire(leg.fire, self._target(leg.target), leg.aim)
        elif leg.deed:
            self.do(leg.deed, self._target(leg.target) if leg.target else None)
        elif leg.turn is not None:
            self.turn(leg.turn, leg.tack)
        elif leg.sail is not None:
            self.sail(self.feet_left if leg.sail == "max" else leg.sail)

    @property
    def feet_left(self) -> float:
        return helm.feet_left(self.ship, self.way, self.sea.wind)

    def clear_ahead(self, feet: float) -> tuple[float, Touch | None]:
        return clear_run(
            self.ship, along(self.ship.pose.heading), feet, self.sea.near(self.ship, feet)
        )

    def sail(self, feet: float) -> None:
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
        if tack and self.ship.in_irons and not self.way.stopped:
            self._tack()
        for _ in range(abs(headings)):
            if self.way.stopped:
                return
            self._turn_once(STARBOARD if headings > 0 else PORT)
            if tack and self.way.luffed and not self.way.stopped:
                self._tack()

    def turn_restriction(self, hand: int) -> Restriction | None:
        return helm.turn_restriction(self.ship, self.way, self.sea.wind, hand)

    def swing_among(self, hand: int, near: list[Obstacle]) -> Swing | None:
        return swing(self.ship, hand, near)

    def in_view(self, near: list[Obstacle]) -> list[Obstacle]:
        """Those that her captain knows of."""
        return near

    def room_restriction(self, hand: int) -> Restriction | None:
        """Why she can neither swing where she is, nor back off."""
        return None if self._swing(hand) or self._backing(hand) else self._no_room

    @property
    def _no_room(self) -> Restriction:
        return Restriction(f"{self.ship.name} has no room to swing that way.", rulebook.CONTACT)

    def _swing(self, hand: int) -> Swing | None:
        return self.swing_among(hand, self.sea.near(self.ship, radius(self.ship) / 2))

    def _backing(self, hand: int) -> Backing | None:
        near = self.in_view(self.sea.near(self.ship, self.ship.length))
        return backing_for(self.ship, hand, near)

    def back_off(self, backing: Backing) -> Touch | None:
        way, feet = backing.way(self.ship), backing.feet
        run, touch = clear_run(self.ship, way, feet, self.sea.near(self.ship, feet))
        self.ship.pose = self.ship.pose.moved(way, run)
        self.track.append(self.ship.pose)
        return touch

    def _swing_after_backing(self, hand: int) -> Swing | None:
        """None if backing off is all that she can do in this round."""
        backing = self._backing(hand)
        if backing is None:
            raise Illegal(self._no_room.reason, self._no_room.rule)
        if touch := self.back_off(backing):
            return Swing(self.ship.pose, touch)
        return self._swing(hand) if backing.is_enough else None

    def _turn_once(self, hand: int) -> None:
        enforce(self.turn_restriction(hand))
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
        self.touched(touch, blow)

    def fire(self, arc: Arc, target: Sighting, aim: Part) -> None:
        enforce(gunnery.battery_restriction(self.ship, arc))
        enforce(gunnery.target_restriction(self.ship, arc, target, self.sea))
        self.volley(arc, target, aim)
        self.ship.reloading[arc] = gunnery.reload_time(self.ship, self.sea.options)
        self.ship.laid = False

    def do(self, deed: Deed, target: Sighting | None) -> None:
        enforce(deeds.deed_restriction(self.ship, self.way, deed, target, self.sea))
        if deed is not Deed.GRAPPLE:
            self.way.tried.append(deed)
        self.try_deed(deed, target)

    def _target(self, ship_id: str | None) -> Sighting:
        if ship_id not in self.sea.ships:
            raise Illegal(f"No ship {ship_id!r} is in sight.", rulebook.ARCS)
        return self.sea.ships[ship_id]
