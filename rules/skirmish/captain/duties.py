"""What a captain sees to besides the helm and the guns: jobs, grapples, anchors and groundings."""

from msgspec.structs import replace

from rules.core.audience import Actor
from rules.skirmish import deeds, helm, jobs
from rules.skirmish.captain.bridge import Bridge
from rules.skirmish.captain.close_quarters import would_board
from rules.skirmish.compass import Pose
from rules.skirmish.orders import Deed, Leg, Move, Then, Work
from rules.skirmish.plan import Plan
from rules.skirmish.ship import Hand, Job, Ship

_WORTH_OF_A_JOB = {Job.SPEECH: 6, Job.LAYING: 2, Job.CARPENTRY: 1, Job.SEA_LORE: 1}
"""A speech lasts for rounds, and tells in the guns, the reloads, the helm and the crew's nerve."""


def new_job(bridge: Bridge, actor: Actor) -> Work | None:
    """A novice leaves the party as they are. The skilled put each where they do most good."""
    ship = bridge.ship
    for key, hand in ship.hands.items() if bridge.is_skilled else ():
        if hand.post in actor.posts and (job := _best_job(bridge, hand)):
            return Work(ship=ship.id, hand=key, job=job)
    return None


def _best_job(bridge: Bridge, hand: Hand) -> Job | None:
    """Of those that they are trained to. None if it is the one that they have."""

    def worth(job: Job) -> float:
        if not _is_wanted(bridge, job):
            return 0
        check = jobs.job_check(bridge.ship, hand, job, bridge.sea.options)
        return _WORTH_OF_A_JOB[job] * check.chance()

    best = max(hand.skills or _WORTH_OF_A_JOB, key=worth)
    return best if worth(best) and best is not hand.job else None


def _is_wanted(bridge: Bridge, job: Job) -> bool:
    if job is Job.SEA_LORE:
        return bridge.ship.side not in bridge.view.forecasts
    return not jobs.no_call_for(bridge.ship, job)


def getting_free(bridge: Bridge) -> Move | None:
    """She pauses to see whether it worked. Each can be tried only once, so her turn goes on."""
    ship, sea = bridge.ship, bridge.sea
    legs = [Leg(deed=Deed.REFLOAT)]
    legs += [Leg(deed=Deed.CUT, target=other) for other in _to_cut(bridge)]
    if not helm.fast_restriction(replace(ship, anchored=False), sea.wind):
        legs.append(Leg(deed=Deed.WEIGH))

    leg = next((leg for leg in legs if _may(bridge, ship, leg)), None)
    return Move(ship=ship.id, legs=(leg,), then=Then.PAUSE) if leg else None


def _to_cut(bridge: Bridge) -> list[str]:
    held = [enemy.id for enemy in bridge.enemies if would_board(bridge, enemy)]
    return [each for each in bridge.ship.grappled if each in bridge.sea.ships and each not in held]


def last_deeds(bridge: Bridge, plan: Plan) -> list[Leg]:
    """At the end of a move: a grapnel, or an anchor if she would drift aground."""
    ship = replace(bridge.ship, pose=plan.track[-1])
    legs = [
        Leg(deed=Deed.GRAPPLE, target=enemy.id)
        for enemy in bridge.enemies[:1]
        if would_board(bridge, enemy)
    ]
    if plan.drifts_into and plan.drifts_into.ship is None:
        legs.append(Leg(deed=Deed.ANCHOR))
    return [leg for leg in legs if _may(bridge, ship, leg)]


def may_grapple(bridge: Bridge, pose: Pose, enemy: Ship) -> bool:
    return _may(bridge, replace(bridge.ship, pose=pose), Leg(deed=Deed.GRAPPLE, target=enemy.id))


def _may(bridge: Bridge, ship: Ship, leg: Leg) -> bool:
    assert leg.deed is not None
    target = bridge.sea.ships.get(leg.target or "")
    return not deeds.deed_restriction(ship, bridge.way, leg.deed, target, bridge.sea)
