"""What each person's export holds, and what none does."""

import hmac
import json

import pytest

from rules.core.dice import key_hash, new_key
from tests.support.client import Duel, without_timestamps
from tests.support.transfer import at_a_meeting, exported, open_battle, play_until, verified


def text_of(seat):
    return without_timestamps(json.dumps(exported(seat)))


def finish(gm):
    gm.do("end_scene")
    gm.do("show_all")


def test_two_games_that_differ_in_secrets_give_outsiders_the_same_file(server):
    def files(plot, talk):
        duel = Duel(server, seed=3)
        play_until(2, duel.gm, duel.ann, duel.bob)
        duel.ann.answer(plots={"shannon": plot})
        for text in talk:
            duel.ann.do("say", text=text, to="side")
            duel.gm.do("set_notes", text=text)
        return text_of(duel.gm), [text_of(duel.bob), text_of(duel.sam)]

    inside, outside = files("L1", [])
    other_inside, other_outside = files("R2", ["Wear ship"])

    assert inside != other_inside
    assert outside == other_outside


def test_a_finished_table_is_whole_but_for_other_peoples_talk_and_the_gms_notes(server):
    def files(talk):
        duel = Duel(server, seed=3)
        for text in talk:
            duel.ann.do("say", text=text, to="side")
            duel.sam.do("say", text=text)
            duel.gm.do("say", text=text, to="seat:2")
            duel.gm.do("set_notes", text=text)
        duel.bob.do("say", text="Our own", to="side")
        duel.gm.do("say", text="For Bob alone", to="seat:3")
        duel.ann.answer(plots={"shannon": "L1R1"})
        finish(duel.gm)
        return text_of(duel.gm), text_of(duel.bob)

    inside, outside = files([])
    other_inside, other_outside = files(["Wear ship", "And again"])

    assert inside != other_inside
    assert outside == other_outside
    assert all(words in outside for words in ("L1R1", "Our own", "For Bob alone"))


def test_a_voyage_gms_notebook_and_encounter_table_stay_theirs(server):
    gm, ann = at_a_meeting(server)
    gm.do("jot", kind="note", points=[[3, 3]], text="Treasure here")
    gm.do("set_encounters", encounters={"entries": ["A kraken"]})
    ours = exported(gm)
    finish(gm)

    secrets = "Treasure here", "A kraken", *ours["scenes"][0]["scenario"]["encounters"]["entries"]
    file = exported(ann)
    assert file["seaboard"] == "table"
    assert all(json.dumps(words) in json.dumps(ours) for words in secrets)
    assert not any(json.dumps(words) in json.dumps(file) for words in secrets)


def test_only_a_gm_who_sees_everything_gets_an_unfinished_table(server):
    duel = Duel(server, start=False)
    duel.gm.do("take_side", side="britain")
    duel.gm.do("start")
    assert exported(duel.gm)["seaboard"] == "table"
    duel.gm.do("set_blind", blind=True)
    duel.gm.do("end_scene")

    for seat in (duel.gm, duel.ann, duel.sam):
        file = exported(seat)
        assert file["seaboard"] == "record"
        assert file["scenes"][0]["keys"] == [{"hash": seat.view["dice_hash"]}]


def test_a_finished_battle_does_not_open_the_voyage_that_waits_for_it(server):
    gm, ann = at_a_meeting(server)
    open_battle(gm)
    finish(gm)

    file = exported(ann)

    assert file["seaboard"] == "record"
    assert ["key" in scene["keys"][0] for scene in file["scenes"]] == [False, True]
    assert '"truth"' not in json.dumps(file)
    assert {line["scene"] for line in file["logs"]["gm"]} == {2}


def test_in_a_battle_a_record_has_the_voyages_talk_only_for_those_who_sailed_it(server):
    gm, ann = at_a_meeting(server)
    ann.do("say", text="Hide the silver", to="side")
    open_battle(gm)
    bob = gm.invite("Bob")
    gm.do("give_side", side="crew", to=bob.state()["you"]["seat"])

    assert "Hide the silver" in text_of(ann)
    assert exported(bob)["audience"] == "crew"
    assert "Hide the silver" not in text_of(bob)


def test_a_spectator_who_is_kept_behind_gets_nothing_later(server, duel):
    duel.gm.do("set_spectators", see_all=True, delay=1)
    play_until(2, duel.gm, duel.ann, duel.bob)
    duel.ann.answer(plots={"shannon": "L1R1"})
    play_until(3, duel.gm, duel.ann, duel.bob)

    assert "sails L1R1" in text_of(duel.bob)
    assert "sails L1R1" not in text_of(duel.sam)
    assert len(exported(duel.sam)["scenes"][0]["turns"]) == 2


def test_a_record_has_no_talk_from_those_who_held_the_side_in_an_earlier_scene(duel):
    duel.ann.do("say", text="Wear ship", to="side")
    duel.gm.do("end_scene")
    duel.gm.do("new_scene", scenario="wsim/constitution-guerriere")
    duel.bob.do("take_side", side="britain")

    assert "Wear ship" not in text_of(duel.bob)


def test_no_file_holds_a_link_or_a_key_of_an_unfinished_scene(duel):
    duel.gm.do("rewind", turn=1)
    first = new_key(seed=1)
    keys = first.hex(), hmac.digest(first, b"next key", "sha256").hex()
    links = *(seat.token for seat in (duel.gm, duel.ann, duel.sam)), *duel.gm.invites.values()
    assert key_hash(bytes.fromhex(keys[1])) == duel.gm.view["dice_hash"]

    for seat in (duel.gm, duel.ann):
        assert not any(secret in text_of(seat) for secret in (*keys, *links))


@pytest.mark.parametrize("going_on", [{"do": "rewind", "turn": 1}, {"do": "new_scene"}])
def test_at_a_practice_table_no_key_follows_from_one_that_was_exported(duel, going_on):
    finish(duel.gm)
    key = bytes.fromhex(exported(duel.ann)["scenes"][0]["keys"][0]["key"])

    duel.gm.do(**going_on)

    assert duel.ann.view["dice_hash"] != key_hash(hmac.digest(key, b"next key", "sha256"))


def test_at_a_practice_table_a_key_stays_while_one_that_followed_from_it_is_live(duel, tmp_path):
    finish(duel.gm)
    duel.gm.do("new_scene")

    assert new_key(seed=1).hex() not in text_of(duel.gm) + text_of(duel.ann)
    assert "Nothing was checked" in verified(tmp_path, exported(duel.gm))[1]
