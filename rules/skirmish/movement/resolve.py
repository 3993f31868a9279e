"""Resolving a move as it really goes: with dice, and with whatever her captain could not see."""

import math
from collections.abc import Sequence
from contextlib import suppress

from rules.core.audience import GM
from rules.core.events import Noted
from rules.core.prose import listed
from rules.core.refusals import Illegal, Rule
from rules.core.working import Term, Working
from rules.skirmish.gunnery import hits, volleys
from rules.skirmish.gunnery.hits import Hit
from rules.skirmish.model import citations
from rules.skirmish.model.checks import Check
from rules.skirmish.model.compass import NEGLIGIBLE, Pose, along, in_feet
from rules.skirmish.model.contact import Obstacle, Swing, Touch, gap, swing, touch_of
from rules.skirmish.model.enums import Arc, Blow, DecisionKind, Part, ShipAction, Standing
from rules.skirmish.model.events import Fired, Moved, Tacked, Touched
from rules.skirmish.model.orders import Leg
from rules.skirmish.model.sea import Sea
from rules.skirmish.model.ship import Ship, Sighting, Way
from rules.skirmish.model.state import GmDecision
from rules.skirmish.movement import ship_actions, tacking
from rules.skirmish.movement.backing import Backing
from rules.skirmish.movement.drift import drift_of, has_drifted
from rules.skirmish.movement.log_text import describe_track, rule_for
from rules.skirmish.movement.passage import Passage
from rules.skirmish.movement.ramming import ram_damage
from rules.skirmish.visibility import sight
from rules.skirmish.visibility.context import CommandContext

_ACTION_WORDS = {
    ShipAction.GRAPPLE: ("grapples {}", ""),
    ShipAction.CUT: ("cuts herself free of {}", "cannot cut herself free of {}"),
    ShipAction.REFLOAT: ("is afloat again", "stays hard aground"),
    ShipAction.ANCHOR: ("drops anchor", ""),
    ShipAction.WEIGH: ("weighs anchor", ""),
}
"""The log's words for each action, when it succeeds and when it fails."""
_BLOW_WORDS = {
    None: "comes alongside {}",
    Blow.SIDE: "rams {} in the side",
    Blow.HEAD_ON: "rams {} head-on",
    Blow.STERN: "rams {} from astern",
}


class ActualPassage(Passage):
    """A passage on the true state, which rolls the dice and emits the events."""

    def __init__(self, context: CommandContext, ship: Ship, way: Way) -> None:
        super().__init__(ship, way, context.state.sea)
        self.context, self.state = context, context.state
        self._feet_logged = way.sailed

    def follow_all(self, legs: Sequence[Leg]) -> None:
        """Follow the legs, skipping any that the dice or a surprise have made impossible.

        She stops at once if her morale fails.
        """
        morale_failure = GmDecision(DecisionKind.STRIKE, (self.ship.id,))
        for leg in legs:
            if morale_failure in self.state.matters:
                return
            with suppress(Illegal):
                self.follow(leg)

    def log_track(self, drifted: float = 0) -> None:
        """Emit the part of her track that has not yet been logged."""
        sailed, self._feet_logged = self.way.sailed - self._feet_logged, self.way.sailed
        if len(self.track) > 1:
            words = describe_track(self.track, sailed, drifted, self.ship.in_irons)
            self._emit_track(words, rule_for(sailed, drifted))

    def _emit_track(self, words: str, rule: Rule) -> None:
        """Emit her track to those who saw both its ends, and start a new one."""
        ship, state = self.ship, self.state
        track, self.track = self.track, [ship.pose]
        saw_start = [name for name in state.audiences if state.sees(name, ship.id)]
        sight.find_along(state, ship, track)
        self.context.update_sight()
        moved = Moved(text=f"{ship.name} {words}.", rule=rule, tracks={ship.id: track})
        self.context.emit_for(moved, (name for name in saw_start if state.sees(name, ship.id)))

    def back_off(self, backing: Backing) -> Touch | None:
        """Move her astern, log it, and return anything that she touches."""
        self.log_track()
        start = self.ship.pose.place
        touch = super().back_off(backing)
        run = in_feet(math.dist(start, self.ship.pose.place))
        words = f"warps off {run}" if backing.slant else f"backs off {run} astern"
        self._emit_track(words, citations.CONTACT)
        return touch

    def drift(self) -> None:
        """Drift her and all that are made fast to her, and log the rest of her track."""
        state, drift = self.state, drift_of(self.ship, self.sea)
        is_held = has_drifted(drift.ships, state.drifted) or ship_actions.is_warping_off(self.way)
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
            self._drift_into(drift.toucher, drift.touch, drift.feet)

    def _log_drift(self, raft: list[Sighting], starts: dict[str, Pose], feet: float) -> None:
        if feet <= NEGLIGIBLE:
            self.log_track()
        elif len(raft) == 1:
            self.track.append(self.ship.pose)
            self.log_track(feet)
        else:
            tracks = {each.id: [starts[each.id], each.pose] for each in raft}
            saw_start = self.context.witnesses(*raft)
            for each in raft:
                sight.find_along(self.state, each, tracks[each.id])
            self.context.update_sight()
            text = f"{listed(each.name for each in raft)} drift {in_feet(feet)} together."
            saw_both = (name for name in self.context.witnesses(*raft) if name in saw_start)
            self.context.emit_for(Moved(text=text, rule=citations.DRIFT, tracks=tracks), saw_both)

    def _drift_into(self, ship: Sighting, touch: Touch, feet: float) -> None:
        """Ground a ship that has drifted onto the land, and log what she has touched.

        Nothing is logged for one that was already lying against a hull in plain sight.
        """
        ship.aground = touch.ship is None
        pair = [self.state.ships[each.id] for each in (ship, touch.ship) if each]
        if ship.aground or feet > NEGLIGIBLE or any(each.hidden for each in pair):
            self._log_touch(ship, touch, "drifts against {}", "drifts aground")

    def known_obstacles(self, near: list[Obstacle]) -> list[Obstacle]:
        """Return those of the obstacles that her side can see."""
        state, side = self.state, self.ship.side
        return [each for each in near if not each.ship or state.sees(side, each.ship.id)]

    def swing_among(self, hand: int, near: list[Obstacle]) -> Swing | None:
        """Return how a turn of one heading goes, or None if she is wedged.

        An unseen ship that she must fend off, or that leaves her no room, is a touch.
        """
        ship, known, swung = self.ship, self.known_obstacles(near), swing(self.ship, hand, near)
        unseen = [each for each in near if each not in known]
        for unseen_ship in () if swung and swung.touch else unseen:
            if swing(ship, hand, [*known, unseen_ship]) != swing(ship, hand, known):
                return Swing(ship.pose, touch_of(ship, unseen_ship))
        return swung

    def handle_touch(self, touch: Touch, blow: Blow | None) -> None:
        """Emit a touch and, if it is a ram, make both ships save against it."""
        self.log_track()
        self._log_touch(self.ship, touch, _BLOW_WORDS[blow], "runs aground", blow)
        if touch.ship and blow:
            self._ram(self.state.ships[touch.ship.id], touch, blow)

    def _log_touch(
        self, ship: Sighting, touch: Touch, of_a_ship: str, of_land: str, blow: Blow | None = None
    ) -> None:
        other = touch.ship
        ships = [ship, other] if other else [ship]
        if other:
            self.context.expose(*ships)
        touched = Touched(
            text=f"{ship.name} {of_a_ship.format(other.name) if other else of_land}.",
            rule=citations.RAMMING if blow else citations.CONTACT if other else citations.AGROUND,
            ship=ship.id,
            place=touch.place,
            other=other.id if other else None,
            blow=blow,
        )
        self.context.emit(touched, *ships)
        self.context.raise_alarm("she has touched", (self.state.ships[each.id] for each in ships))

    def _ram(self, victim: Ship, touch: Touch, blow: Blow) -> None:
        for ship, other in ((victim, self.ship), (self.ship, victim)):
            damage = ram_damage(other, blow, is_rammer=ship is self.ship)
            side = volleys.arc_of(ship.pose, touch.place)
            hits.take_hit(self.context, ship, Hit(f"ram/{self.ship.id}", Part.HULL, damage, side))

    def try_tack(self) -> None:
        """Roll for a tack, and make her rigging save if it fails badly."""
        self.log_track()
        ship, sea = self.ship, self.sea
        check = tacking.tack_check(ship, sea.wind, sea.options)
        outcome = check.roll(self.context.dice, "tack", ship.id)
        failure = "stays in irons" if ship.in_irons else "misses stays, and is in irons"
        success = "gets out of irons" if ship.in_irons else "tacks"
        why = [f"{outcome}.", f"The difficulty: {tacking.difficulty(ship, sea.wind, sea.options)}."]
        tacking.record_tack(ship, self.way, outcome.success)

        tacked = Tacked(
            text=f"{ship.name} {success if outcome.success else failure}.",
            rule=citations.TACKING,
            rolls=(outcome.roll,),
            ship=ship.id,
            success=outcome.success,
        )
        self.context.emit(tacked, ship, workings={ship.side: why})
        if tacking.damages_rigging(outcome):
            damage = Working.of(Term("her base Toughness", ship.design.base_toughness))
            hits.take_hit(self.context, ship, Hit("tack", Part.RIGGING, damage, is_own=True))

    def try_action(self, action: ShipAction, target: Sighting | None) -> None:
        """Take an action, rolling for it if it needs a roll, and emit the result."""
        self.log_track()
        if action is ShipAction.STRIKE:
            hits.leave_fight(self.context, self.ship, Standing.STRUCK)
            return

        ship, ships = self.ship, [self.ship, target] if target else [self.ship]
        check = ship_actions.getting_free_check(ship, self.sea.options)
        is_rolled = action in ship_actions.ROLLED
        outcome = check.roll(self.context.dice, action, ship.id) if is_rolled else None
        has_failed = outcome is not None and not outcome.success
        if not has_failed:
            ship_actions.take_action(ship, action, target)
        if target and action is ShipAction.GRAPPLE:
            self.context.expose(*ships)
            self.context.raise_alarm("she is grappled", [self.state.ships[target.id]])

        words = _ACTION_WORDS[action][has_failed].format(target and target.name)
        rolls = (outcome.roll,) if outcome else ()
        done = Noted(text=f"{ship.name} {words}.", rule=ship_actions.RULES[action], rolls=rolls)
        self.context.emit(done, *ships, workings={ship.side: [f"{outcome}."] if outcome else []})

    def fire(self, arc: Arc, target: Sighting, aim: Part) -> None:
        """Fire an arc's guns, or emit to her side why the volley is held.

        A ship that masks the shot is seen as the gunners take aim, and the volley is held.
        """
        self.log_track()
        if self._would_fire(arc, target):
            self.context.expose(*volleys.masked_by(self.ship, target, self.sea))
        try:
            super().fire(arc, target, aim)
        except Illegal as illegal:
            text = f"{self.ship.name} holds her {arc} volley. {illegal.reason}"
            self.context.emit_secret(Noted(text=text, rule=illegal.rule), self.ship.side)

    def _would_fire(self, arc: Arc, target: Sighting) -> bool:
        """Return whether the volley would be allowed if no ship were in the way."""
        open_water = Sea(self.sea.wind, self.sea.shore, self.sea.options, {})
        no_guns = volleys.battery_restriction(self.ship, arc)
        return not (no_guns or volleys.target_restriction(self.ship, arc, target, open_water))

    def fire_volley(self, arc: Arc, target: Sighting, aim: Part) -> None:
        """Roll to hit, reveal both ships, and make the target save against a hit."""
        ship, victim, feet = self.ship, self.state.ships[target.id], gap(self.ship, target)
        self.context.expose(ship, victim)
        defense = volleys.defense(victim)
        check = Check(volleys.attack_bonus(ship, arc, feet), defense.total)
        outcome = check.roll(self.context.dice, "volley", ship.id, arc)
        hit, side = volleys.is_a_hit(outcome), volleys.arc_of(victim.pose, ship.pose.place)
        raked = volleys.rakes(ship.pose, victim.pose)

        result = ("a raking hit" if raked else "a hit") if hit else "a miss"
        fired = Fired(
            text=f"{ship.name} fires her {arc} guns at {victim.name}'s {aim}, "
            f"{in_feet(round(feet))} off: {result}.",
            rule=citations.VOLLEY,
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
        self.context.emit(fired, ship, victim, workings=workings)

        victim.shot_at = True
        self.context.raise_alarm("she is under fire", [victim])
        if hit:
            damage = volleys.volley_damage(ship.design.kind(arc), outcome.margin)
            hits.take_hit(self.context, victim, Hit(f"{ship.id}/{arc}", aim, damage, side, raked))
