"""The GM's changes to the map."""

from collections.abc import Container
from itertools import count
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.core.audience import Actor
from rules.core.refusals import Illegal
from rules.voyage import rulebook
from rules.voyage.archipelago import generate, roadstead
from rules.voyage.commands.base import Ruling, truth_of
from rules.voyage.day.aim import calls_of, forget_lost_places, set_quest
from rules.voyage.day.charting import chart_place
from rules.voyage.day.dawn import take_stock
from rules.voyage.day.today import Today
from rules.voyage.opening import SEEDS, with_aim_charted
from rules.voyage.scenario import Breadth, LandShare
from rules.voyage.sea import MOST_PLACES, Place, PlaceKind, Sea
from rules.voyage.squares import Square, Squares, key_of, minus, plus
from rules.voyage.terms import LANDS, Terrain
from rules.voyage.view import View

Key = Annotated[str, Meta(min_length=1, max_length=60)]


def sea_of(view: View) -> Sea:
    assert view.sea is not None
    return view.sea


def unused_key(stem: str, *taken: Container[str]) -> str:
    keys = (f"{stem}/{number}" for number in count(1))
    return next(key for key in keys if not any(key in each for each in taken))


def check_on_map(sea: Sea, square: Square) -> None:
    if not sea.holds(square):
        size = f"{sea.width} by {sea.height}"
        raise Illegal(f"The square {key_of(square)} is off the map, which is {size}.", rulebook.GM)


class NewSea(Ruling, tag="new_sea"):
    """The ships start off its home port. An aim that its ports cannot serve is dropped."""

    in_play = False

    width: Breadth
    height: Breadth
    land: LandShare
    seed: Annotated[int, Meta(ge=0, le=SEEDS)] | None = None

    def carry_out(self, today: Today, actor: Actor) -> None:
        state = today.state
        state.seas_made += 1
        seed = self.seed
        if seed is None:
            seed = today.dice.roll("sea", state.seas_made, sides=SEEDS).face

        sea = generate(seed, self.width, self.height, self.land)
        if state.aim and not sea.places.keys() >= set(state.aim.calls):
            state.aim = None
        state.sea, state.strangers = with_aim_charted(sea, state.aim), {}
        for hull in state.hulls.values():
            hull.square = roadstead(sea)

        recipe = f"{self.width} by {self.height}, {self.land}% land, from the seed {seed}"
        today.confide(f"A new sea is made: {recipe}.", rulebook.GM)


class Paint(Ruling, tag="paint"):
    """A place goes with the land that it stood on."""

    terrain: Terrain
    squares: Squares

    def judge(self, view: View, actor: Actor) -> None:
        sea, truth = sea_of(view), truth_of(view)
        for square in self.squares:
            check_on_map(sea, square)

        painted = self._painted(sea)
        for call in set(_calls(view)) - painted.places.keys():
            reason = f"{sea.places[call].name} is in the voyage's aim. Move it first."
            raise Illegal(reason, rulebook.AIM)
        for account in view.accounts.values():
            for ship in account.afloat():
                square = truth.hulls[ship.id].square
                if painted.is_inland(square):
                    raise Illegal(f"That would leave {ship.name} inland.", rulebook.COASTS)
                trail = ship.party.trail if ship.party else ()
                if any(painted.at(plus(square, each)) not in LANDS for each in trail):
                    raise Illegal(f"That would cut off {ship.name}'s party.", rulebook.PARTY)

    def carry_out(self, today: Today, actor: Actor) -> None:
        today.state.sea = self._painted(today.state.sea)
        forget_lost_places(today.state)
        take_stock(today)

    def _painted(self, sea: Sea) -> Sea:
        squares = dict.fromkeys(self.squares, self.terrain)
        places = {
            key: place
            for key, place in sea.places.items()
            if place.square not in squares or self._bears(place)
        }
        if self.terrain is Terrain.PORT:
            bare = squares.keys() - {place.square for place in places.values()}
            for square in sorted(bare)[: MOST_PLACES - len(places)]:
                places[unused_key("place", places)] = Place(PlaceKind.PORT, square)
        return replace(sea.painted(squares), places=places)

    def _bears(self, place: Place) -> bool:
        is_port = place.kind is PlaceKind.PORT
        return self.terrain is Terrain.PORT if is_port else self.terrain in LANDS


class SetPlace(Ruling, tag="set_place"):
    """Adds a place or, given its `key`, replaces one. A port's square is painted as a port."""

    place: Place
    key: Key | None = None

    def judge(self, view: View, actor: Actor) -> None:
        sea, place = sea_of(view), self.place
        if self.key is None and len(sea.places) >= MOST_PLACES:
            raise Illegal(f"A sea holds at most {MOST_PLACES} places.", rulebook.GM)
        if self.key is not None:
            _check_place(view, self.key, stays=place.kind is not PlaceKind.ISLAND)

        if sea.at(place.square) not in LANDS:
            raise Illegal("A place must stand on land.", rulebook.GM)
        if place.kind is PlaceKind.PORT and sea.is_inland(place.square):
            raise Illegal("A port must be on the coast.", rulebook.GM)
        if any(each.square == place.square and key != self.key for key, each in sea.places.items()):
            raise Illegal("There is already a place in that square.", rulebook.GM)

    def carry_out(self, today: Today, actor: Actor) -> None:
        state = today.state
        sea = _without(state.sea, self.key) if self.key else state.sea
        if self.place.kind is PlaceKind.PORT:
            sea = sea.painted({self.place.square: Terrain.PORT})

        key = self.key or unused_key("place", sea.places)
        state.sea = replace(sea, places=sea.places | {key: self.place})
        forget_lost_places(state)
        for side, bearings in state.bearings.items():
            if self.place.known:
                chart_place(
                    state.accounts[side], self.place, minus(self.place.square, bearings.origin)
                )
            if key in calls_of(state)[bearings.calls_made :][:1]:
                set_quest(state, side)
        take_stock(today)


class RemovePlace(Ruling, tag="remove_place"):
    key: Key

    def judge(self, view: View, actor: Actor) -> None:
        _check_place(view, self.key, stays=False)

    def carry_out(self, today: Today, actor: Actor) -> None:
        today.state.sea = _without(today.state.sea, self.key)
        forget_lost_places(today.state)
        take_stock(today)


def _calls(view: View) -> tuple[str, ...]:
    aim = truth_of(view).aim
    return aim.calls if aim and view.options.aim else ()


def _check_place(view: View, key: str, stays: bool) -> None:
    places = sea_of(view).places
    if key not in places:
        raise Illegal(f"There is no place {key!r}.", rulebook.GM)
    if key in _calls(view) and not stays:
        raise Illegal(f"{places[key].name} is in the voyage's aim.", rulebook.AIM)


def _without(sea: Sea, key: str) -> Sea:
    gone = sea.places[key]
    if gone.kind is PlaceKind.PORT:
        sea = sea.painted({gone.square: Terrain.LAND})
    return replace(sea, places={each: place for each, place in sea.places.items() if each != key})
