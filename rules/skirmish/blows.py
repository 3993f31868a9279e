"""A ship takes damage: the save, the box, and what follows from it."""

from dataclasses import dataclass

from rules.core.audience import GM
from rules.core.events import Noted
from rules.core.prose import counted, listed
from rules.core.refusals import Rule
from rules.core.working import Working
from rules.skirmish import deeds, rulebook, saves
from rules.skirmish.checks import Check, Outcome
from rules.skirmish.damage import Damage, effect_of, harm_for
from rules.skirmish.events import Left, Saved
from rules.skirmish.fight import Fight
from rules.skirmish.ship import Ship, Standing
from rules.skirmish.state import Issue, Matter
from rules.skirmish.tables import Arc, Harm, Part

_LEAVING = {
    Standing.STRUCK: ("strikes her colours", rulebook.MORALE),
    Standing.SUNK: ("sinks", rulebook.DAMAGE),
    Standing.ESCAPED: ("has escaped", rulebook.ESCAPE),
}


@dataclass(frozen=True)
class Hit:
    cause: str
    """Tells this save's dice from others in the round."""
    part: Part
    damage: Working
    side: Arc | None = None
    raked: bool = False
    is_own: bool = False
    """The damage is reckoned from her own figures, so that her side may know it."""


def take(fight: Fight, ship: Ship, hit: Hit) -> None:
    outcome = saves.save_against(ship, hit.damage.total, hit.raked).roll(
        fight.dice, "save", ship.id, hit.cause
    )
    truth = [f"Damage: {hit.damage}.", f"Her save: {outcome}."]
    known = truth if hit.is_own else [f"Her save: {outcome.sum}."]
    _suffer(fight, ship, hit, outcome, {ship.side: known, GM: truth}, rulebook.SAVES)


def take_water(fight: Fight, ship: Ship) -> None:
    if leak := ship.damage.leak:
        outcome = saves.leak_save(ship, leak).roll(fight.dice, "save", ship.id, "leak")
        workings = {ship.side: [f"Against a {leak} leak: {outcome}."]}
        _suffer(
            fight, ship, Hit("leak", Part.HULL, Working.of()), outcome, workings, rulebook.LEAKS
        )
    ship.plugged = False


def _suffer(
    fight: Fight, ship: Ship, hit: Hit, save: Outcome, workings: dict[str, list[str]], rule: Rule
) -> None:
    before = Damage(list(ship.damage.hull), list(ship.damage.rigging))
    harm = harm_for(-save.margin)
    box = ship.damage.mark(hit.part, harm) if harm else None

    text = _account(ship, hit.part, box, before, is_leak=rule is rulebook.LEAKS)
    saved = Saved(text=text, rule=rule, rolls=(save.roll,), ship=ship.id, part=hit.part, harm=box)
    fight.tell(saved, ship, workings=workings)
    if box is None:
        return

    fight.alarm("she is damaged", [ship])
    effect = effect_of(hit.part, box)
    if hit.side and (lost := ship.guns(hit.side) * effect.guns // 100):
        ship.guns_lost[hit.side] = ship.guns_lost.get(hit.side, 0) + lost
        text = f"{ship.name} loses {counted(lost, f'{hit.side} gun')}."
        fight.emit_secret(Noted(text=text, rule=rulebook.DAMAGE), ship.side)
    if box is Harm.DEAD and hit.part is Part.HULL:
        leave(fight, ship, Standing.SUNK)
    elif effect.morale and ship.is_fighting:
        _test_morale(fight, ship, effect.morale, hit.cause)


def _account(ship: Ship, part: Part, box: Harm | None, before: Damage, is_leak: bool) -> str:
    if box is None:
        return f"{ship.name}'s {'pumps keep up' if is_leak else f'{part} holds'}."

    now, results = ship.damage, []
    if now.casualties > before.casualties:
        results.append(f"{now.casualties}% casualties")
    if now.leak != before.leak:
        results.append(f"a {now.leak} leak")
    state = f"{part} is {'destroyed' if box is Harm.DEAD else box}"
    opening = f"The water gains on {ship.name}: her" if is_leak else f"{ship.name}'s"
    return f"{opening} {state}{f', with {listed(results)}' if results else ''}."


def _test_morale(fight: Fight, ship: Ship, difficulty: int, cause: str) -> None:
    outcome = Check(saves.will(ship), difficulty).roll(fight.dice, "morale", ship.id, cause)
    text = f"{ship.name}'s crew {'stand firm' if outcome.success else 'lose heart'}."
    tested = Noted(text=text, rule=rulebook.MORALE, rolls=(outcome.roll,))
    fight.tell(tested, ship, workings={ship.side: [f"Will: {outcome}."]})

    matter = Matter(Issue.STRIKE, (ship.id,))
    if not outcome.success and matter not in fight.state.matters:
        fight.state.matters.append(matter)


def leave(fight: Fight, ship: Ship, standing: Standing) -> None:
    """She is out of the fight."""
    ship.standing, ship.holding = standing, None
    if not ship.is_afloat:
        cast_loose(fight, ship)
    fight.update_sight(quietly=True)

    words, rule = _LEAVING[standing]
    fight.tell(Left(text=f"{ship.name} {words}.", rule=rule, ship=ship.id), ship)


def cast_loose(fight: Fight, ship: Ship) -> None:
    for other in ship.grappled:
        deeds.cast_off(ship, fight.state.ships[other])
