"""Properties that must hold for any arrangement of ships."""

from collections import Counter
from random import Random

from hypothesis import example, given, settings
from hypothesis import strategies as st

from rules.core.contract import Level
from rules.core.dice import KeyedDice, new_key
from rules.core.hexes import Hex, hexes_in
from rules.core.refusals import Illegal
from rules.wsim.game import WSIM
from rules.wsim.model.enums import Sail
from rules.wsim.model.orders import Plot
from tests.support.games.wsim import Battle, mirrored, of_kind, ship

quickly = settings(derandomize=True, database=None, deadline=None, max_examples=40)
fewer = settings(quickly, max_examples=8)  # For tests that play a game, or try every plot.

headings = st.integers(0, 5)
seeds = st.integers(0, 10**6)


def hexes_of(bow, heading):
    return {bow, bow.step((heading + 3) % 6)}


@st.composite
def scenes(draw, reach=3):
    """A crowd of ships and a little land, as the arguments of a `Battle`."""
    span = range(-reach, reach + 1)
    water = [Hex(q, r) for q in span for r in span]
    ships, taken = [], set()
    for ship_id in "axbyczdw"[: draw(st.integers(2, 8))]:
        heading = draw(headings)
        bow = draw(st.sampled_from([at for at in water if not hexes_of(at, heading) & taken]))
        taken |= hexes_of(bow, heading)
        build = {"ship_class": draw(st.integers(1, 5)), "turning": draw(st.integers(1, 3))}
        ships.append(ship(ship_id, bow, heading, **build))

    land = draw(st.lists(st.sampled_from([at for at in water if at not in taken]), max_size=3))
    velocity = draw(st.sampled_from([3, 2, 4, 5, 1, 6, 0]))
    return ships, {"wind": draw(headings), "velocity": velocity, "land": land}


@st.composite
def anchorages(draw):
    """A scene in shallow water, with some ships on springs."""
    ships, conditions = draw(scenes())
    ships = [each | {"anchored": draw(st.booleans())} for each in ships]
    return ships, conditions | {"anchoring": True, "turn_limit": 6}


def crowded_fight(anchored=(), velocity=1, crew=(2, 2, 2)):
    """Six ships gunwale to gunwale, with so few guns that boarding decides it."""
    ships = [
        ship(ship_id, (q, 0), anchored=ship_id in anchored, guns=1, crew=list(crew))
        for q, ship_id in enumerate("axbyzc")
    ]
    return ships, {"velocity": velocity, "land": [], "anchoring": True, "turn_limit": 15}


brawls = st.builds(
    crowded_fight,
    anchored=st.sets(st.sampled_from("axbyzc")),
    velocity=st.integers(0, 3),
    crew=st.lists(st.integers(1, 7), min_size=1, max_size=4),
)
games = st.one_of(anchorages(), brawls)
BOARDING_GAME = crowded_fight(anchored="ay"), 0


def random_play(battle, seed):
    """Each actor and order, with its events. Many ships lie idle, so that they drift."""
    rng = Random(seed)
    while not battle.state.result:
        side = battle[battle.state.awaited[0]].side
        actor = battle.actor(side)
        order = WSIM.captain(battle.view(side), actor, Level.RANDOM, rng)
        if isinstance(order, Plot):
            order.plots = {each: rng.choice([plot, "0"]) for each, plot in order.plots.items()}
        yield actor, order, battle.apply(actor, order, KeyedDice(new_key(seed)))


def whole_game(scene, seed):
    """The sea after each step of a random game, with the events of that step."""
    ships, conditions = scene
    battle = Battle(*ships, changing_wind=True, **conditions)
    return ((battle.state.sea, events) for *_, events in random_play(battle, seed) if events)


def test_the_example_game_has_pivots_grapples_melees_and_prizes():
    events = [event for _, events in whole_game(*BOARDING_GAME) for event in events]
    assert any("pivots" in " ".join((e.text, *e.why)) for e in of_kind("moved", events))
    for kind in ("grappled", "ungrappled", "transferred", "melee", "captured", "ended"):
        assert of_kind(kind, events), kind


@fewer
@given(games, seeds)
@example(*BOARDING_GAME)
def test_ships_never_overlap_or_ground(scene, seed):
    for sea, _ in whole_game(scene, seed):
        filled = {spot for each in sea.ships.values() for spot in each.position.hexes}
        assert len(filled - hexes_in(sea.land)) == 2 * len(sea.ships)


@fewer
@given(games, seeds)
@example(*BOARDING_GAME)
def test_fouls_and_grapples_are_mutual_and_join_adjacent_ships(scene, seed):
    for sea, _ in whole_game(scene, seed):
        for each in sea.ships.values():
            for other in (sea.ships[held] for held in (*each.fouled, *each.grapples)):
                assert each.fouled.count(other.id) == other.fouled.count(each.id) <= 1
                assert each.grapples.get(other.id) == other.grapples.get(each.id) != 0
                assert each.position.range_to(other.position) == 1


@fewer
@given(games, seeds)
@example(*BOARDING_GAME)
def test_neither_side_ever_gains_a_crew_square(scene, seed):
    before = Counter()
    for each in scene[0]:
        before[each["side"]] += sum(each["build"]["crew"])

    for sea, _ in whole_game(scene, seed):
        crews = [*sea.all_ships(), *(each.prisoners for each in sea.all_ships() if each.prisoners)]
        assert all(squares >= 0 for each in crews for squares in each.crew)
        now = {side: sum(sum(each.crew) for each in crews if each.side == side) for side in before}
        for each in sea.all_ships():
            now[each.side] += sum(each.idle_crew or ())
        assert all(now[side] <= before[side] for side in before)
        before = now


@fewer
@given(games, seeds)
@example(*BOARDING_GAME)
def test_shuffling_the_ship_list_changes_nothing(scene, seed):
    ships, conditions = scene
    battle = Battle(*ships, changing_wind=True, **conditions)
    shuffled = Battle(*Random(seed).sample(ships, len(ships)), changing_wind=True, **conditions)
    for actor, order, _ in random_play(battle, seed):
        shuffled.apply(actor, order, KeyedDice(new_key(seed)))
        assert shuffled.state.sea == battle.state.sea
        assert shuffled.state.secrets == battle.state.secrets
        assert shuffled.state.result == battle.state.result


class Symmetry:
    """A reflection, or none, and then some turns clockwise."""

    def __init__(self, mirror, turns):
        self.mirror, self.turns = mirror, turns

    def __repr__(self):
        return f"Symmetry({self.mirror}, {self.turns})"

    def spot(self, spot):
        return Hex(*(mirrored(spot) if self.mirror else spot)).rotated(self.turns)

    def heading(self, heading):
        return ((-heading if self.mirror else heading) + self.turns) % 6

    def plot(self, plot):
        return plot.translate(str.maketrans("LR", "RL")) if self.mirror else plot

    def side(self, side):
        return side.other if self.mirror else side

    def battle(self, ships, conditions):
        moved = [
            each | {"bow": self.spot(each["bow"]), "heading": self.heading(each["heading"])}
            for each in ships
        ]
        land = [self.spot(spot) for spot in conditions["land"]]
        return Battle(
            *moved, **conditions | {"wind": self.heading(conditions["wind"]), "land": land}
        )


symmetries = st.sampled_from(
    [Symmetry(mirror, turns) for mirror in (True, False) for turns in range(6) if mirror or turns]
)


def legal_plots(battle):
    """Where each legal plot of ship `a` ends, found by asking for one more step until refused."""
    view, actor = battle.view(), battle.actor("blue")
    ends, untried = {}, [""]
    while untried:
        plot = untried.pop()
        try:
            end = WSIM.preview(view, actor, Plot(plots={"a": plot})).plots["a"].track[-1]
        except Illegal:
            continue
        ends[plot] = end
        untried += [plot + step for step in "1LRB"]
    return ends


@fewer
@given(scenes(), symmetries)
def test_turning_or_mirroring_the_scene_does_the_same_to_legal_plots(scene, symmetry):
    ships, conditions = scene
    before = legal_plots(Battle(*ships, **conditions))
    after = legal_plots(symmetry.battle(ships, conditions))
    assert {plot: (end.bow, end.heading) for plot, end in after.items()} == {
        symmetry.plot(plot): (symmetry.spot(end.bow), symmetry.heading(end.heading))
        for plot, end in before.items()
    }


@quickly
@given(scenes(reach=5), symmetries)
def test_turning_or_mirroring_the_scene_does_the_same_to_fields_of_fire(scene, symmetry):
    ships, conditions = scene
    conditions = conditions | {"action_range": 100}
    battle, image = Battle(*ships, **conditions), symmetry.battle(ships, conditions)
    battle.move()
    image.move()

    seen = image.view("gm").choices
    for ship_id, choices in battle.view("gm").choices.items():
        assert len(choices.gunnery) == 2
        for side, gunnery in choices.gunnery.items():
            same = seen[ship_id].gunnery[symmetry.side(side)]
            assert same.marks == gunnery.marks
            assert (same.bar and same.bar.rule) == (gunnery.bar and gunnery.bar.rule)


@fewer
@given(scenes(), st.sampled_from(Sail))
def test_the_courses_on_offer_are_exactly_the_ends_of_the_legal_plots(scene, sail):
    ships, conditions = scene
    battle = Battle(*ships, **conditions)
    battle["a"].sail = sail
    courses = battle.view().choices["a"].courses

    assert {course.end for course in courses} == set(legal_plots(battle).values())
    for course in courses:
        assert battle.course(course.plot).track[-1] == course.end
