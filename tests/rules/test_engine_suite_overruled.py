"""What every game must bear: random play, with a GM's overrules and rewinds thrown in."""

from collections import Counter
from dataclasses import replace
from random import Random

import msgspec
import pytest

from rules import registry
from rules.core.audience import Audience
from rules.core.contract import Level
from rules.core.refusals import Refusal
from seaboard.tables.domain import computer
from seaboard.tables.domain.commands import as_message
from seaboard.tables.domain.handlers import play
from seaboard.tables.domain.handlers.gm import control_forms
from seaboard.tables.domain.state import Status, Table
from seaboard.tables.domain.views import views_of
from tests.support.games.random_overrules import RANDOM_OVERRULES
from tests.support.games.scenarios import EVERY_SCENARIO
from tests.support.room import Room, decoded

MOST_POSTS = 8
STEPS = 45


@pytest.fixture(params=EVERY_SCENARIO)
def scenario(request):
    return registry.scenario(request.param)


def reloaded(table):
    """As it would come out of storage, with nothing remembered."""
    scene = table.scene
    state = msgspec.json.decode(msgspec.json.encode(scene.state), type=scene.game.state_type)
    return Table(table.room, replace(scene, state=state))


def next_order(room, seats, rng):
    """Whoever is awaited answers at random. Somebody always is."""
    if due := computer.next_due(room.table):
        return room.change(lambda change: play.apply_order(change, due.actor, due.think()))

    scene = room.table.scene
    seat = next(seat for seat in seats if seat.number in room.view(seats[0])["waiting"]["seats"])
    if seat is seats[0]:
        return room.answer(seat)
    side = Audience(room.audience(seat))
    actor = room.table.actor(seat.number, side.name)
    command = scene.game.captain(scene.view(side), actor, Level.RANDOM, rng)
    return room.do(seat, **as_message(command, scene.step(side)))


def test_every_client_equals_a_fresh_load_through_overrules_and_rewinds(scenario):
    room, rng, done = Room(scenario.id), Random(scenario.id), Counter()
    gm = room.join("Gwen", "gm")
    seats = [gm, *(room.join(side, side=side) for side in scenario.side_ids)]
    room.do(gm, "start")

    for number in range(STEPS if len(room.table.scene.posts) <= MOST_POSTS else STEPS // 3):
        scene = room.table.scene
        if scene.status is Status.OVER or number % 14 == 13:
            room.do(gm, "rewind", turn=rng.randint(1, max(1, scene.turn - 1)))
            done["rewinds"] += 1
        elif number % 2:
            try:
                room.do(gm, **RANDOM_OVERRULES[scenario.ruleset](scene.state, rng))
                done["overrules"] += 1
            except Refusal:
                assert room.table.scene is scene
        else:
            next_order(room, seats, rng)

        assert room.clients == decoded(views_of(reloaded(room.table)))
    assert done["rewinds"]
    assert done["overrules"]


def test_every_piece_has_a_form_and_accepts_its_own_values(scenario):
    room = Room(scenario.id)
    gm = room.join("Gwen", "gm")
    for piece, forms in control_forms(room.table.scene).items():
        for key, form in list(forms.present.items())[:1]:
            values = msgspec.to_builtins(form)
            assert list(values) == [field.name for field in forms.fields]
            room.do(gm, "overrule", piece=piece, key=key, set=values)
            assert control_forms(room.table.scene)[piece].present[key] == form
