"""Two skirmishes that differ in one of red's secrets look the same to blue and to spectators."""

import msgspec
import pytest

from rules.core.refusals import Refusal
from rules.skirmish.game import SKIRMISH
from tests.support.games.skirmish import (
    S,
    Skirmish,
    W,
    command,
    deed,
    fire,
    hand,
    log_of,
    sail,
    ship,
    tack,
    turn,
)

OUTSIDERS = ("blue", "spectators")
ROUNDS = 3
PROBES = [
    command("move", ship="a", legs=[sail()]),
    command("move", ship="a", legs=[turn(4), sail()], then="sail_on"),
    command("move", ship="a", drawn=[(40, 60), (99, 0)]),
    *(command("move", ship="a", legs=[fire(target=key)]) for key in ("x", "wasp")),
    command("move", ship="a", legs=[deed("grapple", "wasp")]),
    *(command("belay", ship=key) for key in ("x", "wasp")),
    command("job", ship="x", hand="pilot", job="speech"),
    command("move", ship="wasp"),
    command("carry_on"),
    command("decide"),
]


def answer_to(game, probe):
    try:
        return msgspec.to_builtins(SKIRMISH.preview(game.view(), game.actor("blue"), probe))
    except Refusal as refusal:
        return str(refusal)


def transcript(secret=None, prepare=None, hold=None, **conditions):
    """All that outsiders are sent or can ask, each time that it changes, and what the GM is.

    Blue fires once and hits. Every ship sails on.
    """
    party = [hand("pilot", sea_lore=5, laying=5, speech=9)]
    game = Skirmish(ship("a"), ship("x", (0, -150), party=party), **conditions)
    sent = {name: [game.sent_to(name, game.opening)] for name in (*OUTSIDERS, "gm")}
    answers = []

    def note(events):
        for name, updates in sent.items():
            view, log = game.sent_to(name, events)
            if log or view != updates[-1][0]:
                updates.append((view, log))
                if name == "blue":
                    answers.append([answer_to(game, probe) for probe in PROBES])

    for change in (prepare, secret):
        note(change(game) if change else [])
    note(game.move(fire(), sail(), volley=15) if "x" in game.sees("blue") else game.move(sail()))
    while game.state.round <= ROUNDS:
        if game[game.acting].holding:
            note(game.wait())
        else:
            order = hold if game.acting == "x" else None
            note(game.move(then="sail_on", hold=order))
    return [answers, *(sent[name] for name in OUTSIDERS)], sent["gm"]


def add_wasp(**fields):
    return lambda game: game.overrule("ship", name="Wasp", side="red", **fields)


SECRETS = {
    "a coming wind": lambda game: game.overrule("wind_change", round=5, source=S),
    "a forecast": lambda game: game.work("pilot", "sea_lore", "x", face=20),
    "guns that are laid": lambda game: game.work("pilot", "laying", "x", face=20),
    "a speech": lambda game: game.work("pilot", "speech", "x", face=20),
    "her crew and commander": lambda game: game.overrule("design", "x", crew="poor", commander=3),
    "her toughness": lambda game: game.overrule("design", "x", hull="pinnace", thickness="thick"),
    "her turns and guns": lambda game: game.overrule("design", "x", maneuverability=9, aft_guns=0),
    "her reloads": lambda game: game.overrule("damage", "x", reloading=[0, 0, 2, 9]),
    "her lost guns": lambda game: game.overrule("damage", "x", guns_lost=[0, 0, 3, 0]),
    "a hidden ship": add_wasp(place=[40, 60], hidden=True),
    "a hidden ship in a previewed path": add_wasp(place=[-30, -40], heading=W, hidden=True),
    "a reinforcement": add_wasp(place=[60, 0], arrives=9),
    "a hidden reinforcement": add_wasp(place=[0, 200], arrives=2, hidden=True),
}


@pytest.fixture(scope="module")
def plain_transcript():
    return transcript()


@pytest.mark.parametrize("secret", SECRETS)
def test_the_enemy_and_spectators_cannot_tell(plain_transcript, secret):
    outside, inside = transcript(SECRETS[secret])

    assert inside != plain_transcript[1]
    assert outside == plain_transcript[0]


def test_the_comparison_notices_a_ship_that_is_not_hidden(plain_transcript):
    assert transcript(add_wasp(place=[40, 60]))[0] != plain_transcript[0]


def test_holding_course_looks_like_giving_the_order_each_round(plain_transcript):
    outside, inside = transcript(hold={"rounds": 9})

    assert inside != plain_transcript[1]
    assert outside == plain_transcript[0]


def test_a_wind_that_is_rolled_ahead_is_not_known():
    def rolled(face):
        game = Skirmish(ship("a"), rolled_wind=True, begun=False)
        events = game.begin(wind=face)
        return [game.sent_to(name, events) for name in ("gm", "red", *OUTSIDERS)]

    assert rolled(1)[0] != rolled(6)[0]
    assert rolled(1)[1:] == rolled(6)[1:]


def test_her_rolls_are_seen_without_their_modifiers():
    def attacked(**design):
        game = Skirmish(ship("x", (0, 99), 2, **design), ship("a", (99, 0)))
        events = game.move(fire(target="a"), tack(-3), volley=15, tack=15)
        return [game.sent_to(name, events) for name in ("red", *OUTSIDERS)]

    one, other = attacked(), attacked(commander=2, starboard_guns=2, maneuverability=6)

    assert one[0] != other[0]
    assert one[1:] == other[1:]
    assert [roll["face"] for entry in one[1][1] for roll in entry.get("rolls", ())] == [15, 20, 15]


@pytest.mark.parametrize(
    "secret",
    [add_wasp(place=[0, -400]), add_wasp(place=[0, 80], hidden=True)],
    ids=["a ship beyond it", "a hidden lookout"],
)
def test_fog_keeps_a_secret(secret):
    """Bellona is seen by no enemy that is known."""

    def prepare(game):
        return game.overrule("ship", name="Bellona", side="blue", place=[0, 200])

    outside, inside = transcript(None, prepare, fog=150)
    other_outside, other_inside = transcript(secret, prepare, fog=150)

    assert inside != other_inside
    assert outside == other_outside


@pytest.mark.parametrize("change", [{"place": [-300, -300], "heading": W}, {"hidden": True}])
def test_what_befalls_a_ship_that_is_lost_in_the_fog_is_not_known(change):
    def lose_her(game):
        return game.overrule("fog", range=50)

    outside, inside = transcript(None, lose_her)
    other_outside, other_inside = transcript(lambda g: g.overrule("ship", "x", **change), lose_her)

    assert inside != other_inside
    assert outside == other_outside


def test_a_ship_fades_into_the_fog_at_the_same_moment_though_a_hidden_one_goes_before_her():
    def fading(*lurkers):
        game = Skirmish(ship("a"), ship("x", (-140, 0), W), *lurkers, fog=100)
        return game.sent_to("blue", game.move(fire("aft"), sail()))

    assert fading(ship("w", (0, 400), hidden=True)) == fading()
    assert fading()[1][-1]["text"] == "Xebec is lost in the fog."


def test_a_ship_that_is_revealed_shows_nothing_of_how_she_got_there():
    def revealed(place, *legs):
        lurker = ship("w", place, hidden=True)
        game = Skirmish(ship("a", anchored=True), ship("z", (0, -300)), lurker, drift=0)
        game.move()
        game.move(*legs)
        updates = []
        for step in (
            lambda: game.overrule("ship", "w", hidden=False),
            *[lambda: game.move(then="sail_on")] * 7,
        ):
            events = step()
            updates.append([game.sent_to(name, events) for name in OUTSIDERS])
        assert game.sees("blue") == "awz"
        return updates

    lying_still = revealed((20, 200))

    assert revealed((0, 200), sail(20)) == lying_still
    assert revealed((10, 200), turn(1), turn(-1), sail(10)) == lying_still


def test_ships_that_drift_out_of_the_fog_together_do_not_show_where_they_began():
    fleet = ship("a", anchored=True), ship("x", (0, 125)), ship("y", (0, 145))
    game = Skirmish(*fleet, fog=100, drift=40)
    game["x"].grappled, game["y"].grappled = ["y"], ["x"]
    game.move()
    assert game.sees("blue") == "a"

    events = game.move()
    assert game.sees("blue") == "axy"
    assert "together" in log_of("red", events)
    assert "together" not in log_of("blue", events)


def transcript_against_concealed(*red, first=None):
    """Return each update that outsiders get in three rounds against these concealed ships."""
    game = Skirmish(ship("a", anchored=True), *red)
    updates = [[game.sent_to(name, game.opening) for name in OUTSIDERS]]
    steps = [first] if first else []
    while game.state.round <= ROUNDS:
        events = steps.pop()(game) if steps else game.wait()
        sent = [game.sent_to(name, events) for name in OUTSIDERS]
        if [view for view, _ in sent] != [view for view, _ in updates[-1]] or sent[0][1]:
            updates.append(sent)
    return updates


HIDDEN, TO_COME = ship("w", (0, 300), hidden=True), ship("x", (0, 400), arrives=9)


@pytest.mark.parametrize(
    "red", [[TO_COME], [HIDDEN, TO_COME], [HIDDEN, ship("y", (0, 500), hidden=True)]]
)
def test_a_side_with_no_ship_in_sight_takes_one_turn_whatever_it_has(red):
    updates = transcript_against_concealed(*red)

    assert updates == transcript_against_concealed(HIDDEN)
    assert [sent[0][0]["awaited"] for sent in updates[:3]] == [["a"], ["red/fleet"], ["a"]]


def test_the_same_holds_when_its_last_known_ship_is_lost_in_mid_round():
    def strike(game):
        return game.overrule("ship", "z", standing="struck")

    escort = ship("z", (0, -200))
    assert transcript_against_concealed(
        escort, HIDDEN, first=strike
    ) == transcript_against_concealed(escort, TO_COME, first=strike)


def test_a_hidden_ships_damage_counts_at_the_round_limit_but_is_in_no_total_that_is_told():
    def ending(ours, lurkers):
        game = Skirmish(ship("a"), ship("z", (0, -200)), HIDDEN, round_limit=1)
        game.damage("a", hull=ours)
        game.damage(HIDDEN["id"], hull=lurkers)
        return game.sent_to("blue", game.until_round(2)), game.state.result.winner

    assert ending(["wounded"], ["hurt"]) == ending(["wounded"], [])
    assert [ending(["hurt"], each)[1] for each in ([], ["wounded"])] == ["red", "blue"]
