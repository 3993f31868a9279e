"""A move as it really goes: with dice, and with whatever her captain could not see."""

import math
from collections.abc import Sequence
from contextlib import suppress

from rules.core.audience import GM
from rules.core.events import Noted
from rules.core.prose import listed
from rules.core.refusals import Illegal, Rule
from rules.core.working import Term, Working
from rules.skirmish import blows, deeds, gunnery, rulebook, sight, tacking
from rules.skirmish.backing import Backing
from rules.skirmish.blows import Hit
from rules.skirmish.checks import Check
from rules.skirmish.compass import (
    NEGLIGIBLE,
    Pose,
    along,
    in_feet,
)
from rules.skirmish.contact import Obstacle, Swing, Touch, gap, swing, touch_of
from rules.skirmish.drift import drift_of, has_drifted
from rules.skirmish.events import Fired, Moved, Tacked, Touched
from rules.skirmish.fight import Fight
from rules.skirmish.helm import Way
from rules.skirmish.logbook import course_made, rule_for
from rules.skirmish.orders import Deed, Leg
from rules.skirmish.passage import Passage
from rules.skirmish.ramming import Blow, ram_damage
from rules.skirmish.sea import Sea
from rules.skirmish.ship import Ship, Sighting, Standing
from rules.skirmish.state import Issue, Matter
from rules.skirmish.tables import Arc, Part

_DEEDS = {
    Deed.GRAPPLE: ("grapples {}", ""),
    Deed.CUT: ("cuts herself free of {}", "cannot cut herself free of {}"),
    Deed.REFLOAT: ("is afloat again", "stays hard aground"),
    Deed.ANCHOR: ("drops anchor", ""),
    Deed.WEIGH: ("weighs anchor", ""),
}
_BLOWS = {
    None: "comes alongside {}",
    Blow.SIDE: "rams {} in the side",
    Blow.HEAD_ON: "rams {} head-on",
    Blow.STERN: "rams {} from astern",
}


class Sailing(Passage):
    def __init__(self, fight: Fight, ship: Ship, way: Way) -> None:
        super().__init__(ship, way, fight.state.sea)
        self.fight = fight
        self._told_of = way.sailed

    def go(self, legs: Sequence[Leg]) -> None:
        """A leg that the dice, or a surprise, have made impossible is passed over."""
        losing_heart = Matter(Issue.STRIKE, (self.ship.id,))
        for leg in legs:
            if losing_heart in self.fight.state.matters:
                return
            with suppress(Illegal):
                self.follow(leg)

    def log_track(self, drifted: float = 0) -> None:
        """What she has done since it was last told."""
        sailed, self._told_of = self.way.sailed - self._told_of, self.way.sailed
        if len(self.track) > 1:
            words = course_made(self.track, sailed, drifted, self.ship.in_irons)
            self._tell_track(words, rule_for(sailed, drifted))

    def _tell_track(self, words: str, rule: Rule) -> None:
        """Only to those who saw both its ends."""
        ship, state = self.ship, self.fight.state
        track, self.track = self.track, [ship.pose]
        saw_start = [name for name in state.audiences if state.sees(name, ship.id)]
        sight.find_along(state, ship, track)
        self.fight.update_sight()
        moved = Moved(text=f"{ship.name} {words}.", rule=rule, tracks={ship.id: track})
        self.fight.emit_for(moved, (name for name in saw_start if state.sees(name, ship.id)))

    def back_off(self, backing: Backing) -> Touch | None:
        self.log_track()
        start = self.ship.pose.place
        touch = super().back_off(backing)
        run = in_feet(math.dist(start, self.ship.pose.place))
        words = f"warps off {run}" if backing.slant else f"backs off {run} astern"
        self._tell_track(words, rulebook.CONTACT)
        return touch

    def drift(self) -> None:
        state, drift = self.fight.state, drift_of(self.ship, self.sea)
        is_held = has_drifted(drift.ships, state.drifted) or deeds.is_warping_off(self.way)
        if is_held or not self.ship.is_afloat:
            self.log_track()
            return

        state.drifted += [each.id for each in drift.ships]
        starts = {each.id: each.pose for each in drift.ships}
        if len(drift.ships) > 1:
            self.log_track()
        for each in drift.ships if drift.feet > NEGLIGIBLE else ():
            each.pose = each.pose.moved(along(state.wind.downwind), drift.feet)
        self._log_drift(drift.ships, starts, drift.feet)
        if drift.touch and drift.toucher:
            self._fetch_up(drift.toucher, drift.touch, drift.feet)

    def _log_drift(self, raft: list[Sighting], starts: dict[str, Pose], feet: float) -> None:
        if feet <= NEGLIGIBLE:
            self.log_track()
        elif len(raft) == 1:
            self.track.append(self.ship.pose)
            self.log_track(feet)
        else:
            tracks = {each.id: [starts[each.id], each.pose] for each in raft}
            saw_start = self.fight.witnesses(*raft)
            for each in raft:
                sight.find_along(self.fight.state, each, tracks[each.id])
            self.fight.update_sight()
            text = f"{listed(each.name for each in raft)} drift {in_feet(feet)} together."
            saw_both = (name for name in self.fight.witnesses(*raft) if name in saw_start)
            self.fight.emit_for(Moved(text=text, rule=rulebook.DRIFT, tracks=tracks), saw_both)

    def _fetch_up(self, ship: Sighting, touch: Touch, feet: float) -> None:
        """Lying against a hull that is in plain sight is no news."""
        ship.aground = touch.ship is None
        pair = [self.fight.state.ships[each.id] for each in (ship, touch.ship) if each]
        if ship.aground or feet > NEGLIGIBLE or any(each.hidden for each in pair):
            self._log_touch(ship, touch, "drifts against {}", "drifts aground")

    def in_view(self, near: list[Obstacle]) -> list[Obstacle]:
        state, side = self.fight.state, self.ship.side
        return [each for each in near if not each.ship or state.sees(side, each.ship.id)]

    def swing_among(self, hand: int, near: list[Obstacle]) -> Swing | None:
        """An unseen ship that she must fend off, or that leaves her no room, is a touch."""
        ship, known, swung = self.ship, self.in_view(near), swing(self.ship, hand, near)
        unseen = [each for each in near if each not in known]
        for lurker in () if swung and swung.touch else unseen:
            if swing(ship, hand, [*known, lurker]) != swing(ship, hand, known):
                return Swing(ship.pose, touch_of(ship, lurker))
        return swung

    def touched(self, touch: Touch, blow: Blow | None) -> None:
        self.log_track()
        self._log_touch(self.ship, touch, _BLOWS[blow], "runs aground", blow)
        if touch.ship and blow:
            self._ram(self.fight.state.ships[touch.ship.id], touch, blow)

    def _log_touch(
        self, ship: Sighting, touch: Touch, of_a_ship: str, of_land: str, blow: Blow | None = None
    ) -> None:
        other = touch.ship
        ships = [ship, other] if other else [ship]
        if other:
            self.fight.expose(*ships)
        touched = Touched(
            text=f"{ship.name} {of_a_ship.format(other.name) if other else of_land}.",
            rule=rulebook.RAMMING if blow else rulebook.CONTACT if other else rulebook.AGROUND,
            ship=ship.id,
            place=touch.place,
            other=other.id if other else None,
            blow=blow,
        )
        self.fight.tell(touched, *ships)
        self.fight.alarm("she has touched", (self.fight.state.ships[each.id] for each in ships))

    def _ram(self, victim: Ship, touch: Touch, blow: Blow) -> None:
        for ship, other in ((victim, self.ship), (self.ship, victim)):
            damage = ram_damage(other, blow, is_rammer=ship is self.ship)
            side = gunnery.arc_of(ship.pose, touch.place)
            blows.take(self.fight, ship, Hit(f"ram/{self.ship.id}", Part.HULL, damage, side))

    def try_tack(self) -> None:
        self.log_track()
        ship, sea = self.ship, self.sea
        outcome = tacking.tack_check(ship, sea.wind, sea.options).roll(
            self.fight.dice, "tack", ship.id
        )
        failure = "stays in irons" if ship.in_irons else "misses stays, and is in irons"
        success = "gets out of irons" if ship.in_irons else "tacks"
        why = [f"{outcome}.", f"The difficulty: {tacking.difficulty(ship, sea.wind, sea.options)}."]
        tacking.settle_tack(ship, self.way, outcome.success)

        tacked = Tacked(
            text=f"{ship.name} {success if outcome.success else failure}.",
            rule=rulebook.TACKING,
            rolls=(outcome.roll,),
            ship=ship.id,
            success=outcome.success,
        )
        self.fight.tell(tacked, ship, workings={ship.side: why})
        if tacking.damages_rigging(outcome):
            damage = Working.of(Term("her base Toughness", ship.design.base_toughness))
            blows.take(self.fight, ship, Hit("tack", Part.RIGGING, damage, is_own=True))

    def try_deed(self, deed: Deed, target: Sighting | None) -> None:
        self.log_track()
        if deed is Deed.STRIKE:
            blows.leave(self.fight, self.ship, Standing.STRUCK)
            return

        ship, ships = self.ship, [self.ship, target] if target else [self.ship]
        check = deeds.getting_free(ship, self.sea.options)
        outcome = check.roll(self.fight.dice, deed, ship.id) if deed in deeds.ROLLED else None
        has_failed = outcome is not None and not outcome.success
        if not has_failed:
            deeds.do_deed(ship, deed, target)
        if target and deed is Deed.GRAPPLE:
            self.fight.expose(*ships)
            self.fight.alarm("she is grappled", [self.fight.state.ships[target.id]])

        words = _DEEDS[deed][has_failed].format(target and target.name)
        rolls = (outcome.roll,) if outcome else ()
        done = Noted(text=f"{ship.name} {words}.", rule=deeds.RULES[deed], rolls=rolls)
        self.fight.tell(done, *ships, workings={ship.side: [f"{outcome}."] if outcome else []})

    def fire(self, arc: Arc, target: Sighting, aim: Part) -> None:
        """A ship that masks the shot is seen as the gunners take aim, and the volley is held."""
        self.log_track()
        if self._would_fire(arc, target):
            self.fight.expose(*gunnery.masked_by(self.ship, target, self.sea))
        try:
            super().fire(arc, target, aim)
        except Illegal as illegal:
            text = f"{self.ship.name} holds her {arc} volley. {illegal.reason}"
            self.fight.emit_secret(Noted(text=text, rule=illegal.rule), self.ship.side)

    def _would_fire(self, arc: Arc, target: Sighting) -> bool:
        open_water = Sea(self.sea.wind, self.sea.shore, self.sea.options, {})
        no_guns = gunnery.battery_restriction(self.ship, arc)
        return not (no_guns or gunnery.target_restriction(self.ship, arc, target, open_water))

    def volley(self, arc: Arc, target: Sighting, aim: Part) -> None:
        ship, victim, feet = self.ship, self.fight.state.ships[target.id], gap(self.ship, target)
        self.fight.expose(ship, victim)
        defense = gunnery.defense(victim)
        check = Check(gunnery.attack_bonus(ship, arc, feet), defense.total)
        outcome = check.roll(self.fight.dice, "volley", ship.id, arc)
        hit, side = gunnery.is_a_hit(outcome), gunnery.arc_of(victim.pose, ship.pose.place)
        raked = gunnery.rakes(ship, victim)

        result = ("a raking hit" if raked else "a hit") if hit else "a miss"
        fired = Fired(
            text=f"{ship.name} fires her {arc} guns at {victim.name}'s {aim}, "
            f"{in_feet(round(feet))} off: {result}.",
            rule=rulebook.VOLLEY,
            rolls=(outcome.roll,),
            ship=ship.id,
            target=victim.id,
            arc=arc,
            aim=aim,
            hit=hit,
            start=ship.pose,
            end=victim.pose,
        )
        workings = {
            ship.side: [f"To hit: {outcome.sum}."],
            victim.side: [f"Her Defense: {defense}."],
            GM: [f"To hit: {outcome}.", f"Defense: {defense}."],
        }
        self.fight.tell(fired, ship, victim, workings=workings)

        victim.shot_at = True
        self.fight.alarm("she is under fire", [victim])
        if hit:
            damage = gunnery.volley_damage(ship.design.kind(arc), outcome.margin)
            blows.take(self.fight, victim, Hit(f"{ship.id}/{arc}", aim, damage, side, raked))
