"""What a captain could do next, from where her path has got to, with the odds."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.working import Working
from rules.skirmish.gunnery import volleys
from rules.skirmish.model.checks import Odds
from rules.skirmish.model.compass import HALF_CIRCLE, PORT, STARBOARD
from rules.skirmish.model.contact import gap
from rules.skirmish.model.design import BEST_COMMANDER
from rules.skirmish.model.enums import Arc, ShipAction
from rules.skirmish.model.sea import Sea
from rules.skirmish.model.ship import LEAST_QUALITY, MOST_QUALITY, Ship, Sighting
from rules.skirmish.movement import helm, tacking
from rules.skirmish.movement.passage import Passage
from rules.skirmish.movement.ship_actions import ROLLED, action_restriction, getting_free_check

DEFENSES = (
    volleys.BASE_DEFENSE + MOST_QUALITY + BEST_COMMANDER,
    volleys.BASE_DEFENSE + LEAST_QUALITY,
)
"""The best and the worst Defense. An enemy's is secret, so a chance is given against both."""
_WITHOUT_A_TARGET = ShipAction.REFLOAT, ShipAction.WEIGH, ShipAction.ANCHOR, ShipAction.STRIKE


class TackOdds(Struct, frozen=True):
    """The odds of a tack, with the terms of its difficulty."""

    odds: Odds
    difficulty: Working
    damage: float
    """The chance of failing so badly that the rigging must save."""


class Shot(Struct, frozen=True):
    """A volley that could be fired, with its least and its greatest chance of a hit."""

    arc: Arc
    target: str
    range: float
    bonus: Working
    chances: tuple[float, float]
    rakes: bool


class Battery(Struct, omit_defaults=True):
    """The shots that one arc could fire, or else why it has none."""

    shots: list[Shot]
    """The nearest comes first."""
    barred: str = ""


class OfferedAction(Struct, omit_defaults=True):
    """An action that she could take, with its odds if it is rolled for."""

    deed: ShipAction
    target: str | None = None
    odds: Odds | None = None


class Offers(Struct, kw_only=True, omit_defaults=True):
    """All that she could do next. Each `barred` field says why she cannot do that thing."""

    turns: int
    feet: float
    penalty: int
    attitude: str
    reach: dict[int, float]
    """For each heading that she can still turn to, the feet that she would then have."""
    port_turns: int
    starboard_turns: int
    """The headings that she can still turn through on each hand, up to half a circle."""
    port_barred: str = ""
    starboard_barred: str = ""
    tack: TackOdds | None = None
    tack_barred: str = ""
    in_irons: bool = False
    batteries: dict[Arc, Battery]
    deeds: list[OfferedAction]


def tack_odds(ship: Ship, sea: Sea) -> TackOdds:
    """Return the odds of a tack."""
    check = tacking.tack_check(ship, sea.wind, sea.options)
    difficulty = tacking.difficulty(ship, sea.wind, sea.options)
    return TackOdds(Odds.of(check), difficulty, tacking.chance_of_damage(check))


def shot_at(ship: Ship, arc: Arc, target: Sighting) -> Shot:
    """Return the range and the odds of an arc's volley at a target."""
    feet = gap(ship, target)
    bonus = volleys.attack_bonus(ship, arc, feet)
    least, most = (volleys.chance_to_hit(bonus, defense) for defense in DEFENSES)
    return Shot(arc, target.id, feet, bonus, (least, most), volleys.rakes(ship.pose, target.pose))


def offers_at(passage: Passage) -> Offers:
    """Return all that she could do from where a passage has got to."""
    ship, way, sea = passage.ship, passage.way, passage.sea
    no_tack = tacking.tack_restriction(ship, way, sea.wind)
    port, starboard = (_why_no_turn(passage, hand) for hand in (PORT, STARBOARD))
    to_port = {} if port else _feet_by_heading(passage, PORT)
    to_starboard = {} if starboard else _feet_by_heading(passage, STARBOARD)
    return Offers(
        turns=0 if port and starboard else helm.turns_left(ship, way, sea.wind),
        feet=passage.feet_left,
        penalty=helm.penalty(ship, way, sea.wind),
        attitude=sea.wind.attitude(ship.pose.heading).name,
        reach=_reach({ship.pose.heading: passage.feet_left}, to_port, to_starboard),
        port_turns=len(to_port),
        starboard_turns=len(to_starboard),
        port_barred=port,
        starboard_barred=starboard,
        tack=None if no_tack else tack_odds(ship, sea),
        tack_barred=no_tack.reason if no_tack else "",
        in_irons=ship.in_irons,
        batteries=batteries(ship, sea),
        deeds=actions_at(passage),
    )


def _why_no_turn(passage: Passage, hand: int) -> str:
    """Return why she cannot turn to one hand, or "" if she can.

    A ship in irons is offered her turns, as part of another attempt.
    """
    if passage.way.stopped:
        return "She has been brought up short for this round."
    ship, way, wind = replace(passage.ship), replace(passage.way), passage.sea.wind
    if ship.in_irons and not tacking.tack_restriction(ship, way, wind):
        tacking.record_tack(ship, way, success=True)
    restriction = helm.turn_restriction(ship, way, wind, hand) or passage.room_restriction(hand)
    return restriction.reason if restriction else ""


def _feet_by_heading(passage: Passage, hand: int) -> dict[int, float]:
    """Return the feet that she would have on each heading that she can turn to on one hand.

    It supposes open water and a tack that succeeds, and goes no further than half a circle.
    """
    ship, way, wind = replace(passage.ship), replace(passage.way), passage.sea.wind
    feet: dict[int, float] = {}
    for _ in range(HALF_CIRCLE):
        needs_a_tack = ship.in_irons or (feet and way.luffed)
        if needs_a_tack and not tacking.tack_restriction(ship, way, wind):
            tacking.record_tack(ship, way, success=True)
        if helm.turn_restriction(ship, way, wind, hand):
            break
        helm.turn(ship, way, wind, hand)
        feet[ship.pose.heading] = helm.feet_left(ship, way, wind)
    return feet


def _reach(*swings: dict[int, float]) -> dict[int, float]:
    """Return the most feet that any of the swings leaves her on each heading."""
    headings = (heading for swing in swings for heading in swing)
    return {heading: max(swing.get(heading, 0) for swing in swings) for heading in headings}


def batteries(ship: Ship, sea: Sea) -> dict[Arc, Battery]:
    """Return what each arc that was built with guns could fire at."""
    return {arc: battery(ship, arc, sea) for arc in Arc if ship.design.guns(arc)}


def battery(ship: Ship, arc: Arc, sea: Sea) -> Battery:
    """Return the shots that one arc could fire, or why it has none."""
    if restriction := volleys.battery_restriction(ship, arc):
        return Battery([], restriction.reason)

    bearing = [e for e in sea.enemies_of(ship) if volleys.arc_of(ship.pose, e.pose.place) is arc]
    shots, reasons = [], []
    for enemy in bearing:
        if restriction := volleys.target_restriction(ship, arc, enemy, sea):
            reasons.append(restriction.reason)
        else:
            shots.append(shot_at(ship, arc, enemy))
    if not shots:
        return Battery([], reasons[0] if reasons else "No enemy bears.")
    return Battery(sorted(shots, key=lambda shot: shot.range))


def actions_at(passage: Passage) -> list[OfferedAction]:
    """Return the actions that she could take where a passage has got to."""
    ship, sea = passage.ship, passage.sea
    odds = Odds.of(getting_free_check(ship, sea.options))
    near = [each.ship for each in sea.near(ship, sea.options.grapple_range) if each.ship]
    candidates: list[tuple[ShipAction, Sighting | None]] = [
        *((ShipAction.GRAPPLE, other) for other in near),
        *((ShipAction.CUT, sea.ships[other]) for other in ship.grappled if other in sea.ships),
        *((action, None) for action in _WITHOUT_A_TARGET),
    ]
    return [
        OfferedAction(action, target.id if target else None, odds if action in ROLLED else None)
        for action, target in candidates
        if ship.is_fighting and not action_restriction(ship, passage.way, action, target, sea)
    ]
