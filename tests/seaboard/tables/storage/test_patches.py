"""A turn that is kept as a patch comes back exactly as it was."""

import json
from random import Random

import msgspec
import pytest

from seaboard.tables.storage.patches import Base, TurnPacker, patch_between, patched

LEAVES = [None, 0, 0.0, 1, True, False, "", "Sirène", "{", "x" * 120, [], [{"a": None}], {}]


def text(value):
    return msgspec.json.encode(value).decode()


def any_object(rng, depth):
    def value():
        return any_object(rng, depth - 1) if depth and rng.random() < 0.5 else rng.choice(LEAVES)

    return {key: value() for key in rng.sample(["a", "b", "é", '"', "put"], rng.randint(0, 5))}


def altered(rng, old):
    """Return an object with some of its fields removed, moved, added and changed, at any depth."""
    kept = [(key, value) for key, value in old.items() if rng.random() < 0.9]
    if rng.random() < 0.2:
        rng.shuffle(kept)
    new = {key: altered(rng, each) if isinstance(each, dict) else each for key, each in kept}
    return new | (any_object(rng, 1) if rng.random() < 0.3 else {})


@pytest.mark.parametrize("seed", range(10))
def test_a_patch_gives_back_the_same_text_with_its_nulls_numbers_and_order(seed):
    rng = Random(seed)
    for _ in range(200):
        old = any_object(rng, 4)
        before, after = text(old), text(altered(rng, old))

        assert patched(before, text(patch_between(before, after))) == after


def test_a_patch_means_what_the_manual_says():
    base = text({"gone": 1, "ships": {"a": 1, "b": 2}, "wind": 3})
    patch = {"edit": {"ships": {"put": {"a": None, "c": 4}}}, "put": {"day": 2}}

    result = patched(base, text(patch | {"keys": ["day", "ships", "wind"]}))

    assert result == '{"day":2,"ships":{"a":null,"b":2,"c":4},"wind":3}'


def state_on(day):
    """Return a state that grows by a stroke of track each day."""
    return text({"day": day, "track": {str(n): "12345678" * 4 for n in range(150 + day)}})


def test_a_state_that_keeps_growing_is_kept_in_a_small_share_of_its_copies():
    packer, wholes, kept = TurnPacker(), {}, 0
    for day in range(1, 501):
        packed = packer.pack(day, day, state_on(day))
        kept += len(packed.text)
        if packed.base is None:
            wholes[day] = packed.text
        else:
            assert patched(wholes[packed.base], packed.text) == state_on(day)

    assert kept < sum(len(state_on(day)) for day in range(1, 501)) / 10


def test_a_small_state_is_kept_whole():
    assert TurnPacker(Base(1, 1, '{"day":1}')).pack(2, 2, '{"day":2}') == (None, '{"day":2}')


@pytest.mark.parametrize("damage", [state_on(1)[:-9], "", "[]", json.dumps({"other": 1})])
def test_nothing_is_built_on_a_damaged_base(damage):
    packer = TurnPacker(Base(1, 1, damage))

    assert packer.pack(2, 2, state_on(2)) == (None, state_on(2))
    assert packer.pack(3, 3, state_on(3)).base == 2
