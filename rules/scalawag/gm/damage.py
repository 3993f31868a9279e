"""The GM's control of damage and ammunition: damaging, repairing and resupplying a ship."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from rules.core.gm.controls import Form, GmControl, invalid_field, ruling
from rules.core.prose import listed
from rules.core.scenario import Name
from rules.scalawag.gm.reconcile import with_reconcile
from rules.scalawag.gm.ships import check_berth
from rules.scalawag.gunnery.damage import save_from_sinking, sink
from rules.scalawag.model.enums import Ammo, Area
from rules.scalawag.model.ship import Ship
from rules.scalawag.model.state import State
from rules.scalawag.visibility.context import CommandContext

_Count = Annotated[int, Meta(ge=0, le=10_000)]


class DamageForm(Form, kw_only=True):
    """The health that each area has left, and the rounds in her magazine."""

    name: Annotated[Name, Meta(title="Name")]
    bridge: Annotated[_Count, Meta(title="Bridge left")]
    bow: Annotated[_Count, Meta(title="Bow left")]
    aft: Annotated[_Count, Meta(title="Aft left")]
    port: Annotated[_Count, Meta(title="Port left")]
    starboard: Annotated[_Count, Meta(title="Starboard left")]
    bilge: Annotated[_Count, Meta(title="Bilge left")]
    mast: Annotated[_Count, Meta(title="Mast left")]
    rudder: Annotated[_Count, Meta(title="Rudder left")]
    round: Annotated[_Count, Meta(title="Round shot")]
    grape: Annotated[_Count, Meta(title="Grapeshot")]
    chain: Annotated[_Count, Meta(title="Chain shot")]


def _form_of(ship: Ship) -> DamageForm:
    """Return the form that shows a ship's health and magazine as they are."""
    health = {str(area): ship.health_left(area) for area in Area}
    return DamageForm(name=ship.name, **health, **{str(a): n for a, n in ship.magazine.items()})


@with_reconcile
def _change_damage(context: CommandContext, key: str, form: DamageForm) -> None:
    """Set a ship's health and magazine from a form, sinking or saving her at once if need be."""
    ship, figures = context.state.ships[key], asdict(form)
    if form.name != ship.name:
        raise invalid_field("name", "She is renamed under “A ship”")
    for area in Area:
        if figures[area] > ship.design.health(area):
            raise invalid_field(area, f"Her {area} has {ship.design.health(area)} when whole")

    before, was_afloat, was_doomed = ship.taken, ship.is_afloat, ship.is_doomed
    ship.set_taken({area: ship.design.health(area) - figures[area] for area in Area})
    check_berth(ship, context.state, "bilge")
    changed = [area for area in Area if before.get(area) != ship.taken.get(area)]
    if changed:
        taken = listed(f"{ship.taken.get(area, 0)} to the {area}" for area in changed)
        aware = context.state.audiences_aware_of(ship)
        context.emit_for(ruling(f"{ship.name} has taken {taken}"), aware)

    magazine = {ammo: figures[ammo] for ammo in Ammo}
    if magazine != ship.magazine:
        ship.magazine = magazine
        rounds = listed(f"{count} {ammo.words}" for ammo, count in magazine.items())
        context.emit_secret_about(ruling(f"{ship.name} has {rounds}"), ship)

    if was_afloat and not ship.is_afloat:
        sink(context, ship)
    elif was_doomed and not ship.is_doomed:
        save_from_sinking(context, ship, before=ship)


DAMAGE: GmControl[State, DamageForm] = GmControl(
    title="Damage and ammunition",
    form=DamageForm,
    read=lambda state: {key: _form_of(ship) for key, ship in state.ships.items()},
    change=_change_damage,
)
