"""What a captain sees to besides the helm and the guns: jobs, grapples, anchors and groundings."""

from msgspec.structs import replace

from rules.core.audience import Actor
from rules.skirmish import deeds, helm, jobs, saves
from rules.skirmish.captain.bridge import Bridge
from rules.skirmish.orders import Deed, Leg, Move, Then, Work
from rules.skirmish.plan import Plan
from rules.skirmish.ship import Hand, Job, Ship
from rules.skirmish.tables import Arc

_WORTH_OF_A_JOB = {Job.CARPENTRY: 3, Job.SPEECH: 2, Job.LAYING: 1}


def new_job(bridge: Bridge, actor: Actor) -> Work | None:
    """A novice leaves the party as they are. The skilled put the idle to work."""
    ship = bridge.ship
    for key, hand in ship.hands.items() if bridge.is_skilled else ():
        if hand.post in actor.posts and not hand.worked and (job := _best_job(bridge, hand)):
            return Work(ship=ship.id, hand=key, job=job)
    return None


def _best_job(bridge: Bridge, hand: Hand) -> Job | None:
    """None if there is nothing better than the one that they have."""

    def worth(job: Job) -> float:
        if jobs.no_call_for(bridge.ship, job):
            return 0
        check = jobs.job_check(bridge.ship, hand, job, bridge.sea.options)
        return _WORTH_OF_A_JOB[job] * check.chance()

    best = max(_WORTH_OF_A_JOB, key=worth)
    return best if worth(best) and best is not hand.job else None


def getting_free(bridge: Bridge) -> Move | None:
    """She pauses to see whether it worked. Each can be tried only once, so her turn goes on."""
    ship, sea = bridge.ship, bridge.sea
    legs = [Leg(deed=Deed.REFLOAT)]
    legs += [Leg(deed=Deed.CUT, target=other) for other in _to_cut(bridge)]
    if not helm.fast_bar(replace(ship, anchored=False), sea.wind):
        legs.append(Leg(deed=Deed.WEIGH))

    leg = next((leg for leg in legs if _may(bridge, ship, leg)), None)
    return Move(ship=ship.id, legs=(leg,), then=Then.PAUSE) if leg else None


def _to_cut(bridge: Bridge) -> list[str]:
    held = [enemy.id for enemy in bridge.enemies if would_board(bridge, enemy)]
    return [each for each in bridge.ship.grappled if each in bridge.sea.ships and each not in held]


def would_board(bridge: Bridge, enemy: Ship) -> bool:
    if bridge.is_escaping:
        return False
    edge = saves.will(bridge.ship).total - saves.will(enemy).total
    return edge > 1 or is_toothless(bridge.ship) or (bridge.is_chasing and edge >= 0)


def is_toothless(ship: Ship) -> bool:
    return ship.guns_are_silent or not any(map(ship.guns, Arc))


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


def _may(bridge: Bridge, ship: Ship, leg: Leg) -> bool:
    assert leg.deed is not None
    target = bridge.sea.ships.get(leg.target or "")
    return not deeds.deed_bar(ship, bridge.way, leg.deed, target, bridge.sea)
