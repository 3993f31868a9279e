"""A ruling on a ship, in the words that each audience may hear."""

from collections.abc import Iterator

from rules.core.audience import GM
from rules.core.events import Event, Ruled
from rules.core.hexes import COMPASS
from rules.core.prose import counted
from rules.wsim import rulebook
from rules.wsim.ship import Ship
from rules.wsim.sight import sight_of
from rules.wsim.state import State
from rules.wsim.telling import versions
from rules.wsim.terms import Broadside, Standing

_STANDINGS = {
    Standing.FIGHTING: "she is back in the fight",
    Standing.SURRENDERED: "she has surrendered",
    Standing.RALLYING: "she is rallying",
    Standing.STRUCK: "she strikes her colours",
}


def rulings_on(key: str, before: State, after: State) -> list[Event]:
    was, now = _known(key, before), _known(key, after)
    texts = {name: _text(name, was[name], now[name], before, after) for name in now}
    tellings = {
        name: Ruled(text=text, rule=rulebook.OVERRULING) if text else None
        for name, text in texts.items()
    }
    return list(versions(tellings))


def _known(key: str, state: State) -> dict[str, Ship | None]:
    """The ship, for each audience that knows of her."""
    ship = state.roster().get(key)
    return {
        name: ship if ship and (key in seen or _is_privy(name, ship, state)) else None
        for name, seen in sight_of(state).items()
    }


def _is_privy(audience: str, ship: Ship, state: State) -> bool:
    return audience == GM or (audience == ship.side and not state.in_lobby)


def _text(audience: str, old: Ship | None, new: Ship | None, before: State, after: State) -> str:
    """To an outsider, revealing is the same as adding, and hiding the same as removing."""
    if new is None:
        return f"The GM takes {old.name} off the chart." if old else ""

    cover = _cover(new, after) if _is_privy(audience, new, after) else []
    if old is None:
        facts = "; ".join([_place(new), *cover])
        return f"The GM brings in {new.name} for {after.sea.side_name(new.side)}: {facts}."

    was = _cover(old, before) if _is_privy(audience, old, before) else []
    changes = list(_changes(old, new, after))
    if cover != was:
        changes += cover or ["she is here, and not hidden"]
    return f"The GM rules on {old.name}: {'; '.join(changes)}." if changes else ""


def _place(ship: Ship) -> str:
    return f"she lies in hex {ship.position.bow.label}, heading {COMPASS[ship.position.heading]}"


def _cover(ship: Ship, state: State) -> list[str]:
    facts = []
    if due := state.cover.expected.get(ship.id):
        facts.append(f"she arrives on turn {due.turn}")
    if (reach := state.cover.hidden.get(ship.id)) is not None:
        until = f" until an enemy is within {counted(reach, 'hex', 'hexes')}" if reach else ""
        facts.append(f"she is hidden{until}")
    return facts


def _changes(old: Ship, new: Ship, state: State) -> Iterator[str]:
    if new.name != old.name:
        yield f"she is now called {new.name}"
    if new.side != old.side:
        yield f"she goes over to {state.sea.side_name(new.side)}"
    if new.position != old.position:
        yield _place(new)
    if new.build != old.build:
        yield f"she is now a ship of {new.build.rate} guns"
    else:
        was, now = _squares(old), _squares(new)
        yield from (
            f"{part} {was[part]} becomes {now[part]}" for part in now if was[part] != now[part]
        )
    if new.standing is not old.standing:
        yield _STANDINGS[new.standing]
    if new.sail is not old.sail:
        yield f"she is under {new.sail} sail"
    if new.anchor is not old.anchor:
        yield "she is at anchor" if new.anchor else "her anchor is up"
    if old.fast_to and not new.fast_to:
        yield "she is cast off"


def _squares(ship: Ship) -> dict[str, str]:
    parts = {
        "hull": str(ship.hull),
        "crew": "-".join(map(str, ship.crew)),
        "rigging": "-".join(map(str, ship.rigging)),
    }
    for side in Broadside:
        parts[f"{side} guns"] = str(ship.batteries[side].guns)
        parts[f"{side} carronades"] = str(ship.batteries[side].carronades)
    return parts
