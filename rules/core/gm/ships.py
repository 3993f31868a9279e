"""Who is told what when the GM changes a ship, in games whose ships move one at a time."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta

from rules.core.gm.controls import ruling
from rules.core.prose import listed
from rules.core.visibility.context import BaseCommandContext
from rules.core.visibility.sight import Concealable

Hidden = Annotated[bool, Meta(title="Hidden", description="Only her own side sees her.")]
ARRIVES = Meta(title="Arrives in round", description="For a reinforcement. At 0 she is here.")

Changes = Mapping[str, bool]
"""For each phrase that could follow a ship's name, whether it is newly true."""


def announce_change(
    context: BaseCommandContext[Any],
    before: Concealable,
    ship: Concealable,
    *,
    visible: Changes,
    secret: Changes,
    sighted_within: str,
) -> None:
    """Update sight after a ship has been changed, and tell each audience what it may know.

    Those who knew of her are told of the `visible` changes if they still see her, and otherwise
    only that she is lost to sight. Her side is also told the `secret` ones. `sighted_within` is
    that field of hers with its unit.
    """
    knew = context.state.audiences_aware_of(before)
    context.update_sight()
    knows = context.state.audiences_aware_of(ship)

    visible = {f"is called {ship.name}": before.name != ship.name, **visible}
    secret = {
        **secret,
        "is hidden" if ship.hidden else "is no longer hidden": before.hidden != ship.hidden,
        f"is sighted within {sighted_within}": before.sighted_within != ship.sighted_within,
        _describe_arrival(ship): before.arrives != ship.arrives,
    }
    if words := _describe(visible):
        context.emit_for(ruling(f"{before.name} {words}"), (n for n in knew if n in knows))
    if words := _describe(secret):
        context.emit_secret_about(ruling(f"{ship.name} {words}"), ship)
    context.emit_for(ruling(f"{before.name} is lost to sight"), (n for n in knew if n not in knows))


def announce_addition(context: BaseCommandContext[Any], ship: Concealable) -> None:
    """Update sight after a ship has been added, and tell those who may know of her."""
    context.update_sight(quietly=True)
    added = ruling(f"{ship.name} {_describe_arrival(ship)}")
    context.emit_for(added, context.state.audiences_aware_of(ship))


def announce_removal(context: BaseCommandContext[Any], ship: Concealable) -> None:
    """Tell those who know of a ship that she is removed. Call it while she is still there."""
    context.emit_for(ruling(f"{ship.name} is removed"), context.state.audiences_aware_of(ship))


def _describe(changes: Changes) -> str:
    phrases = [phrase for phrase, has_changed in changes.items() if has_changed]
    return listed(phrases) if phrases else ""


def _describe_arrival(ship: Concealable) -> str:
    return f"arrives in round {ship.arrives}" if ship.arrives else "joins the fight"
