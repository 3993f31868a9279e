"""Why the skilled captain gives an order, in a sentence that is read off the order itself."""

import math
from itertools import pairwise

from rules.core.audience import Actor
from rules.core.contract import Command, Level
from rules.core.prose import counted, listed
from rules.skirmish import helm, jobs, ramming, tacking
from rules.skirmish.captain import close_quarters
from rules.skirmish.captain.bridge import Bridge
from rules.skirmish.compass import HALF_CIRCLE, POINTS, Pose, in_feet
from rules.skirmish.orders import Decide, Deed, Move, Work
from rules.skirmish.plan import Plan, Stage
from rules.skirmish.preview import planned
from rules.skirmish.ship import Job, Ship
from rules.skirmish.tables import Arc, Part
from rules.skirmish.view import View

_JOBS = {
    Job.SPEECH: f"make a speech, to better the crew for {jobs.SPEECH_ROUNDS} rounds",
    Job.LAYING: "lay the guns, to better the next volley",
    Job.CARPENTRY: "work at the leak, to keep the water down",
    Job.SEA_LORE: "read the sky, to learn of the next change of wind",
}


def explain(view: View, actor: Actor, command: Command) -> str:
    if isinstance(command, Work):
        return _of_a_job(view, command)
    if isinstance(command, Move):
        bridge = Bridge.of(view, view.ours[command.ship], Level.SKILLED)
        return f"{bridge.ship.name} {_of_a_move(bridge, planned(view, actor, command))}."
    if isinstance(command, Decide):
        return "Let it stand, as it would with no GM."
    return "She holds her course, as she was ordered to."


def _of_a_job(view: View, work: Work) -> str:
    ship = view.ours[work.ship]
    hand = ship.hands[work.hand]
    if work.job is None:
        return f"{hand.name} can stand by."

    chance = jobs.job_check(ship, hand, work.job, view.options).chance()
    return f"{hand.name} should {_JOBS[work.job]}: each try has a chance of {chance:.0%}."


def _of_a_move(bridge: Bridge, plan: Plan) -> str:
    deeds = [_deed(bridge, stage) for stage in plan.stages if stage.leg.deed]
    aims = [*_volleys(bridge, plan), *_rams(bridge, plan), *deeds]
    if len(deeds) == len(plan.stages) > 0:
        return listed(deeds)
    if aims:
        return ", ".join([_helm(bridge, plan), *aims[:-1], f"and {aims[-1]}"])
    return f"{_helm(bridge, plan)}{_purpose(bridge, plan)}"


def _helm(bridge: Bridge, plan: Plan) -> str:
    ship, wind = bridge.ship, bridge.sea.wind
    heading = POINTS[plan.end.heading]
    if tack := next((stage.tack for stage in plan.stages if stage.tack), None):
        verb = "tries again to get out of irons" if ship.in_irons else "tacks"
        return f"{verb}, with a chance of {tack.odds.chance:.0%}"
    if _hauls(bridge, plan.track) and not helm.unable_to_tack(ship):
        chance = tacking.tack_check(ship, wind, bridge.sea.options).chance()
        return f"hauls round to {heading}, which unlike a {chance:.0%} tack cannot fail"
    if plan.end.heading != ship.pose.heading:
        return f"turns to {heading}"
    if any(stage.leg.turn for stage in plan.stages):
        return "yaws and comes back to her course"
    return "stands on" if any(stage.feet for stage in plan.stages) else _lying(bridge)


def _hauls(bridge: Bridge, track: list[Pose]) -> bool:
    """Her stern passes through the wind."""
    wind = bridge.sea.wind
    headings = [one.heading for one, other in pairwise(track) if one.heading != other.heading]
    is_astern = any(wind.off(each) == HALF_CIRCLE for each in headings[1:])
    return is_astern and not bridge.ship.oared


def _lying(bridge: Bridge) -> str:
    ship = bridge.ship
    if boarded := [enemy for enemy in bridge.enemies if enemy.id in ship.grappled]:
        return f"lies grappled to {boarded[0].name}, {_boarders(bridge, boarded[0])}"
    if helm.fast_restriction(ship, bridge.sea.wind) or ship.in_irons:
        return "can make no way"
    return "makes no more way" if bridge.way.sailed else "lies to"


def _boarders(bridge: Bridge, enemy: Ship) -> str:
    chance = close_quarters.chance_by_boarding(bridge, enemy)
    return f"whose deck she would carry about {round(chance * 10)} times in 10"


def _volleys(bridge: Bridge, plan: Plan) -> list[str]:
    """One phrase for all that are fired at one part of one ship."""
    marks: dict[tuple[str, Part], list[Stage]] = {}
    for stage in plan.stages:
        if stage.shot:
            marks.setdefault((stage.shot.target, stage.leg.aim), []).append(stage)
    return [_volley(bridge.sea.ships[key].name, aim, each) for (key, aim), each in marks.items()]


def _volley(name: str, aim: Part, stages: list[Stage]) -> str:
    shots = [stage.shot for stage in stages if stage.shot]
    guns = f"her {listed(shot.arc for shot in shots)} guns"
    ranges = listed(dict.fromkeys(in_feet(round(shot.range)) for shot in shots))
    if all(shot.rakes for shot in shots):
        return f"rakes {name}'s {aim} with {guns} at {ranges}"
    return f"fires {guns} into {name}'s {aim} at {ranges}"


def _rams(bridge: Bridge, plan: Plan) -> list[str]:
    def ram(name: str, blow: ramming.Blow | None) -> str:
        is_harder = blow is ramming.Blow.SIDE
        return f"rams {name}{' in the side, where the blow is heaviest' if is_harder else ''}"

    ships = bridge.sea.ships
    return [ram(ships[c.ship].name, c.blow) for c in plan.contacts if c.ship and c.blow]


def _deed(bridge: Bridge, stage: Stage) -> str:
    leg = stage.leg
    odds = f", with a chance of {stage.odds.chance:.0%}" if stage.odds else ""
    enemy = next((each for each in bridge.enemies if each.id == leg.target), None)
    if leg.deed is Deed.GRAPPLE and enemy:
        return f"grapples {enemy.name}, {_boarders(bridge, enemy)}"

    name = bridge.sea.ships[leg.target].name if leg.target else ""
    return {
        Deed.GRAPPLE: f"grapples {name}",
        Deed.CUT: f"tries to cut free of {name} so as to sail again{odds}",
        Deed.REFLOAT: f"tries to get afloat before anything else{odds}",
        Deed.ANCHOR: "anchors so as not to drift aground",
        Deed.WEIGH: "weighs anchor to get under way",
        Deed.STRIKE: "strikes",
    }[leg.deed or Deed.STRIKE]


def _purpose(bridge: Bridge, plan: Plan) -> str:
    """Of a move in which she does nothing but sail."""
    if helm.fast_restriction(bridge.ship, bridge.sea.wind):
        return _reloading(bridge.ship) or ", and has no shot worth taking"
    if wind := bridge.coming_wind:
        return f", to be ready for {wind}, which is foretold"
    if not bridge.enemies:
        return f", to {'get clear away' if bridge.is_escaping else 'look for the enemy'}"

    enemy = bridge.enemies[0]
    now, then = (math.dist(pose.place, enemy.pose.place) for pose in (plan.track[0], plan.end))
    if bridge.is_escaping:
        return f", to {'draw away from' if then > now else 'work her way clear of'} {enemy.name}"
    if then < now and not bridge.is_in_action:
        return f", to close with {enemy.name} by {in_feet(round(now - then, 1))}"
    return f", to work into position against {enemy.name}{_reloading(bridge.ship)}"


def _reloading(ship: Ship) -> str:
    arcs = [arc for arc in Arc if ship.guns(arc) and ship.reloading.get(arc)]
    if not arcs:
        return ""
    soonest = min(arcs, key=ship.reloading.__getitem__)
    return f" while her {soonest} guns take {counted(ship.reloading[soonest], 'round')} to load"
