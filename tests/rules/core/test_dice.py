import hashlib
import hmac
from collections import Counter

import pytest

from rules.core.dice import KeyedDice, ScriptedDice, TurnDice, key_hash, keyed_face, new_key
from rules.core.refusals import Malformed

KEY = b"k" * 32


def faces(dice, *label):
    return [dice.roll(*label).face for _ in range(20)]


def test_the_same_key_and_label_give_the_same_faces():
    assert faces(KeyedDice(KEY), "wind") == faces(KeyedDice(KEY), "wind")


def test_another_key_or_label_gives_other_faces():
    usual = faces(KeyedDice(KEY), "fire", "a")
    assert faces(KeyedDice(b"j" * 32), "fire", "a") != usual
    assert faces(KeyedDice(KEY), "fire", "b") != usual


def test_a_hidden_roll_never_shifts_a_public_one():
    dice = KeyedDice(KEY)
    faces(dice, "hidden")
    assert faces(dice, "public") == faces(KeyedDice(KEY), "public")


def test_a_label_holds_the_turn_the_purpose_the_ship_and_a_count():
    dice = TurnDice(KeyedDice(KEY), 7)
    assert [dice.roll("fire", "a").label for _ in range(2)] == ["7/fire/a/1", "7/fire/a/2"]


def test_anyone_with_the_key_can_check_a_roll_from_its_label():
    dice = KeyedDice(KEY)
    for roll in (dice.roll("fire", sides=20) for _ in range(10)):
        digest = hmac.digest(KEY, f"{roll.label}#0".encode(), "sha256")
        assert (roll.sides, roll.face) == (20, int.from_bytes(digest) % 20 + 1)


@pytest.mark.parametrize("sides", [2, 6, 20])
def test_every_face_comes_up_about_as_often(sides):
    dice = KeyedDice(KEY)
    counts = Counter(dice.roll("fair", sides=sides).face for _ in range(400 * sides))
    assert sorted(counts) == list(range(1, sides + 1))
    assert all(320 < count < 480 for count in counts.values())


def test_there_is_no_modulo_bias_even_on_a_die_huge_enough_to_show_it():
    sides = 3 * 2**254  # Plain modulo would put half of all rolls in the lowest third.
    low = sum(keyed_face(KEY, str(n), sides) <= sides // 3 for n in range(900))
    assert 250 < low < 350


def test_scripted_dice_show_their_faces_in_order_and_then_roll_freely():
    dice = ScriptedDice([6, 1, 3])
    assert [dice.roll("any").face for _ in range(3)] == [6, 1, 3]
    assert {dice.roll("any").face for _ in range(500)} == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("face", [0, 7])
def test_a_scripted_face_must_be_on_the_die(face):
    with pytest.raises(Malformed, match=f"cannot show {face}"):
        ScriptedDice([face]).roll("any")


def test_only_a_seed_makes_the_same_key_twice():
    assert new_key(0) == new_key(0)
    assert new_key(0) != new_key(1)
    assert new_key() != new_key()


def test_the_published_hash_is_the_sha256_of_the_key():
    assert key_hash(KEY) == hashlib.sha256(KEY).hexdigest()
