"""What a captain could do next, from where her path has got to, with the odds."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.working import Working
from rules.skirmish import deeds, gunnery, helm, tacking
from rules.skirmish.checks import Odds
from rules.skirmish.compass import HALF_CIRCLE, PORT, STARBOARD
from rules.skirmish.contact import gap
from rules.skirmish.design import BEST_COMMANDER
from rules.skirmish.orders import Deed
from rules.skirmish.passage import Passage
from rules.skirmish.sea import Sea
from rules.skirmish.ship import LEAST_QUALITY, MOST_QUALITY, Ship, Sighting
from rules.skirmish.tables import Arc

DEFENSES = (
    gunnery.BASE_DEFENSE + MOST_QUALITY + BEST_COMMANDER,
    gunnery.BASE_DEFENSE + LEAST_QUALITY,
)
"""An enemy's is her secret, so the chance is given against the best and the worst there are."""


class TackOdds(Struct, frozen=True):
    odds: Odds
    difficulty: Working
    damage: float
    """The chance of failing so badly that the rigging must save."""


class Shot(Struct, frozen=True):
    arc: Arc
    target: str
    range: float
    bonus: Working
    chances: tuple[float, float]
    rakes: bool


class Battery(Struct, omit_defaults=True):
    shots: list[Shot]
    """Nearest first."""
    barred: str = ""


class OfferedDeed(Struct, omit_defaults=True):
    deed: Deed
    target: str | None = None
    odds: Odds | None = None


class Offers(Struct, kw_only=True, omit_defaults=True):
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
    deeds: list[OfferedDeed]


def tack_odds(ship: Ship, sea: Sea) -> TackOdds:
    check = tacking.tack_check(ship, sea.wind, sea.options)
    difficulty = tacking.difficulty(ship, sea.wind, sea.options)
    return TackOdds(Odds.of(check), difficulty, tacking.chance_of_damage(check))


def shot_at(ship: Ship, arc: Arc, target: Sighting) -> Shot:
    feet = gap(ship, target)
    bonus = gunnery.attack_bonus(ship, arc, feet)
    least, most = (gunnery.chance_to_hit(bonus, defense) for defense in DEFENSES)
    return Shot(arc, target.id, feet, bonus, (least, most), gunnery.rakes(ship, target))


def offers_at(passage: Passage) -> Offers:
    ship, way, sea = passage.ship, passage.way, passage.sea
    no_tack = tacking.tack_restriction(ship, way, sea.wind)
    port, starboard = (_turn_barred(passage, hand) for hand in (PORT, STARBOARD))
    to_port = {} if port else _swing(passage, PORT)
    to_starboard = {} if starboard else _swing(passage, STARBOARD)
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
        deeds=deeds_at(passage),
    )


def _turn_barred(passage: Passage, hand: int) -> str:
    """A ship in irons is offered her turns, as part of another attempt."""
    if passage.way.stopped:
        return "She has been brought up short for this round."
    ship, way = replace(passage.ship), replace(passage.way)
    if ship.in_irons and not tacking.tack_restriction(ship, way, passage.sea.wind):
        tacking.settle_tack(ship, way, success=True)
    bar = helm.turn_restriction(ship, way, passage.sea.wind, hand) or passage.room_restriction(hand)
    return bar.reason if bar else ""


def _swing(passage: Passage, hand: int) -> dict[int, float]:
    """Return the feet that she would have on each heading that she can turn to on one hand.

    It supposes open water and a tack that succeeds, and goes no further than half a circle.
    """
    ship, way, wind = replace(passage.ship), replace(passage.way), passage.sea.wind
    feet: dict[int, float] = {}
    for _ in range(HALF_CIRCLE):
        if (ship.in_irons or (feet and way.luffed)) and not tacking.tack_restriction(
            ship, way, wind
        ):
            tacking.settle_tack(ship, way, success=True)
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
    return {arc: battery(ship, arc, sea) for arc in Arc if ship.design.guns(arc)}


def battery(ship: Ship, arc: Arc, sea: Sea) -> Battery:
    if bar := gunnery.battery_restriction(ship, arc):
        return Battery([], bar.reason)

    bearing = [e for e in sea.enemies_of(ship) if gunnery.arc_of(ship.pose, e.pose.place) is arc]
    bars = [gunnery.target_restriction(ship, arc, enemy, sea) for enemy in bearing]
    shots = [shot_at(ship, arc, enemy) for enemy, bar in zip(bearing, bars, strict=True) if not bar]
    if not shots:
        return Battery([], next((bar.reason for bar in bars if bar), "No enemy bears."))
    return Battery(sorted(shots, key=lambda shot: shot.range))


def deeds_at(passage: Passage) -> list[OfferedDeed]:
    """Return the deeds that she could do where her path has got to."""
    ship, sea = passage.ship, passage.sea
    odds = Odds.of(deeds.getting_free(ship, sea.options))
    near = [each.ship for each in sea.near(ship, sea.options.grapple_range) if each.ship]
    candidates: list[tuple[Deed, Sighting | None]] = [
        *((Deed.GRAPPLE, other) for other in near),
        *((Deed.CUT, sea.ships[other]) for other in ship.grappled if other in sea.ships),
        *((deed, None) for deed in (Deed.REFLOAT, Deed.WEIGH, Deed.ANCHOR, Deed.STRIKE)),
    ]
    return [
        OfferedDeed(deed, target.id if target else None, odds if deed in deeds.ROLLED else None)
        for deed, target in candidates
        if ship.is_fighting and not deeds.deed_restriction(ship, passage.way, deed, target, sea)
    ]
