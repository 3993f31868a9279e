"""Turning and sailing in open water: Maneuverability, and what the wind costs."""

from rules.core.prose import counted
from rules.core.refusals import Restriction
from rules.skirmish.model import citations
from rules.skirmish.model.compass import HEADINGS, NEGLIGIBLE, hand_name, in_feet
from rules.skirmish.model.enums import Crew
from rules.skirmish.model.ship import Ship, Way
from rules.skirmish.model.tables import QUALITY
from rules.skirmish.model.wind import Wind

_ALL = 100
"""The whole of her Speed, as a percentage."""
INTO_THE_WIND = 1
"""What a round with a turn into the wind takes from Maneuverability."""
ABEAM = HEADINGS // 4
"""The headings between her bow and a wind that is square on her side."""
FALLING_OFF = 1
"""The turns that a ship which is head to wind has, however low her Maneuverability."""


def is_head_to_wind(ship: Ship, wind: Wind) -> bool:
    """Return whether a sailing ship points straight into a wind that is blowing."""
    return not ship.oared and not wind.is_calm and wind.off(ship.pose.heading) == 0


def has_tacked(ship: Ship, way: Way, wind: Wind) -> bool:
    """Return whether she is head to wind with a success in hand, from this round or the last."""
    return (way.tacked or ship.carries_tack) and is_head_to_wind(ship, wind)


def penalty_on(heading: int, ship: Ship, wind: Wind) -> int:
    """Return the percentage of her Speed that the wind costs her on a heading."""
    if ship.oared:
        return 0
    return _ALL if wind.is_calm else wind.attitude(heading).penalty


def penalty(ship: Ship, way: Way, wind: Wind) -> int:
    """Return the penalty at which she would sail on as she heads: the worst so far."""
    return max(way.penalty, penalty_on(ship.pose.heading, ship, wind))


def reduced(speed: float, by: int) -> float:
    """Return a speed less a percentage."""
    return speed * (_ALL - by) / _ALL


def feet_left(ship: Ship, way: Way, wind: Wind) -> float:
    """Return the feet that she can still sail in this round, as she now heads."""
    if way.stopped or immobile_restriction(ship, wind):
        return 0
    return reduced(max(0, ship.design.speed - way.spent), penalty(ship, way, wind))


def _most_turns(ship: Ship, wind: Wind, into_the_wind: bool) -> int:
    """Return the turns that her round allows, with or without any into the wind."""
    least = FALLING_OFF if is_head_to_wind(ship, wind) else 0
    return max(least, ship.maneuverability - INTO_THE_WIND * into_the_wind)


def turns_left(ship: Ship, way: Way, wind: Wind) -> int:
    """Return the headings that she can still turn through in this round."""
    return max(0, _most_turns(ship, wind, way.into_the_wind) - way.turns)


def immobile_restriction(ship: Ship, wind: Wind) -> Restriction | None:
    """Return why she can neither turn nor sail, or None if she is free to move."""
    if ship.aground:
        reason = f"{ship.name} is aground, and must be refloated first."
        return Restriction(reason, citations.AGROUND)
    if ship.grappled:
        reason = f"{ship.name} is grappled, and must be cut free first."
        return Restriction(reason, citations.GRAPPLING)
    if ship.anchored:
        return Restriction(f"{ship.name} is at anchor, and must weigh it first.", citations.ANCHORS)
    if ship.is_crippled:
        reason = f"{ship.name}'s rigging is shot away, so she cannot move."
        return Restriction(reason, citations.DAMAGE)
    if wind.is_calm and not ship.oared:
        return Restriction("In a calm, sails give no movement.", citations.CALM)
    return None


def sail_restriction(ship: Ship, way: Way, wind: Wind, feet: float) -> Restriction | None:
    """Return why she cannot sail so many feet, or None if she can."""
    left = feet_left(ship, way, wind)
    if feet <= left + NEGLIGIBLE:
        return None
    if ship.in_irons:
        return Restriction(f"{ship.name} is in irons, and makes no headway.", citations.IN_IRONS)
    if has_tacked(ship, way, wind):
        reason = f"{ship.name} makes no way while head to wind, even after a tack."
        return Restriction(reason, citations.TACKING)

    cost = penalty(ship, way, wind)
    why = f", at a wind penalty of {cost}%" if cost else ""
    has, wants = in_feet(left), in_feet(feet)
    if has == wants:
        has, wants = f"{left:g} ft", f"{feet:g} ft"
    reason = f"{ship.name} has {has} left{why}, and cannot sail {wants}."
    return immobile_restriction(ship, wind) or Restriction(reason, citations.SPEED)


def sail(ship: Ship, way: Way, wind: Wind, feet: float) -> None:
    """Move her straight ahead, and count the Speed that it uses."""
    if feet > NEGLIGIBLE:
        way.spent += feet * _ALL / (_ALL - penalty(ship, way, wind))
        way.sailed += feet
        way.penalty_before_turning, way.coming_about = None, False
        ship.pose = ship.pose.ahead(feet)


def is_into_the_wind(ship: Ship, wind: Wind, hand: int) -> bool:
    """Return whether one turn would bring her nearer the wind, and end forward of the beam."""
    before, after = wind.off(ship.pose.heading), wind.off(ship.pose.heading + hand)
    return not ship.oared and after < min(before, ABEAM)


def turn_restriction(ship: Ship, way: Way, wind: Wind, hand: int) -> Restriction | None:
    """Return why she cannot turn one heading to port (-1) or starboard (1), or None."""
    held = immobile_restriction(ship, wind) or _head_to_wind_restriction(ship, way, wind, hand)
    if held:
        return held

    into_the_wind = way.into_the_wind or is_into_the_wind(ship, wind, hand)
    most = _most_turns(ship, wind, into_the_wind)
    if way.turns < most:
        return None

    rating = f"{ship.name} has Maneuverability {ship.maneuverability}"
    allowed = f"{rating}, which allows {counted(most, 'turn')}"
    if into_the_wind:
        return Restriction(f"{allowed} in a round with any into the wind.", citations.INTO_THE_WIND)
    return Restriction(f"{allowed}.", citations.MANEUVERABILITY)


def _head_to_wind_restriction(ship: Ship, way: Way, wind: Wind, hand: int) -> Restriction | None:
    if not is_head_to_wind(ship, wind) or has_tacked(ship, way, wind):
        return None
    if ship.in_irons and (way.tried_tack or not unable_to_tack(ship)):
        return Restriction(f"{ship.name} is in irons until a tack succeeds.", citations.IN_IRONS)
    if way.luffed:
        reason = f"{ship.name} has come head to wind without tacking, and halts there."
        return Restriction(reason, citations.LUFFING)
    if ship.falls_off == -hand:
        side = hand_name(-hand)
        reason = f"{ship.name} can fall off only to {side}, the side that she came from."
        return Restriction(reason, citations.LUFFING)
    return None


def turn(ship: Ship, way: Way, wind: Wind, hand: int) -> None:
    """Turn her by one heading."""
    _pay_for_heading(ship, way, wind)
    way.into_the_wind |= is_into_the_wind(ship, wind, hand)
    way.turns += 1
    ship.pose = ship.pose.turned(hand)

    way.tacked, way.luffed = False, is_head_to_wind(ship, wind)
    if way.luffed:
        ship.falls_off = -hand
    fill_sails(ship, wind)


def _pay_for_heading(ship: Ship, way: Way, wind: Wind) -> None:
    """Count the penalty of the heading that she is about to leave.

    A successful tack lifts those that she only swings through, between last making way and next
    making way. The heading that she started on, or last sailed on, still counts.
    """
    if has_tacked(ship, way, wind):
        way.coming_about = True
        if way.penalty_before_turning is not None:
            way.penalty = way.penalty_before_turning
    elif not way.coming_about:
        way.penalty = penalty(ship, way, wind)

    if way.penalty_before_turning is None:
        way.penalty_before_turning = way.penalty


def fill_sails(ship: Ship, wind: Wind) -> None:
    """Clear all that remains of her being head to wind, if she no longer is.

    She may have left it by her own helm, or the wind may have shifted.
    """
    if not is_head_to_wind(ship, wind):
        ship.in_irons = ship.carries_tack = False
        ship.falls_off = ship.tacks_failed = 0


def unable_to_tack(ship: Ship) -> Restriction | None:
    """Return why her crew or her Maneuverability rules out any tack, or None."""
    if ship.quality < QUALITY[Crew.AVERAGE]:
        reason = f"A {ship.crew} crew cannot tack: it takes an average one or better."
        return Restriction(reason, citations.TACKING)
    if ship.maneuverability <= INTO_THE_WIND:
        reason = f"At Maneuverability {ship.maneuverability} she cannot turn into the wind."
        return Restriction(reason, citations.INTO_THE_WIND)
    return None


def maneuverability_warning(ship: Ship) -> str | None:
    """Return a warning for a sailing ship that can turn, but never into the wind."""
    if ship.oared or ship.maneuverability != INTO_THE_WIND:
        return None
    return (
        f"{ship.name} has Maneuverability 1, so she cannot turn into the wind. "
        "She can haul, but can come no nearer the wind than to have it on her beam."
    )
