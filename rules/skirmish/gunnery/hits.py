"""Taking a hit: the save, the box that it costs, and what follows from that."""

from dataclasses import dataclass

from rules.core.audience import GM
from rules.core.events import Noted
from rules.core.prose import counted, listed
from rules.core.refusals import Rule
from rules.core.working import Working
from rules.skirmish.gunnery import saves
from rules.skirmish.model import citations
from rules.skirmish.model.checks import Check, Outcome
from rules.skirmish.model.damage import Damage, effect_of, harm_for
from rules.skirmish.model.enums import Arc, DecisionKind, Harm, Part, Standing
from rules.skirmish.model.events import Left, Saved
from rules.skirmish.model.ship import Ship, cast_off
from rules.skirmish.model.state import GmDecision
from rules.skirmish.visibility.context import CommandContext

_LEAVING = {
    Standing.STRUCK: ("strikes her colours", citations.MORALE),
    Standing.SUNK: ("sinks", citations.DAMAGE),
    Standing.ESCAPED: ("has escaped", citations.ESCAPE),
}


@dataclass(frozen=True)
class Hit:
    """Damage that a ship must save against, from a volley, a ram, a failed tack or a leak."""

    cause: str
    """The part of the dice's label that sets this save apart from others in the round."""
    part: Part
    damage: Working
    side: Arc | None = None
    raked: bool = False
    is_own: bool = False
    """The damage is reckoned from her own figures, so that her side may know it."""


def take_hit(context: CommandContext, ship: Ship, hit: Hit) -> None:
    """Roll a ship's save against a hit, and apply the result."""
    save = saves.save_against(ship, hit.damage.total, hit.raked)
    outcome = save.roll(context.dice, "save", ship.id, hit.cause)
    truth = [f"Damage: {hit.damage}.", f"Her save: {outcome}."]
    known = truth if hit.is_own else [f"Her save: {outcome.sum}."]
    _apply_save(context, ship, hit, outcome, {ship.side: known, GM: truth}, citations.SAVES)


def take_water(context: CommandContext, ship: Ship) -> None:
    """Roll a ship's save against her leak, if she has one, and use up any carpentry."""
    if leak := ship.damage.leak:
        outcome = saves.leak_save(ship, leak).roll(context.dice, "save", ship.id, "leak")
        workings = {ship.side: [f"Against a {leak} leak: {outcome}."]}
        hit = Hit("leak", Part.HULL, Working.of())
        _apply_save(context, ship, hit, outcome, workings, citations.LEAKS)
    ship.plugged = False


def _apply_save(
    context: CommandContext,
    ship: Ship,
    hit: Hit,
    save: Outcome,
    workings: dict[str, list[str]],
    rule: Rule,
) -> None:
    """Mark the box that a save costs, and apply its lost guns, sinking or morale roll."""
    before = ship.damage.copy()
    harm = harm_for(-save.margin)
    box = ship.damage.mark(hit.part, harm) if harm else None

    text = _describe_save(ship, hit.part, box, before, is_leak=rule is citations.LEAKS)
    saved = Saved(text=text, rule=rule, rolls=(save.roll,), ship=ship.id, part=hit.part, harm=box)
    context.emit(saved, ship, workings=workings)
    if box is None:
        return

    context.raise_alarm("she is damaged", [ship])
    effect = effect_of(hit.part, box)
    if hit.side and (lost := ship.guns(hit.side) * effect.guns // 100):
        ship.guns_lost[hit.side] = ship.guns_lost.get(hit.side, 0) + lost
        text = f"{ship.name} loses {counted(lost, f'{hit.side} gun')}."
        context.emit_secret(Noted(text=text, rule=citations.DAMAGE), ship.side)
    if box is Harm.DEAD and hit.part is Part.HULL:
        leave_fight(context, ship, Standing.SUNK)
    elif effect.morale and ship.is_fighting:
        _test_morale(context, ship, effect.morale, hit.cause)


def _describe_save(ship: Ship, part: Part, box: Harm | None, before: Damage, is_leak: bool) -> str:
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


def _test_morale(context: CommandContext, ship: Ship, difficulty: int, cause: str) -> None:
    """Roll for her crew's morale, and queue the GM's decision on striking if it fails."""
    outcome = Check(saves.will(ship), difficulty).roll(context.dice, "morale", ship.id, cause)
    text = f"{ship.name}'s crew {'stand firm' if outcome.success else 'lose heart'}."
    tested = Noted(text=text, rule=citations.MORALE, rolls=(outcome.roll,))
    context.emit(tested, ship, workings={ship.side: [f"Will: {outcome}."]})

    decision = GmDecision(DecisionKind.STRIKE, (ship.id,))
    if not outcome.success and decision not in context.state.matters:
        context.state.matters.append(decision)


def leave_fight(context: CommandContext, ship: Ship, standing: Standing) -> None:
    """Take a ship out of the fight, as struck, sunk or escaped."""
    ship.standing, ship.holding = standing, None
    if not ship.is_afloat:
        cast_loose(context, ship)
    context.update_sight(quietly=True)

    words, rule = _LEAVING[standing]
    context.emit(Left(text=f"{ship.name} {words}.", rule=rule, ship=ship.id), ship)


def cast_loose(context: CommandContext, ship: Ship) -> None:
    """Release all of a ship's grapples."""
    for other in ship.grappled:
        cast_off(ship, context.state.ships[other])
