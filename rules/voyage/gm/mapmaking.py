"""The GM's changes to the map."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.core.audience import Actor
from rules.core.events import Ruled
from rules.core.prose import listed
from rules.core.refusals import Illegal
from rules.voyage.gm.common import Key, check_on_map, unused_key
from rules.voyage.gm.reconcile import reconcile_places
from rules.voyage.map_generator import generate, roadstead
from rules.voyage.model import citations
from rules.voyage.model.enums import LANDS, Terrain
from rules.voyage.model.sea import GOAL, HOME, MOST_PLACES, Place, PlaceKind, PlaceName, Sea
from rules.voyage.model.ship import Ship
from rules.voyage.model.squares import Square, Squares, key_of, plus
from rules.voyage.navigation.aim import calls_of, set_quest
from rules.voyage.play.apply import GmCommand
from rules.voyage.play.setup import SEEDS, with_aim_charted
from rules.voyage.play.view import View, sea_of, truth_of
from rules.voyage.scenario import Breadth, LandShare
from rules.voyage.visibility.context import CommandContext


class NewSea(GmCommand, tag="new_sea"):
    """Replaces the map, its places and its strangers. The ships start off its home port."""

    in_play = False

    width: Breadth
    height: Breadth
    land: LandShare
    seed: Annotated[int, Meta(ge=0, le=SEEDS)] | None = None

    def validate(self, view: View, actor: Actor) -> None:
        places = sea_of(view).places
        if lost := [places[key].title for key in _calls_not_generated(_aim_calls(view))]:
            raise Illegal(
                f"This scenario's aim calls at {listed(lost)}, which a new sea would not have. "
                "Paint this sea instead, or turn off Aim in Options to sail without its story.",
                citations.AIM,
            )

    def apply(self, context: CommandContext, actor: Actor) -> None:
        state = context.state
        names = [each.name for each in state.strangers.values()]
        state.seas_made += 1
        seed = self.seed
        if seed is None:
            seed = context.dice.roll("sea", state.seas_made, sides=SEEDS).face

        sea = generate(seed, self.width, self.height, self.land)
        if state.aim and _calls_not_generated(state.aim.calls):
            state.aim = None
            text = "The GM makes a new sea, to which the scenario's briefing and aim do not apply."
            context.emit(Ruled(text=text, rule=citations.AIM))
        state.sea, state.strangers = with_aim_charted(sea, state.aim), {}
        for hull in state.hulls.values():
            hull.square = roadstead(sea)

        recipe = f"{self.width} by {self.height}, {self.land}% land, from the seed {seed}"
        context.emit_secret(f"A new sea is made: {recipe}.", citations.GM)
        if names:
            context.emit_secret(f"{listed(names)} went with the old sea.", citations.STRANGERS)


def _calls_not_generated(calls: tuple[str, ...]) -> list[str]:
    """Return the calls that a generated sea is not sure to have."""
    return [key for key in dict.fromkeys(calls) if key not in (HOME, GOAL)]


class Paint(GmCommand, tag="paint"):
    """Sets the terrain of some squares. A place that cannot stand on the new terrain is removed."""

    terrain: Terrain
    squares: Squares

    def validate(self, view: View, actor: Actor) -> None:
        sea, truth = sea_of(view), truth_of(view)
        for square in self.squares:
            check_on_map(sea, square)

        painted = self._painted(sea)
        for call in set(_aim_calls(view)) - painted.places.keys():
            reason = f"{sea.places[call].title} is in the voyage's aim. Move it first."
            raise Illegal(reason, citations.AIM)
        for what, square, remedy in _things_needing_water(view, painted):
            if painted.is_inland(square) and not sea.is_inland(square):
                reason = f"That would leave {what} inland, at {key_of(square)}. {remedy} first."
                raise Illegal(reason, citations.COASTS)
        for ship in _afloat(view):
            square, trail = truth.hulls[ship.id].square, ship.party.trail if ship.party else ()
            if any(painted.at(plus(square, each)) not in LANDS for each in trail):
                reason = f"That would cut off {ship.name}'s party. Wait until it is back aboard."
                raise Illegal(reason, citations.PARTY)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        state, old = context.state, context.state.sea
        state.sea = self._painted(old)
        for key, place in old.places.items():
            if state.sea.places.get(key) != place:
                context.emit_secret(f"{place.title} is painted over, and is gone.", citations.GM)
        ships = [(ship.name, context.hull(ship).square) for ship in state.afloat()]
        for name, square in ships + [(s.name, s.square) for s in state.strangers.values()]:
            if state.sea.at(square) in LANDS and old.at(square) not in LANDS:
                text = f"{name} lies in a coast's square, at {key_of(square)}."
                context.emit_secret(text, citations.COASTS)
        reconcile_places(context, old)

    def _painted(self, sea: Sea) -> Sea:
        """Return the sea as painted, without the places lost and with any new ports."""
        squares = dict.fromkeys(self.squares, self.terrain)
        places = {
            key: place
            for key, place in sea.places.items()
            if place.square not in squares or self._can_hold(place)
        }
        if self.terrain is Terrain.PORT:
            bare = squares.keys() - {place.square for place in places.values()}
            for square in sorted(bare)[: MOST_PLACES - len(places)]:
                places[unused_key("place", places)] = Place(PlaceKind.PORT, square)
        return replace(sea.painted(squares), places=places)

    def _can_hold(self, place: Place) -> bool:
        """Return whether a place can stand on the new terrain."""
        is_port = place.kind is PlaceKind.PORT
        return self.terrain is Terrain.PORT if is_port else self.terrain in LANDS


def _afloat(view: View) -> list[Ship]:
    return [ship for knowledge in view.accounts.values() for ship in knowledge.afloat()]


def _things_needing_water(view: View, sea: Sea) -> Iterator[tuple[str, Square, str]]:
    """Yield each thing that cannot be inland, with its square and what the GM can do about it."""
    truth = truth_of(view)
    for ship in _afloat(view):
        yield ship.name, truth.hulls[ship.id].square, "Move her"
    for other in truth.strangers.values():
        yield other.name, other.square, "Move her"
        yield from ((f"a mark of {other.name}'s route", at, "Change it") for at in other.route)
    for place in sea.places.values():
        if place.kind is PlaceKind.PORT:
            yield place.name or "a port", place.square, "Move it"


class SetPlace(GmCommand, tag="set_place"):
    """Adds a place or, given its `key`, replaces one. A port's square is painted as a port."""

    place: Place
    key: Key | None = None

    def validate(self, view: View, actor: Actor) -> None:
        sea, place = sea_of(view), self.place
        if self.key is None and len(sea.places) >= MOST_PLACES:
            reason = f"A sea holds at most {MOST_PLACES} places. Remove one first."
            raise Illegal(reason, citations.GM)
        if self.key is not None:
            _check_place(view, self.key, stays=place.kind is not PlaceKind.ISLAND)

        where = key_of(place.square)
        if sea.at(place.square) not in LANDS:
            reason = f"A place must stand on land, and {where} is water. Choose land, or paint it."
            raise Illegal(reason, citations.GM)
        if place.kind is PlaceKind.PORT and sea.is_inland(place.square):
            reason = f"A port must be on the coast, and {where} is inland. Choose land by water."
            raise Illegal(reason, citations.GM)
        for key, other in sea.places.items():
            if other.square == place.square and key != self.key:
                reason = f"{other.title} already stands at {where}. Choose another square."
                raise Illegal(reason, citations.GM)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        state = context.state
        sea = _without_place(state.sea, self.key) if self.key else state.sea
        if self.place.kind is PlaceKind.PORT:
            sea = sea.painted({self.place.square: Terrain.PORT})

        key = self.key or unused_key("place", sea.places)
        old, state.sea = state.sea, replace(sea, places=sea.places | {key: self.place})
        for side, truth in state.bearings.items():
            if key in calls_of(state)[truth.calls_made :][:1]:
                set_quest(state, side)
        reconcile_places(context, old)


class ChangePlace(GmCommand, tag="change_place"):
    """Changes only the given fields of a place."""

    key: Key
    kind: PlaceKind | None = None
    square: Square | None = None
    name: PlaceName | None = None
    known: bool | None = None
    lit: bool | None = None

    def validate(self, view: View, actor: Actor) -> None:
        _check_place(view, self.key, stays=True)
        self._full_command(sea_of(view)).validate(view, actor)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        self._full_command(context.state.sea).apply(context, actor)

    def _full_command(self, sea: Sea) -> SetPlace:
        return SetPlace(place=replace(sea.places[self.key], **self.changes()), key=self.key)


class RemovePlace(GmCommand, tag="remove_place"):
    """Removes a place. A port's square becomes plain land."""

    key: Key

    def validate(self, view: View, actor: Actor) -> None:
        _check_place(view, self.key, stays=False)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        old = context.state.sea
        context.state.sea = _without_place(old, self.key)
        reconcile_places(context, old)


def _aim_calls(view: View) -> tuple[str, ...]:
    """Return the ids of the aim's places, or nothing if no aim is in force."""
    aim = truth_of(view).aim
    return aim.calls if aim and view.options.aim else ()


def _check_place(view: View, key: str, stays: bool) -> None:
    """Raise `Illegal` if there is no such place, or the aim needs it and it would not stay."""
    places = sea_of(view).places
    if key not in places:
        raise Illegal(f"There is no place {key!r} on the map. It may have gone.", citations.GM)
    if key in _aim_calls(view) and not stays:
        reason = f"{places[key].title} is in the voyage's aim. You can move it or rename it."
        raise Illegal(reason, citations.AIM)


def _without_place(sea: Sea, key: str) -> Sea:
    gone = sea.places[key]
    if gone.kind is PlaceKind.PORT:
        sea = sea.painted({gone.square: Terrain.LAND})
    return replace(sea, places={each: place for each, place in sea.places.items() if each != key})
