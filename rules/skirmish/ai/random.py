"""The random captain, who picks among the legal orders that are on offer."""

from random import Random

from rules.core.audience import Actor
from rules.core.contract import Command
from rules.skirmish.model.compass import PORT, STARBOARD
from rules.skirmish.model.enums import AfterMove, Job, Part, ShipAction
from rules.skirmish.model.orders import Hold, Leg, Move, Work
from rules.skirmish.movement.offers import Offers
from rules.skirmish.play.preview import preview_move
from rules.skirmish.play.view import View

MOST_LEGS = 5
CHANCE_OF_A_JOB, CHANCE_TO_PAUSE, CHANCE_TO_HOLD = 0.3, 0.1, 0.05


def choose_order(view: View, actor: Actor, rng: Random) -> Command:
    """Return a legal job or move for the acting ship, chosen at random."""
    ship = view.ours[view.acting or ""]
    hands = [key for key, hand in ship.hands.items() if hand.post in actor.posts]
    if hands and rng.random() < CHANCE_OF_A_JOB:
        hand = rng.choice(hands)
        job = rng.choice([job for job in Job if job is not ship.hands[hand].job])
        return Work(ship=ship.id, hand=hand, job=job)

    legs = _random_legs(view, actor, ship.id, rng)
    if legs and rng.random() < CHANCE_TO_PAUSE:
        return Move(ship=ship.id, legs=legs, then=AfterMove.PAUSE)
    hold = Hold(rounds=rng.randint(1, 3)) if rng.random() < CHANCE_TO_HOLD else None
    return Move(
        ship=ship.id, legs=legs, then=rng.choice([AfterMove.STOP, AfterMove.SAIL_ON]), hold=hold
    )


def _random_legs(view: View, actor: Actor, ship: str, rng: Random) -> tuple[Leg, ...]:
    legs: tuple[Leg, ...] = ()
    offers = preview_move(view, actor, Move(ship=ship), with_offers=True).offers
    for _ in range(rng.randint(0, MOST_LEGS)):
        assert offers is not None
        legs = (*legs, rng.choice(_offered_legs(offers, rng)))
        offers = preview_move(view, actor, Move(ship=ship, legs=legs), with_offers=True).offers
    return legs


def _offered_legs(offers: Offers, rng: Random) -> list[Leg]:
    tack = offers.tack is not None and (offers.in_irons or rng.random() < 0.8)
    turns = {PORT: offers.port_barred, STARBOARD: offers.starboard_barred}
    return [
        Leg(sail=offers.feet * rng.random()),
        *(Leg(turn=hand, tack=tack) for hand, barred in turns.items() if not barred),
        *(
            Leg(fire=shot.arc, target=shot.target, aim=rng.choice(list(Part)))
            for battery in offers.batteries.values()
            for shot in battery.shots
        ),
        *(
            Leg(deed=each.deed, target=each.target)
            for each in offers.deeds
            if each.deed is not ShipAction.STRIKE
            and (each.deed is not ShipAction.ANCHOR or rng.random() < 0.1)
        ),
    ]
