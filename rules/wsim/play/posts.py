"""Which post commands each ship once play has begun.

A prize, a reinforcement or a ship that the GM adds starts under another ship's post. She gets one
of her own when either of the two is passed to somebody else. Everyone can read the list of posts,
so a ship that not everyone knows of cannot have one, and goes wherever her post goes.
"""

from collections import defaultdict

from msgspec import Struct
from msgspec.structs import replace

from rules.core.audience import SPECTATORS, Audience
from rules.core.scenario import Post, fleet_post
from rules.core.structs import clone
from rules.wsim.model.enums import Standing
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import State
from rules.wsim.play.awaited import ships_awaited
from rules.wsim.scenario import Scenario, posts
from rules.wsim.visibility.sight import in_plain_sight


class Passing(Struct, frozen=True, omit_defaults=True):
    """How to pass a ship that shares her post."""

    post: str
    """The id to give to `pass_posts`."""
    along: tuple[str, ...] = ()
    """The names of the ships that would have to go with her."""


def posts_in_play(scenario: Scenario, state: State) -> list[Post]:
    """Return the scenario's posts, and then those that have been added in play."""
    return [*posts(scenario), *state.added_posts]


def split_post(state: State, post: str) -> tuple[State, dict[str, str]]:
    """Give ships posts of their own, so that `post` can be passed without them.

    It may be the post that a ship is to have. Also return the old post for each new one.
    """
    movers = _ships_to_split(post, _separable_ships(state))
    if not movers:
        return state, {}

    state = clone(state)
    for ship in movers:
        own = state.sea.ships[ship.id].post = _own_post(ship)
        if all(each.id != own for each in state.added_posts):
            state.added_posts.append(Post(own, ship.name, ship.side, ship.name))
    return state, {_own_post(ship): ship.post for ship in movers}


def with_added_posts(then: State, now: State) -> State:
    """Return an earlier state with the posts added since, which people still hold."""
    ships = {
        key: replace(ship, post=_own_post(ship))
        for key, ship in then.sea.ships.items()
        if key in now.sea.ships and now.sea.ships[key].post == _own_post(ship)
    }
    sea = replace(then.sea, ships=then.sea.ships | ships)
    return replace(then, sea=sea, added_posts=now.added_posts)


def ways_to_pass(state: State, audience: Audience) -> dict[str, Passing]:
    """Return how to pass each ship of the audience's that shares her post."""
    by_post = defaultdict(list)
    for ship in state.roster().values():
        if ship.able and audience.commands(ship.side) and not state.in_lobby:
            by_post[ship.post].append(ship)
    shared = [ships for ships in by_post.values() if len(ships) > 1]
    separable = _separable_ships(state) if shared else []

    def passing(ship: Ship, sharers: list[Ship]) -> Passing:
        if ship in separable:
            return Passing(_own_post(ship))
        left_behind = (ship, *_ships_to_split(ship.post, separable))
        return Passing(ship.post, tuple(each.name for each in sharers if each not in left_behind))

    return {ship.id: passing(ship, sharers) for sharers in shared for ship in sharers}


def out_of_play(state: State, audience: Audience) -> dict[str, str]:
    """Return, for each of the audience's posts that has lost its ships, what became of one."""
    ships, withdrawn = state.roster().values(), state.sea.withdrawn.values()
    if not (state.added_posts or withdrawn or any(s.prisoners or not s.able for s in ships)):
        return {}

    fates = [
        *((post.side, post.id, f"{post.name} is no longer yours.") for post in state.added_posts),
        *((ship.side, ship.post, f"{ship.name} has withdrawn.") for ship in withdrawn),
        *((ship.side, ship.post, _why_out_of_play(ship)) for ship in ships if not ship.able),
        *((held.side, held.post, f"{s.name} is taken.") for s in ships if (held := s.prisoners)),
    ]
    called = (ship for ship in ships_awaited(state, state.phase) if ship.held_hulk)
    in_play = {ship.post for ship in (*called, *(ship for ship in ships if ship.able))}
    return {
        post: fate
        for side, post, fate in fates
        if post not in in_play and audience.knows(side) and not state.in_lobby
    }


def _why_out_of_play(ship: Ship) -> str:
    plights = {
        Standing.FIGHTING: "has no crew left",
        Standing.STRUCK: "has struck her colours",
        Standing.SURRENDERED: "has surrendered",
        Standing.RALLYING: "is rallying, and acts again next turn",
    }
    return f"{ship.name} {plights[ship.standing]}."


def _own_post(ship: Ship) -> str:
    return f"{ship.side}/ship/{ship.id}"


def _separable_ships(state: State) -> list[Ship]:
    """Return the ships that everyone knows of, and that are under a post not their own."""
    if state.in_lobby:
        return []
    in_sight = in_plain_sight(state.sea, state.cover)
    seen_before = state.cover.last_seen.get(SPECTATORS, {})
    return [
        ship
        for key, ship in state.sea.ships.items()
        if (ship.able if key in in_sight else key in seen_before)
        and ship.post not in (ship.id, _own_post(ship))
    ]


def _ships_to_split(post: str, separable: list[Ship]) -> list[Ship]:
    """Return the ships that leave their posts when `post` is passed. A fleet is passed whole."""
    named = [ship for ship in separable if _own_post(ship) == post]
    return named or [ship for ship in separable if ship.post == post != fleet_post(ship.side).id]
