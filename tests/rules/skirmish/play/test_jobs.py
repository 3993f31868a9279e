"""The jobs of the rest of the party."""

import pytest

from rules.core.audience import Actor
from tests.support.games.skirmish import abeam, command, fire, hand, of_kind, refused


def with_a_mate(job=None, **design):
    return abeam(50, party=[hand("mate", job, speech=8, laying=5, carpentry=2)], **design)


def bonus_of(game):
    return game.plan(fire()).stages[0].shot.bonus.total


@pytest.mark.parametrize(("face", "crew"), [(16, "average"), (17, "superior")])
def test_a_speech_against_twenty_five_raises_the_crew_a_step(face, crew):
    game = with_a_mate()
    game.work("mate", "speech", face=face)

    assert game.figures().crew == crew


def test_a_speech_holds_for_five_rounds():
    game = with_a_mate()
    game.work("mate", "speech", face=20)
    game.until_round(5)

    assert game.figures().maneuverability == 5
    game.until_round(6)
    assert game.figures().maneuverability == 4


def test_no_crew_is_better_than_expert():
    game = with_a_mate(crew="expert")
    game.work("mate", "speech", face=20)

    assert game.figures().maneuverability == 6


@pytest.mark.parametrize(("face", "bonus"), [(9, 3), (10, 5)])
def test_laying_the_guns_against_fifteen_adds_two(face, bonus):
    game = with_a_mate()
    game.work("mate", "laying", face=face)

    assert bonus_of(game) == bonus


def test_the_guns_stay_laid_until_one_volley_has_used_it():
    game = with_a_mate(crew="expert")
    game.work("mate", "laying", face=20)
    game.until_round(3)
    assert bonus_of(game) == 7

    game.move(fire())
    game.until_round(9)
    assert bonus_of(game) == 5


@pytest.mark.parametrize(
    ("box", "face", "save", "holds"),
    [
        ("disabled", 7, 3, False),
        ("disabled", 8, 3, True),
        ("disabled", 8, 2, False),
        ("dying", 12, 13, False),
        ("dying", 13, 13, True),
    ],
)
def test_carpentry_adds_two_against_a_leak(box, face, save, holds):
    game = with_a_mate()
    game.damage("a", hull=[box])
    game.work("mate", "carpentry", face=face)

    assert (of_kind("saved", game.move(save=save))[0].harm is None) == holds


def test_a_plug_lasts_for_one_save():
    game = with_a_mate()
    game.damage("a", hull=["disabled"])
    game.work("mate", "carpentry", face=20)
    game.round()

    assert of_kind("saved", game.move(save=3))[0].harm == "hurt"


def test_each_hand_does_one_job_a_round():
    game = with_a_mate()
    game.work("mate", "speech", face=1)

    assert game.work("mate", "laying", face=20) == []
    game.round(job=20)
    assert bonus_of(game) == 5


def test_a_standing_job_is_tried_each_round_while_there_is_call_for_it():
    game = with_a_mate("laying")
    events = game.opening + game.until_round(2) + game.until_round(5, job=20)

    assert [each.success for each in of_kind("worked", events)] == [False, False, True]


def test_a_hand_is_played_only_by_whoever_holds_that_post():
    game = with_a_mate()
    captain, mate = Actor("blue", frozenset({"a"})), Actor("blue", frozenset({"a/mate"}))

    with refused("command", "Mate is not yours"):
        game.apply(captain, command("job", ship="a", hand="mate", job="speech"))
    with refused("command", "You do not command Ajax"):
        game.apply(mate, command("move", ship="a"))
    with refused("jobs", "nobody called 'cook'"):
        game.work("cook", "speech")
