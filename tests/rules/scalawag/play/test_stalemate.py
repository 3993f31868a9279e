"""The fight ends when no ship can ever again bring a loaded weapon to bear, and never sooner."""

from itertools import product
from random import Random

import pytest

from rules.core.hexes import ORIGIN
from rules.core.refusals import Illegal
from rules.scalawag.gunnery.targets import Gunner
from rules.scalawag.model.enums import Mode
from rules.scalawag.model.sea import hexes_within
from rules.scalawag.movement.steps import Waters, trace_move
from rules.scalawag.play import stalemate
from rules.scalawag.play.stalemate import is_stalemate
from tests.support.games.scalawag import CRUISER, DESTROYER, NE, Fight, N, S, ship, weapon

EMPTY = {"round": 0, "grape": 0, "chain": 0}
NO_RUDDER = {"rudder": 0}
UNARMED = {"weapons": []}
SHORT_GUN = [weapon(kind="cannon", pounds=42)]
"""It carries 3 hexes with round shot, and 5 with chain."""
CHASER = {"tons": CRUISER, "weapons": [weapon("bow", pounds=8)]}


def fight(*ships, damage, **conditions):
    game = Fight(*ships, **conditions)
    for key, fields in damage.items():
        game.overrule("damage", key, **fields)
    return game


def ends(*ships, damage, **conditions):
    """Return whether the fight is over after one round in which all skip."""
    game = fight(*ships, damage=damage, **conditions)
    game.next_round()
    assert not game.state.result or game.state.result.text.startswith("Nobody can fire again")
    return game.state.result is not None


def wall(q, letter="#"):
    return {(q, row - q // 2): letter for row in range(-12, 13)}


def rudderless(*keys):
    return dict.fromkeys(keys, NO_RUDDER)


def test_two_rudderless_ships_on_one_line_can_never_bear_a_side():
    assert ends(ship("a"), ship("x", (0, -5), S), damage=rudderless("a", "x"))


@pytest.mark.parametrize("steers", "ax")
def test_it_goes_on_if_either_the_firer_or_the_target_can_steer(steers):
    (other,) = set("ax") - {steers}
    assert not ends(ship("a"), ship("x", (0, -5), S, **UNARMED), damage=rudderless(other))


@pytest.mark.parametrize(("place", "is_over"), [((0, -5), False), ((0, 5), True)])
def test_a_bow_gun_cannot_get_behind_an_enemy_on_its_own_line(place, is_over):
    ships = ship("a", **CHASER), ship("x", place, **UNARMED)
    assert ends(*ships, damage=rudderless("a", "x")) == is_over


@pytest.mark.parametrize(("q", "is_over"), [(3, False), (4, True), (-1, True)])
def test_on_parallel_lines_the_enemy_must_be_on_the_armed_side_and_in_range(q, is_over):
    ships = ship("a", weapons=SHORT_GUN), ship("x", (q, 6), **UNARMED)
    assert ends(*ships, damage=rudderless("a", "x")) == is_over


def test_lines_that_cross_bring_a_shot_however_far_apart_the_ships_are():
    ships = ship("a", (0, -10), weapons=SHORT_GUN), ship("x", (-11, 11), NE, **UNARMED)
    assert not ends(*ships, damage=rudderless("a", "x"))


def test_a_supply_island_brings_the_ammunition_that_carries_furthest():
    ships = ship("a", weapons=SHORT_GUN), ship("x", (5, 0), **UNARMED)
    assert not ends(*ships, damage=rudderless("a", "x"), terrain={(0, 9): "S"})


@pytest.mark.parametrize(
    ("terrain", "is_over"),
    [({(0, 6): "S"}, False), ({(1, 6): "S"}, True), ({(0, 6): "S", (0, 3): "#"}, True)],
)
def test_a_rudderless_cruiser_resupplies_only_along_a_clear_line(terrain, is_over):
    ships = ship("a", tons=CRUISER), ship("x", (5, 0), **UNARMED)
    assert ends(*ships, damage={"a": EMPTY | NO_RUDDER}, terrain=terrain) == is_over


@pytest.mark.parametrize(("tons", "is_over"), [(45, False), (CRUISER, True)])
def test_a_supply_island_beyond_land_serves_only_a_corvette(tons, is_over):
    ships, terrain = (ship("a", tons=tons), ship("x", (2, 0), **UNARMED)), wall(-3) | {(-5, 0): "S"}
    assert ends(*ships, damage={"a": EMPTY}, terrain=terrain) == is_over


@pytest.mark.parametrize(("walls", "is_over"), [((1, 2), False), ((1, 2, 3), True)])
def test_ships_in_separate_waters_fight_on_only_if_they_can_fire_across(walls, is_over):
    ships = (
        ship("a", tons=DESTROYER, weapons=SHORT_GUN),
        ship("x", (9, 0), tons=DESTROYER, **UNARMED),
    )
    terrain = {place: letter for q in walls for place, letter in wall(q, "^").items()}
    assert ends(*ships, damage={}, terrain=terrain) == is_over


@pytest.mark.parametrize(("tons", "is_over"), [(130, False), (155, True)])
def test_a_dismasted_ship_with_too_few_points_to_turn_keeps_to_her_line(tons, is_over):
    """A turn costs them 3. They cruise with 3 points and with 2."""
    ships = ship("a", tons=tons), ship("x", (0, -5))
    assert ends(*ships, damage={"a": {"mast": 0}, "x": NO_RUDDER}) == is_over


@pytest.mark.parametrize("wrecked", [False, True])
def test_a_destroyed_side_keeps_the_fight_going_unless_mounts_are_wrecked(wrecked):
    ships = ship("a", weapons=[weapon()]), ship("x", (2, 0), **UNARMED)
    assert ends(*ships, damage={"a": {"starboard": 0}}, wrecked_mounts=wrecked) == wrecked


@pytest.mark.parametrize(
    ("fog", "consorts", "is_over"),
    [(6, (), False), (5, (), True), (5, (ship("b", (-9, 0), **UNARMED),), False)],
)
def test_in_fog_somebody_must_be_able_to_sight_the_target(fog, consorts, is_over):
    ships = ship("a"), ship("x", (6, 0), **UNARMED), *consorts
    assert ends(*ships, damage=rudderless("a", "x"), fog=fog) == is_over


@pytest.mark.parametrize("concealment", [{"hidden": True}, {"arrives": 9}])
@pytest.mark.parametrize("figures", [{}, UNARMED], ids=["as a firer", "as a target"])
def test_a_concealed_ship_keeps_the_fight_going(concealment, figures):
    ours = ship("a", **{} if figures else UNARMED)
    ships = ours, ship("x", (0, -5)), ship("y", (9, 0), **figures | concealment)
    assert not ends(*ships, damage=rudderless("a", "x"))


@pytest.mark.parametrize("audience", ["blue", "spectators"])
def test_a_fight_that_goes_on_does_not_tell_which_secret_keeps_it_going(audience):
    def sent_to(*more, **magazine):
        game = fight(
            ship("a"), ship("x", (9, 0)), *more, damage={"a": EMPTY, "x": EMPTY | magazine}
        )
        return game.sent_to(audience, game.next_round())

    hidden, coming = ship("y", (5, 5), hidden=True), ship("y", (5, 5), arrives=9)
    assert sent_to(grape=1) == sent_to(hidden) == sent_to(coming)


def every_pose(mover, board):
    """Return where a ship alone on the map could get to, by trying each step in each mode."""
    seen, fringe, waters = {mover.pose}, [mover.pose], Waters(board.terrain, {})
    while fringe:
        mover.pose = fringe.pop()
        for mode, step in product(Mode, "FBLR"):
            try:
                end = trace_move(mover, mode, step, waters).end
            except Illegal:
                continue
            if end not in seen:
                seen.add(end)
                fringe.append(end)
    return seen


def has_a_shot_from_some_poses(state):
    poses = {key: every_pose(each, state.board) for key, each in state.ships.items()}
    for firer, target in (state.ships.values(), reversed(state.ships.values())):
        gunner = Gunner(firer, state.board, state.options)
        for pair in product(poses[firer.id], poses[target.id]):
            firer.pose, target.pose = pair
            if any(battery.shots for battery in gunner.batteries([target])):
                return True
    return False


def test_it_agrees_with_trying_every_pair_of_poses():
    answers = []
    for seed in range(60):
        rng = Random(seed)
        here, there, *land = rng.sample(hexes_within(ORIGIN, 7), 40)
        guns = [weapon(rng.choice(["bow", "port", "starboard"]), "cannon", rng.choice([32, 36]))]
        ships = (
            ship("a", here, rng.randrange(6), tons=100, weapons=guns),
            ship("x", there, rng.choice([N, NE]), tons=CRUISER, **UNARMED),
        )
        terrain = {place: rng.choice("^#") for place in land}
        state = fight(*ships, damage=rudderless("a", "x"), terrain=terrain).state
        answers.append(is_stalemate(state))
        assert answers[-1] != has_a_shot_from_some_poses(state), seed
    assert 10 < sum(answers) < 50


def test_the_water_is_not_searched_again_for_each_ship_that_steers_or_in_each_round(monkeypatch):
    ships = (ship(key, (2 * n - 7, 0)) for n, key in enumerate("abcwxyz"))
    game, searches, spread = Fight(*ships), [], stalemate._Grid.spread
    game.next_round()
    monkeypatch.setattr(stalemate._Grid, "spread", lambda *a: searches.append(a) or spread(*a))
    game.next_round()
    assert (game.state.round, len(searches)) == (3, 0)

    game.overrule("fog", range=30)
    game.next_round()
    assert len(searches) == len(game.state.sides)
