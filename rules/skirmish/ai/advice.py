"""Why the skilled captain gives an order, in a sentence that is read off the order itself."""

import math
from itertools import pairwise

from rules.core.audience import Actor
from rules.core.contract import Command, Level
from rules.core.prose import counted, listed
from rules.skirmish.ai import boarding
from rules.skirmish.ai.situation import Situation
from rules.skirmish.model.compass import HALF_CIRCLE, POINTS, Pose, in_feet
from rules.skirmish.model.enums import Arc, Blow, Job, Part, ShipAction
from rules.skirmish.model.orders import Decide, Move, Work
from rules.skirmish.model.ship import Ship
from rules.skirmish.movement import helm, tacking
from rules.skirmish.movement.plan import Plan, Stage
from rules.skirmish.play import jobs
from rules.skirmish.play.preview import preview_move
from rules.skirmish.play.view import View

_JOBS = {
    Job.SPEECH: f"make a speech, to better the crew for {jobs.SPEECH_ROUNDS} rounds",
    Job.LAYING: "lay the guns, to better the next volley",
    Job.CARPENTRY: "work at the leak, to keep the water down",
    Job.SEA_LORE: "read the sky, to learn of the next change of wind",
}


def explain(view: View, actor: Actor, command: Command) -> str:
    """Return a sentence that says what an advised command does, and why."""
    if isinstance(command, Work):
        return _explain_job(view, command)
    if isinstance(command, Move):
        situation = Situation.of(view, view.ours[command.ship], Level.SKILLED)
        plan = preview_move(view, actor, command)
        return f"{situation.ship.name} {_explain_move(situation, plan)}."
    if isinstance(command, Decide):
        return "Let it stand, as it would with no GM."
    return "She holds her course, as she was ordered to."


def _explain_job(view: View, work: Work) -> str:
    ship = view.ours[work.ship]
    hand = ship.hands[work.hand]
    if work.job is None:
        return f"{hand.name} can stand by."

    chance = jobs.job_check(ship, hand, work.job, view.options).chance()
    return f"{hand.name} should {_JOBS[work.job]}: each try has a chance of {chance:.0%}."


def _explain_move(situation: Situation, plan: Plan) -> str:
    actions = [_describe_action(situation, stage) for stage in plan.stages if stage.leg.deed]
    phrases = [*_describe_volleys(situation, plan), *_describe_rams(situation, plan), *actions]
    if len(actions) == len(plan.stages) > 0:
        return listed(actions)
    if phrases:
        return ", ".join([_describe_helm(situation, plan), *phrases[:-1], f"and {phrases[-1]}"])
    return f"{_describe_helm(situation, plan)}{_describe_purpose(situation, plan)}"


def _describe_helm(situation: Situation, plan: Plan) -> str:
    ship, wind = situation.ship, situation.sea.wind
    heading = POINTS[plan.end.heading]
    if tack := next((stage.tack for stage in plan.stages if stage.tack), None):
        verb = "tries again to get out of irons" if ship.in_irons else "tacks"
        return f"{verb}, with a chance of {tack.odds.chance:.0%}"
    if _hauls(situation, plan.track) and not helm.unable_to_tack(ship):
        chance = tacking.tack_check(ship, wind, situation.sea.options).chance()
        return f"hauls round to {heading}, which unlike a {chance:.0%} tack cannot fail"
    if plan.end.heading != ship.pose.heading:
        return f"turns to {heading}"
    if any(stage.leg.turn for stage in plan.stages):
        return "yaws and comes back to her course"
    makes_way = any(stage.feet for stage in plan.stages)
    return "stands on" if makes_way else _describe_lying_still(situation)


def _hauls(situation: Situation, track: list[Pose]) -> bool:
    """Return whether her stern passes through the wind along a track."""
    wind = situation.sea.wind
    headings = [one.heading for one, other in pairwise(track) if one.heading != other.heading]
    is_astern = any(wind.off(each) == HALF_CIRCLE for each in headings[1:])
    return is_astern and not situation.ship.oared


def _describe_lying_still(situation: Situation) -> str:
    ship = situation.ship
    if boarded := [enemy for enemy in situation.enemies if enemy.id in ship.grappled]:
        odds = _describe_boarding_odds(situation, boarded[0])
        return f"lies grappled to {boarded[0].name}, {odds}"
    if helm.immobile_restriction(ship, situation.sea.wind) or ship.in_irons:
        return "can make no way"
    return "makes no more way" if situation.way.sailed else "lies to"


def _describe_boarding_odds(situation: Situation, enemy: Ship) -> str:
    chance = boarding.chance_by_boarding(situation, enemy)
    return f"whose deck she would carry about {round(chance * 10)} times in 10"


def _describe_volleys(situation: Situation, plan: Plan) -> list[str]:
    """Return one phrase for all the volleys that are fired at each part of each ship."""
    by_target: dict[tuple[str, Part], list[Stage]] = {}
    for stage in plan.stages:
        if stage.shot:
            by_target.setdefault((stage.shot.target, stage.leg.aim), []).append(stage)
    ships = situation.sea.ships
    return [_describe_volley(ships[key].name, aim, each) for (key, aim), each in by_target.items()]


def _describe_volley(name: str, aim: Part, stages: list[Stage]) -> str:
    shots = [stage.shot for stage in stages if stage.shot]
    guns = f"her {listed(shot.arc for shot in shots)} guns"
    ranges = listed(dict.fromkeys(in_feet(round(shot.range)) for shot in shots))
    if all(shot.rakes for shot in shots):
        return f"rakes {name}'s {aim} with {guns} at {ranges}"
    return f"fires {guns} into {name}'s {aim} at {ranges}"


def _describe_rams(situation: Situation, plan: Plan) -> list[str]:
    def ram(name: str, blow: Blow | None) -> str:
        is_harder = blow is Blow.SIDE
        return f"rams {name}{' in the side, where the blow is heaviest' if is_harder else ''}"

    ships = situation.sea.ships
    return [ram(ships[c.ship].name, c.blow) for c in plan.contacts if c.ship and c.blow]


def _describe_action(situation: Situation, stage: Stage) -> str:
    leg = stage.leg
    odds = f", with a chance of {stage.odds.chance:.0%}" if stage.odds else ""
    enemy = next((each for each in situation.enemies if each.id == leg.target), None)
    if leg.deed is ShipAction.GRAPPLE and enemy:
        return f"grapples {enemy.name}, {_describe_boarding_odds(situation, enemy)}"

    name = situation.sea.ships[leg.target].name if leg.target else ""
    return {
        ShipAction.GRAPPLE: f"grapples {name}",
        ShipAction.CUT: f"tries to cut free of {name} so as to sail again{odds}",
        ShipAction.REFLOAT: f"tries to get afloat before anything else{odds}",
        ShipAction.ANCHOR: "anchors so as not to drift aground",
        ShipAction.WEIGH: "weighs anchor to get under way",
        ShipAction.STRIKE: "strikes",
    }[leg.deed or ShipAction.STRIKE]


def _describe_purpose(situation: Situation, plan: Plan) -> str:
    """Return the clause that says why she makes a move in which she only sails."""
    if helm.immobile_restriction(situation.ship, situation.sea.wind):
        return _describe_reloading(situation.ship) or ", and has no shot worth taking"
    if wind := situation.coming_wind:
        return f", to be ready for {wind}, which is foretold"
    if not situation.enemies:
        return f", to {'get clear away' if situation.is_escaping else 'look for the enemy'}"

    enemy = situation.enemies[0]
    now, then = (math.dist(pose.place, enemy.pose.place) for pose in (plan.track[0], plan.end))
    if situation.is_escaping:
        return f", to {'draw away from' if then > now else 'work her way clear of'} {enemy.name}"
    if then < now and not situation.is_in_action:
        return f", to close with {enemy.name} by {in_feet(round(now - then, 1))}"
    return f", to work into position against {enemy.name}{_describe_reloading(situation.ship)}"


def _describe_reloading(ship: Ship) -> str:
    arcs = [arc for arc in Arc if ship.guns(arc) and ship.reloading.get(arc)]
    if not arcs:
        return ""
    soonest = min(arcs, key=ship.reloading.__getitem__)
    return f" while her {soonest} guns take {counted(ship.reloading[soonest], 'round')} to load"
