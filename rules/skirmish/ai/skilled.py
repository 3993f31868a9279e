"""The skilled captain's orders. The novice's are the same, less what `is_skilled` guards.

She gives out the party's jobs, then gets free of whatever holds her, and then moves.
"""

from random import Random

from msgspec.structs import replace

from rules.core.audience import Actor
from rules.core.contract import Command
from rules.skirmish.ai import steering
from rules.skirmish.ai.boarding import would_board
from rules.skirmish.ai.courses import merge_legs, try_plan
from rules.skirmish.ai.gunnery import Gunner
from rules.skirmish.ai.routes import chart_of
from rules.skirmish.ai.situation import Situation
from rules.skirmish.model.enums import AfterMove, Job, ShipAction
from rules.skirmish.model.orders import Leg, Move, Work
from rules.skirmish.model.ship import Hand, Ship
from rules.skirmish.movement import helm, ship_actions
from rules.skirmish.movement.plan import Plan
from rules.skirmish.play import jobs

_WORTH_OF_A_JOB = {Job.SPEECH: 6, Job.LAYING: 2, Job.CARPENTRY: 1, Job.SEA_LORE: 1}
"""A speech lasts for rounds, and improves the guns, the reloads, the helm and the crew's morale."""


def choose_order(situation: Situation, actor: Actor, rng: Random) -> Command:
    """Return the next order for the ship whose turn it is."""
    return _new_job(situation, actor) or _move_to_get_free(situation) or _best_move(situation, rng)


def _new_job(situation: Situation, actor: Actor) -> Work | None:
    """Return an order that puts one of the party where they do most good, or None.

    A novice leaves the party as they are.
    """
    ship = situation.ship
    for key, hand in ship.hands.items() if situation.is_skilled else ():
        if hand.post in actor.posts and (job := _best_job(situation, hand)):
            return Work(ship=ship.id, hand=key, job=job)
    return None


def _best_job(situation: Situation, hand: Hand) -> Job | None:
    """Return the best job that a hand is trained to, or None if no change would help."""

    def worth(job: Job) -> float:
        if not _is_wanted(situation, job):
            return 0
        check = jobs.job_check(situation.ship, hand, job, situation.sea.options)
        return _WORTH_OF_A_JOB[job] * check.chance()

    best = max(hand.skills or _WORTH_OF_A_JOB, key=worth)
    return best if worth(best) and best is not hand.job else None


def _is_wanted(situation: Situation, job: Job) -> bool:
    if job is Job.SEA_LORE:
        return situation.ship.side not in situation.view.forecasts
    return not jobs.job_restriction(situation.ship, job)


def _move_to_get_free(situation: Situation) -> Move | None:
    """Return a move that refloats her, cuts a grapple or weighs anchor, if one is needed.

    She pauses to see whether it worked. Each can be tried only once, so her turn goes on.
    """
    ship, sea = situation.ship, situation.sea
    legs = [Leg(deed=ShipAction.REFLOAT)]
    legs += [Leg(deed=ShipAction.CUT, target=other) for other in _grapples_to_cut(situation)]
    if not helm.immobile_restriction(replace(ship, anchored=False), sea.wind):
        legs.append(Leg(deed=ShipAction.WEIGH))

    leg = next((leg for leg in legs if _is_allowed(situation, ship, leg)), None)
    return Move(ship=ship.id, legs=(leg,), then=AfterMove.PAUSE) if leg else None


def _grapples_to_cut(situation: Situation) -> list[str]:
    held = [enemy.id for enemy in situation.enemies if would_board(situation, enemy)]
    in_sight = [each for each in situation.ship.grappled if each in situation.sea.ships]
    return [each for each in in_sight if each not in held]


def _best_move(situation: Situation, rng: Random) -> Move:
    """Return the best move that she can find, with its volleys and any last actions."""
    chart = chart_of(situation.sea.shore)
    gunner = Gunner(situation, chart)
    plan = steering.best_plan(situation, chart, gunner, rng)

    legs = plan.legs
    poses = [situation.ship.pose, *(stage.pose for stage in plan.stages)]
    # The last goes in first, so that each stop keeps its number. At one stop the heaviest leads.
    for volley in sorted(gunner.best_volleys(poses), key=lambda each: (-each.stop, each.gain)):
        legs.insert(volley.stop, volley.leg)

    whole = merge_legs([*legs, *_last_actions(situation, plan)])
    is_legal = try_plan(situation, whole) is not None
    return Move(ship=situation.ship.id, legs=whole if is_legal else tuple(plan.legs))


def _last_actions(situation: Situation, plan: Plan) -> list[Leg]:
    """Return the legs that end her move: a grapnel, and an anchor if she would drift aground."""
    ship = replace(situation.ship, pose=plan.track[-1])
    legs = [
        Leg(deed=ShipAction.GRAPPLE, target=enemy.id)
        for enemy in situation.enemies[:1]
        if would_board(situation, enemy)
    ]
    if plan.drifts_into and plan.drifts_into.ship is None:
        legs.append(Leg(deed=ShipAction.ANCHOR))
    return [leg for leg in legs if _is_allowed(situation, ship, leg)]


def _is_allowed(situation: Situation, ship: Ship, leg: Leg) -> bool:
    assert leg.deed is not None
    target = situation.sea.ships.get(leg.target or "")
    return not ship_actions.action_restriction(ship, situation.way, leg.deed, target, situation.sea)
