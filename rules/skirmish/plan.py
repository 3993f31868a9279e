"""What a move would do, if every roll went well and all is as her side sees it."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.refusals import Illegal
from rules.core.structs import clone
from rules.skirmish import deeds, helm, rulebook, tacking
from rules.skirmish.checks import Odds
from rules.skirmish.compass import NEGLIGIBLE, Place, Pose, along
from rules.skirmish.contact import Touch, gap
from rules.skirmish.drift import Drift, drift_of, has_drifted
from rules.skirmish.helm import Way
from rules.skirmish.offers import (
    Battery,
    OfferedDeed,
    Offers,
    Shot,
    TackOdds,
    batteries,
    deeds_at,
    offers_at,
    shot_at,
    tack_odds,
)
from rules.skirmish.orders import Deed, Leg, Move, Then
from rules.skirmish.passage import Passage
from rules.skirmish.ramming import Blow
from rules.skirmish.sea import Sea
from rules.skirmish.ship import Ship, Sighting
from rules.skirmish.steering import follow_line
from rules.skirmish.tables import Arc, Part

SEA_ROOM = 2
"""The feet by which sailing on stops short of what is in her way."""
_TRIES = 8


class Contact(Struct, omit_defaults=True):
    place: Place
    ship: str | None = None
    """None for the land."""
    blow: Blow | None = None


class Stage(Struct, kw_only=True, omit_defaults=True):
    """One leg, as it would go."""

    leg: Leg
    pose: Pose
    """After it."""
    feet: float = 0
    penalty: int = 0
    tack: TackOdds | None = None
    odds: Odds | None = None
    shot: Shot | None = None
    contact: Contact | None = None


class Plan(Struct, kw_only=True, omit_defaults=True):
    stages: list[Stage]
    """The legs that were given, and those made from what was drawn."""
    offers: Offers | None = None
    """What more she could do after them."""
    rest: Stage | None = None
    """Her sailing on."""
    later: dict[Arc, Battery] | None = None
    """What would bear after that."""
    later_deeds: list[OfferedDeed] = []
    """The grapples that she could throw after that."""
    track: list[Pose]
    drift: float
    end: Pose
    drifts_into: Contact | None = None
    holds_tack: bool = False
    """She ends head to wind, and a successful tack holds until next round."""
    cautions: list[str]
    ranges: dict[str, int] = {}
    """The feet from her hull to each enemy's, when she has moved and drifted."""

    @property
    def legs(self) -> list[Leg]:
        return [stage.leg for stage in (*self.stages, self.rest) if stage]

    @property
    def contacts(self) -> list[Contact]:
        return [each for each in (*(s.contact for s in self.stages), self.drifts_into) if each]


class Rehearsal(Passage):
    """It works on copies."""

    def __init__(self, ship: Ship, way: Way, sea: Sea) -> None:
        ship = clone(ship)
        ships = {key: replace(other) for key, other in sea.ships.items()} | {ship.id: ship}
        super().__init__(ship, clone(way), Sea(sea.wind, sea.shore, sea.options, ships))
        self._begin_stage()

    def _begin_stage(self) -> None:
        self._stage = Stage(leg=Leg(turn=0), pose=self.ship.pose)
        self._sailed = self.way.sailed

    def stage_of(self, leg: Leg) -> Stage:
        """Of the leg that has just been followed."""
        stage = self._stage
        stage.leg, stage.pose, stage.feet = leg, self.ship.pose, self.way.sailed - self._sailed
        stage.penalty = helm.penalty(self.ship, self.way, self.sea.wind)
        self._begin_stage()
        return stage

    def try_tack(self) -> None:
        self._stage.tack = tack_odds(self.ship, self.sea)
        tacking.settle_tack(self.ship, self.way, success=True)

    def try_deed(self, deed: Deed, target: Sighting | None) -> None:
        if deed in deeds.ROLLED:
            self._stage.odds = Odds.of(deeds.getting_free(self.ship, self.sea.options))
        deeds.do_deed(self.ship, deed, target)

    def volley(self, arc: Arc, target: Sighting, aim: Part) -> None:
        self._stage.shot = shot_at(self.ship, arc, target)

    def touched(self, touch: Touch, blow: Blow | None) -> None:
        self._stage.contact = _contact(touch, blow)

    def _clear_of_a_lee_shore(self, feet: float) -> float:
        """The longest run from which she would not drift aground, if there is one."""
        if not self.sea.shore.coasts + self.sea.shore.rocks:
            return feet
        for run in (*(feet * share / _TRIES for share in range(_TRIES, 0, -1)), 0):
            touch = drift_of(replace(self.ship, pose=self.ship.pose.ahead(run)), self.sea).touch
            if not touch or touch.ship:
                return run
        return feet

    def sail_on(self) -> Stage | None:
        run, touch = self.clear_ahead(self.feet_left)
        feet = self._clear_of_a_lee_shore(run - SEA_ROOM * bool(touch))
        if feet <= NEGLIGIBLE or not self.ship.is_fighting:
            return None
        self.sail(feet)
        return self.stage_of(Leg(sail=feet))


def plan_of(ship: Ship, way: Way, sea: Sea, move: Move, with_offers: bool = False) -> Plan:
    """Raises `Illegal`, naming the leg."""
    rehearsal = Rehearsal(ship, way, sea)
    stages = [_rehearsed(rehearsal, leg, number) for number, leg in enumerate(move.legs, 1)]
    if move.drawn and rehearsal.ship.is_fighting:
        stages += [rehearsal.stage_of(leg) for leg in follow_line(rehearsal, move.drawn)]
    if move.then is Then.PAUSE and not stages:
        raise Illegal(
            "There is nothing to do before the pause. Add a leg first.", rulebook.INITIATIVE
        )

    offers = offers_at(rehearsal) if with_offers else None
    rest = rehearsal.sail_on() if move.then is Then.SAIL_ON else None
    drift = drift_of(rehearsal.ship, rehearsal.sea)
    if has_drifted(drift.ships, sea.drifted) or deeds.is_warping_off(rehearsal.way):
        drift = Drift(drift.ships, 0)
    plan = Plan(
        stages=stages,
        offers=offers,
        rest=rest,
        later=batteries(rehearsal.ship, rehearsal.sea) if rest and with_offers else None,
        later_deeds=_grapples_at(rehearsal) if rest and with_offers else [],
        track=rehearsal.track,
        drift=drift.feet,
        end=rehearsal.ship.pose.moved(along(sea.wind.downwind), drift.feet),
        drifts_into=_contact(drift.touch) if drift.touch else None,
        holds_tack=tacking.carries_over(rehearsal.ship, rehearsal.way, sea.wind),
        cautions=[],
    )
    plan.cautions = _cautions(plan, rehearsal) if with_offers else []
    plan.ranges = _ranges_after(drift, plan.end, rehearsal) if with_offers else {}
    return plan


def _ranges_after(drift: Drift, end: Pose, rehearsal: Rehearsal) -> dict[str, int]:
    """Return the range to each enemy. One that is made fast to her drifts with her."""
    ship, raft = rehearsal.ship, {each.id for each in drift.ships}
    drifted = replace(ship, pose=end)
    return {
        enemy.id: round(gap(ship if enemy.id in raft else drifted, enemy))
        for enemy in rehearsal.sea.enemies_of(ship)
    }


def _grapples_at(rehearsal: Rehearsal) -> list[OfferedDeed]:
    return [each for each in deeds_at(rehearsal) if each.deed is Deed.GRAPPLE]


def _rehearsed(rehearsal: Rehearsal, leg: Leg, number: int) -> Stage:
    try:
        rehearsal.follow(leg)
    except Illegal as illegal:
        refusal = Illegal(
            f"Leg {number}: {illegal.reason} Change that leg, or take it out.", illegal.rule
        )
        refusal.subject = rehearsal.ship.id
        raise refusal from None
    return rehearsal.stage_of(leg)


def _contact(touch: Touch, blow: Blow | None = None) -> Contact:
    return Contact(touch.place, touch.ship.id if touch.ship else None, blow)


def _cautions(plan: Plan, rehearsal: Rehearsal) -> list[str]:
    ship, way, sea = rehearsal.ship, rehearsal.way, rehearsal.sea
    cautions = []
    for contact in plan.contacts:
        if contact.ship is None:
            cautions.append(
                f"She will {'drift' if contact is plan.drifts_into else 'run'} aground."
            )
        elif contact.blow:
            cautions.append(f"She will ram {sea.ships[contact.ship].name}, and be hurt herself.")

    if rehearsal.is_wedged:
        cautions.append("She has no room to swing, and will only back off.")
    if helm.has_tacked(ship, way, sea.wind):
        if not plan.holds_tack:
            cautions.append("Turn on through the wind, or the tack is wasted.")
    elif way.luffed:
        cautions.append("She will halt head to wind, and lose next round's way.")
    if is_leaving(ship, plan, sea):
        cautions.append(
            "She will be out of reach of every enemy in sight, and so out of the fight."
        )
    return cautions


def is_leaving(ship: Sighting, plan: Plan, sea: Sea) -> bool:
    """One that is out of reach already may never have been in the fight."""
    start, end = (replace(ship, pose=pose) for pose in (plan.track[0], plan.end))
    return is_out_of_reach(end, sea) and not is_out_of_reach(start, sea)


def is_out_of_reach(ship: Sighting, sea: Sea) -> bool:
    enemies = sea.enemies_of(ship)
    return bool(enemies) and all(gap(ship, each) > sea.options.escape_range for each in enemies)
