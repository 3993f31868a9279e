"""Planning a move: what it would do, if every roll went well and all is as her side sees it."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.refusals import Illegal
from rules.core.structs import clone
from rules.skirmish.model import citations
from rules.skirmish.model.checks import Odds
from rules.skirmish.model.compass import NEGLIGIBLE, Place, Pose, along
from rules.skirmish.model.contact import Touch, gap
from rules.skirmish.model.enums import AfterMove, Arc, Blow, Part, ShipAction
from rules.skirmish.model.orders import Leg, Move
from rules.skirmish.model.sea import Sea
from rules.skirmish.model.ship import Ship, Sighting, Way
from rules.skirmish.movement import helm, offers, ship_actions, tacking
from rules.skirmish.movement.drawn_lines import follow_line
from rules.skirmish.movement.drift import Drift, drift_of, has_drifted
from rules.skirmish.movement.offers import Battery, OfferedAction, Offers, Shot, TackOdds
from rules.skirmish.movement.passage import Passage

SEA_ROOM = 2
"""The feet by which sailing on stops short of what is in her way."""
_TRIES = 8
"""The shorter runs that sailing on tries, to keep from drifting aground."""
_LEAVING = "She will be out of reach of every enemy in sight, and so out of the fight."


class Contact(Struct, omit_defaults=True):
    """A touch that a plan foresees."""

    place: Place
    ship: str | None = None
    """The id of the ship that she touches, or None for the land."""
    blow: Blow | None = None


class Stage(Struct, kw_only=True, omit_defaults=True):
    """One leg, as it would go."""

    leg: Leg
    pose: Pose
    """Where she is after the leg."""
    feet: float = 0
    penalty: int = 0
    tack: TackOdds | None = None
    odds: Odds | None = None
    shot: Shot | None = None
    contact: Contact | None = None


class Plan(Struct, kw_only=True, omit_defaults=True):
    """A whole move, as it would go. It is what the preview of a move returns."""

    stages: list[Stage]
    """The legs that were given, and those made from what was drawn."""
    offers: Offers | None = None
    """What more she could do after them."""
    rest: Stage | None = None
    """The run that she makes in sailing on."""
    later: dict[Arc, Battery] | None = None
    """What would bear after that."""
    later_deeds: list[OfferedAction] = []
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
        """Return all the legs to follow, with that of sailing on."""
        return [stage.leg for stage in (*self.stages, self.rest) if stage]

    @property
    def contacts(self) -> list[Contact]:
        """Return what she touches in the stages and as she drifts."""
        return [each for each in (*(s.contact for s in self.stages), self.drifts_into) if each]


class PlannedPassage(Passage):
    """A passage in which every roll succeeds. It works on copies, and records each stage."""

    def __init__(self, ship: Ship, way: Way, sea: Sea) -> None:
        ship = clone(ship)
        ships = {key: replace(other) for key, other in sea.ships.items()} | {ship.id: ship}
        super().__init__(ship, clone(way), Sea(sea.wind, sea.shore, sea.options, ships))
        self._begin_stage()

    def _begin_stage(self) -> None:
        self._stage = Stage(leg=Leg(turn=0), pose=self.ship.pose)
        self._sailed = self.way.sailed

    def finish_stage(self, leg: Leg) -> Stage:
        """Return the stage of the leg that has just been followed, and begin the next."""
        stage = self._stage
        stage.leg, stage.pose, stage.feet = leg, self.ship.pose, self.way.sailed - self._sailed
        stage.penalty = helm.penalty(self.ship, self.way, self.sea.wind)
        self._begin_stage()
        return stage

    def try_tack(self) -> None:
        """Record the odds of a tack, and let it succeed."""
        self._stage.tack = offers.tack_odds(self.ship, self.sea)
        tacking.record_tack(self.ship, self.way, success=True)

    def try_action(self, action: ShipAction, target: Sighting | None) -> None:
        """Record the odds of an action, if it is rolled for, and let it succeed."""
        if action in ship_actions.ROLLED:
            self._stage.odds = Odds.of(ship_actions.getting_free_check(self.ship, self.sea.options))
        ship_actions.take_action(self.ship, action, target)

    def fire_volley(self, arc: Arc, target: Sighting, aim: Part) -> None:
        """Record the odds of a volley, and leave its target unharmed."""
        self._stage.shot = offers.shot_at(self.ship, arc, target)

    def handle_touch(self, touch: Touch, blow: Blow | None) -> None:
        """Record a touch, with no damage done."""
        self._stage.contact = _contact(touch, blow)

    def _run_clear_of_lee_shore(self, feet: float) -> float:
        """Return the longest run from which she would not drift aground, or else `feet`."""
        if not self.sea.shore.coasts + self.sea.shore.rocks:
            return feet
        for run in (*(feet * share / _TRIES for share in range(_TRIES, 0, -1)), 0):
            touch = drift_of(replace(self.ship, pose=self.ship.pose.ahead(run)), self.sea).touch
            if not touch or touch.ship:
                return run
        return feet

    def sail_on(self) -> Stage | None:
        """Sail as far as is safe, and return that stage, or None if she makes no way."""
        run, touch = self.clear_ahead(self.feet_left)
        feet = self._run_clear_of_lee_shore(run - SEA_ROOM * bool(touch))
        if feet <= NEGLIGIBLE or not self.ship.is_fighting:
            return None
        self.sail(feet)
        return self.finish_stage(Leg(sail=feet))


def plan_move(ship: Ship, way: Way, sea: Sea, move: Move, with_offers: bool = False) -> Plan:
    """Return how a move would go, or raise `Illegal` with the number of the leg at fault.

    Only `with_offers` does it have the offers, cautions and ranges that a player is shown.
    """
    passage = PlannedPassage(ship, way, sea)
    stages = [_plan_leg(passage, leg, number) for number, leg in enumerate(move.legs, 1)]
    if move.drawn and passage.ship.is_fighting:
        stages += [passage.finish_stage(leg) for leg in follow_line(passage, move.drawn)]
    if move.then is AfterMove.PAUSE and not stages:
        reason = "There is nothing to do before the pause. Add a leg first."
        raise Illegal(reason, citations.INITIATIVE)

    offered = offers.offers_at(passage) if with_offers else None
    rest = passage.sail_on() if move.then is AfterMove.SAIL_ON else None
    drift = drift_of(passage.ship, passage.sea)
    if has_drifted(drift.ships, sea.drifted) or ship_actions.is_warping_off(passage.way):
        drift = Drift(drift.ships, 0)
    plan = Plan(
        stages=stages,
        offers=offered,
        rest=rest,
        later=offers.batteries(passage.ship, passage.sea) if rest and with_offers else None,
        later_deeds=_grapples_at(passage) if rest and with_offers else [],
        track=passage.track,
        drift=drift.feet,
        end=passage.ship.pose.moved(along(sea.wind.downwind), drift.feet),
        drifts_into=_contact(drift.touch) if drift.touch else None,
        holds_tack=tacking.carries_over(passage.ship, passage.way, sea.wind),
        cautions=[],
    )
    plan.cautions = _cautions(plan, passage) if with_offers else []
    plan.ranges = _ranges_after(drift, plan.end, passage) if with_offers else {}
    return plan


def _ranges_after(drift: Drift, end: Pose, passage: PlannedPassage) -> dict[str, int]:
    """Return the range to each enemy. One that is made fast to her drifts with her."""
    ship, raft = passage.ship, {each.id for each in drift.ships}
    drifted = replace(ship, pose=end)
    return {
        enemy.id: round(gap(ship if enemy.id in raft else drifted, enemy))
        for enemy in passage.sea.enemies_of(ship)
    }


def _grapples_at(passage: PlannedPassage) -> list[OfferedAction]:
    return [each for each in offers.actions_at(passage) if each.deed is ShipAction.GRAPPLE]


def _plan_leg(passage: PlannedPassage, leg: Leg, number: int) -> Stage:
    """Follow a leg and return its stage, adding its number to any refusal."""
    try:
        passage.follow(leg)
    except Illegal as illegal:
        reason = f"Leg {number}: {illegal.reason} Change that leg, or take it out."
        refusal = Illegal(reason, illegal.rule)
        refusal.subject = passage.ship.id
        raise refusal from None
    return passage.finish_stage(leg)


def _contact(touch: Touch, blow: Blow | None = None) -> Contact:
    return Contact(touch.place, touch.ship.id if touch.ship else None, blow)


def _cautions(plan: Plan, passage: PlannedPassage) -> list[str]:
    """Return the warnings that a captain should read before giving this move."""
    ship, way, sea = passage.ship, passage.way, passage.sea
    cautions = []
    for contact in plan.contacts:
        if contact.ship is None:
            verb = "drift" if contact is plan.drifts_into else "run"
            cautions.append(f"She will {verb} aground.")
        elif contact.blow:
            cautions.append(f"She will ram {sea.ships[contact.ship].name}, and be hurt herself.")

    if passage.is_wedged:
        cautions.append("She has no room to swing, and will only back off.")
    if helm.has_tacked(ship, way, sea.wind):
        if not plan.holds_tack:
            cautions.append("Turn on through the wind, or the tack is wasted.")
    elif way.luffed:
        cautions.append("She will halt head to wind, and lose next round's way.")
    if is_leaving(ship, plan, sea):
        cautions.append(_LEAVING)
    return cautions


def is_leaving(ship: Sighting, plan: Plan, sea: Sea) -> bool:
    """Return whether a plan takes her from within an enemy's reach to out of it.

    One that is out of reach already may never have been in the fight.
    """
    start, end = (replace(ship, pose=pose) for pose in (plan.track[0], plan.end))
    return is_out_of_reach(end, sea) and not is_out_of_reach(start, sea)


def is_out_of_reach(ship: Sighting, sea: Sea) -> bool:
    """Return whether she has enemies, and all of them are beyond the escape range."""
    enemies = sea.enemies_of(ship)
    return bool(enemies) and all(gap(ship, each) > sea.options.escape_range for each in enemies)
