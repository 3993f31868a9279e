"""Refusals say what happened in a player's words, and a view's keys can be sent back as given."""

import re

import pytest

from rules.core.refusals import Malformed
from seaboard.errors import Conflict
from tests.support.room import duel


def moved_on(room, gm, ann, bob):
    room.answer(ann)
    room.answer(bob)


def rewound(room, gm, *_):
    room.do(gm, "rewind", turn=1)


def played_again(room, gm, *_):
    for command in ("end_scene", "new_scene", "start"):
        room.do(gm, command)


@pytest.mark.parametrize(
    ("meanwhile", "cause"),
    [(moved_on, "came too late"), (rewound, "rewound"), (played_again, "earlier scene")],
)
def test_a_late_order_is_told_what_overtook_it(meanwhile, cause):
    room, gm, ann, bob, _ = duel(gm=True)
    (prompt,) = room.view(ann)["prompts"]
    meanwhile(room, gm, ann, bob)

    with pytest.raises(Conflict, match=cause) as refusal:
        room.do(ann, **prompt["default"])

    assert not re.search(r"\d\.\d", str(refusal.value))


def test_a_step_that_never_was_is_told_where_to_find_one():
    room, ann, *_ = duel()
    with pytest.raises(Conflict, match="Quote the `step` of your view"):
        room.answer(ann, step="plot")


def test_a_number_that_a_view_gives_as_a_key_is_taken_as_text():
    room, gm, ann, *_ = duel(gm=True)
    cat = room.join("Cat", side="britain")
    (request,) = room.view(gm)["requests"]
    room.do(gm, "answer", request=request, agree=True)
    room.do(gm, "pass_posts", posts=["shannon"], to=str(cat.number))
    room.do(gm, "rename_seat", seat=str(ann.number), name="7")

    assert (request, room.posts(cat)) == ("1", ["shannon"])
    assert room.view(gm)["seats"][str(ann.number)]["name"] == "7"
    with pytest.raises(Malformed, match="`request`"):
        room.do(gm, "answer", request="first", agree=True)
