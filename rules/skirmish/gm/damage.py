"""The GM's controls for a ship's damage, and for her figures."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from rules.core.gm.controls import Form, GmControl, invalid_field, ruling
from rules.core.prose import listed
from rules.core.scenario import Name
from rules.skirmish.gm.reconcile import with_reconcile
from rules.skirmish.gm.ships import check_berth
from rules.skirmish.model.damage import HURT_BOXES, Damage
from rules.skirmish.model.design import Design
from rules.skirmish.model.enums import Arc, Crew, Harm, Part
from rules.skirmish.model.ship import Ship
from rules.skirmish.model.state import State
from rules.skirmish.model.tables import RELOAD
from rules.skirmish.play.fitting_out import is_secret
from rules.skirmish.visibility.context import CommandContext

_Hurt = Annotated[int, Meta(ge=0, le=HURT_BOXES)]
_ByArc = Annotated[
    list[Annotated[int, Meta(ge=0, le=60)]], Meta(min_length=len(Arc), max_length=len(Arc))
]
_ARCS = "Fore, aft, port, starboard."


class DamageForm(Form, kw_only=True):
    """A ship's damage tracks, lost guns and reloads, as the GM edits them."""

    name: Annotated[Name, Meta(title="Name")]
    hull_hurt: Annotated[_Hurt, Meta(title="Hull: hurt boxes")]
    hull_wounded: Annotated[bool, Meta(title="Hull wounded")] = False
    hull_disabled: Annotated[bool, Meta(title="Hull disabled")] = False
    hull_dying: Annotated[bool, Meta(title="Hull dying")] = False
    rigging_hurt: Annotated[_Hurt, Meta(title="Rigging: hurt boxes")]
    rigging_wounded: Annotated[bool, Meta(title="Rigging wounded")] = False
    rigging_disabled: Annotated[bool, Meta(title="Rigging disabled")] = False
    rigging_dying: Annotated[bool, Meta(title="Rigging dying")] = False
    rigging_dead: Annotated[bool, Meta(title="Rigging destroyed")] = False
    guns_lost: Annotated[_ByArc, Meta(title="Guns lost", description=_ARCS)]
    reloading: Annotated[_ByArc, Meta(title="Rounds to reload", description=_ARCS)]

    def track(self, part: Part) -> list[Harm]:
        """Return the boxes that the form crosses off on one track."""
        boxes = asdict(self)
        return [harm for harm in Harm for _ in range(boxes.get(f"{part}_{harm}", 0))]


class DesignForm(Design, kw_only=True):
    """A ship's name and figures, as the GM edits them."""

    name: Annotated[Name, Meta(title="Name")]


def _damage_form(ship: Ship) -> DamageForm:
    hull, rigging = ship.damage.hull, ship.damage.rigging
    return DamageForm(
        name=ship.name,
        hull_hurt=hull.count(Harm.HURT),
        hull_wounded=Harm.WOUNDED in hull,
        hull_disabled=Harm.DISABLED in hull,
        hull_dying=Harm.DYING in hull,
        rigging_hurt=rigging.count(Harm.HURT),
        rigging_wounded=Harm.WOUNDED in rigging,
        rigging_disabled=Harm.DISABLED in rigging,
        rigging_dying=Harm.DYING in rigging,
        rigging_dead=Harm.DEAD in rigging,
        guns_lost=[ship.guns_lost.get(arc, 0) for arc in Arc],
        reloading=[ship.reloading.get(arc, 0) for arc in Arc],
    )


@with_reconcile
def _set_damage(context: CommandContext, key: str, form: DamageForm) -> None:
    ship = context.state.ships[key]
    before = _damage_form(ship)
    for arc, lost in zip(Arc, form.guns_lost, strict=True):
        if lost > ship.design.guns(arc):
            raise invalid_field("guns_lost", f"She mounts {ship.design.guns(arc)} {arc} guns")
    if max(form.reloading) > RELOAD[Crew.RABBLE]:
        raise invalid_field("reloading", f"No crew takes more than {RELOAD[Crew.RABBLE]} rounds")

    _rename(context, ship, form.name)
    damage = Damage(form.track(Part.HULL), form.track(Part.RIGGING))
    if damage != Damage(before.track(Part.HULL), before.track(Part.RIGGING)):
        ship.damage = damage
        context.emit(ruling(f"{ship.name}'s {_describe_damage(damage)}"), ship)
        context.raise_alarm("the GM has changed her damage", [ship])
    if (form.guns_lost, form.reloading) != (before.guns_lost, before.reloading):
        ship.guns_lost, ship.reloading = _by_arc(form.guns_lost), _by_arc(form.reloading)
        _emit_sheet_change(context, ship, "guns")


def _emit_sheet_change(context: CommandContext, ship: Ship, what: str) -> None:
    """Emit that her sheet has changed: to her side, unless her figures are kept from it."""
    changed = ruling(f"{ship.name}'s {what} are as her sheet now shows")
    if is_secret(ship, context.state):
        context.emit_secret(changed)
    else:
        context.emit_secret_about(changed, ship)


def _by_arc(numbers: list[int]) -> dict[Arc, int]:
    return {arc: number for arc, number in zip(Arc, numbers, strict=True) if number}


def _describe_damage(damage: Damage) -> str:
    hull, rigging = (listed(dict.fromkeys(damage.track(part)) or ["sound"]) for part in Part)
    return f"hull is {hull}, and her rigging {rigging}"


def _rename(context: CommandContext, ship: Ship, name: str) -> None:
    if name != ship.name:
        context.emit(ruling(f"{ship.name} is called {name}"), ship)
        ship.name = name


@with_reconcile
def _set_design(context: CommandContext, key: str, form: DesignForm) -> None:
    ship = context.state.ships[key]
    _rename(context, ship, form.name)
    design = Design(**{name: getattr(form, name) for name in Design.__struct_fields__})
    if design == ship.design:
        return

    build, lost = ship.build, ship.guns_lost
    ship.rebuild(design)
    ship.guns_lost = _by_arc([min(lost.get(arc, 0), design.guns(arc)) for arc in Arc])
    check_berth(ship, context.state, "length")
    if ship.build != build:
        context.emit(ruling(f"{ship.name} has a different hull"), ship)
    _emit_sheet_change(context, ship, "figures")


DAMAGE: GmControl[State, DamageForm] = GmControl(
    title="A ship's damage",
    form=DamageForm,
    read=lambda state: {key: _damage_form(ship) for key, ship in state.ships.items()},
    change=_set_damage,
)
DESIGN: GmControl[State, DesignForm] = GmControl(
    title="A ship's figures",
    form=DesignForm,
    read=lambda state: {
        key: DesignForm(name=ship.name, **asdict(ship.design)) for key, ship in state.ships.items()
    },
    change=_set_design,
)
