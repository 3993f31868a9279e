"""The patches that turn one view into the next."""

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from seaboard.tables.domain import merge_patches
from tests.support.client import merged
from tests.support.room import through_json

names = st.sampled_from("abc")
leaves = st.integers(0, 2) | st.booleans() | st.lists(st.integers(0, 2), max_size=2)
views = st.dictionaries(names, st.recursive(leaves, lambda inner: st.dictionaries(names, inner)))


def merge_patch(old, new):
    return through_json(merge_patches.merge_patch(*map(msgspec.json.encode, (old, new))))


@settings(derandomize=True, database=None, deadline=None)
@given(views, views)
def test_an_old_view_and_its_patch_make_the_new_view(old, new):
    assert merged(old, merge_patch(old, new)) == new


def test_a_patch_holds_only_what_changed():
    old = {"wind": {"toward": 1, "velocity": 3}, "gone": 1, "same": [1]}
    new = {"wind": {"toward": 2, "velocity": 3}, "same": [1]}

    assert merge_patch(old, new) == {"wind": {"toward": 2}, "gone": None}


def test_a_change_of_order_or_of_a_numbers_spelling_is_no_news():
    old = {"ships": {"a": 1, "b": [{"x": 2, "y": 0}]}, "drift": 0}
    new = {"drift": 0.0, "ships": {"b": [{"y": 0.0, "x": 2}], "a": 1}}

    assert merge_patch(old, new) == {}
