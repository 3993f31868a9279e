"""Plots and dice, the two things that people type in a notation."""

import sys

import pytest
from hypothesis import strategies as st

from rules.core.audience import GM
from rules.wsim.model import citations
from rules.wsim.movement.plots import LONGEST_PLOT, read_plot, write_plot
from seaboard.tables.domain.handlers.chat import MOST_DICE, MOST_SIDES
from tests.seaboard.fuzz import edge_values
from tests.seaboard.fuzz.runner import fuzzed
from tests.seaboard.fuzz.table_checks import check_sound, check_wording, send
from tests.support.room import duel

_NOTATION = "0123456789LRBSlrbs"

_noise = st.sampled_from(edge_values.TEXTS) | st.integers(0, sys.maxunicode).map(chr)
_marks = st.lists(st.sampled_from(_NOTATION), max_size=LONGEST_PLOT + 2).map("".join)


def _written_with(*pieces):
    """Return a strategy for text that is mostly the notation's own pieces."""
    pure = st.lists(st.sampled_from(pieces), max_size=6).map("".join)
    return pure | st.tuples(pure, _noise, pure).map("".join)


plots = _written_with(*"0111229LLRRBSl ") | _marks
dice = _written_with("d", "D", "d6", "2d6", "d1000", "100", "0", "1", "999999", "+", "-", " ")
terms = st.lists(
    st.tuples(st.sampled_from([1, -1]), st.integers(1, MOST_DICE // 4), st.integers(2, MOST_SIDES)),
    min_size=1,
    max_size=4,
)


@fuzzed(50, 10_000, text=plots)
def test_a_plot_is_read_whole_or_barred_by_the_rule_of_notation(text):
    steps, bar = read_plot(text)

    is_notation = len(text) <= LONGEST_PLOT and set("".join(text.split())) <= set(_NOTATION)
    assert (bar is None) == is_notation
    if bar:
        assert bar.rule == citations.NOTATION
        check_wording(bar.reason)
        bar.reason.encode()
    else:
        assert len(steps) == sum(int(c) if c.isdigit() else c.isalpha() for c in text)


@fuzzed(15, 3000, text=plots)
def test_a_plot_is_refused_clearly_or_sailed(text):
    room, ann, *_ = duel()
    (prompt,) = room.view(ann)["prompts"]

    if send(room, ann, prompt["default"] | {"plots": {"shannon": text}}):
        steps, _ = read_plot(text)
        assert read_plot(write_plot(steps)) == (steps, None)
        check_sound(room)


@fuzzed(20, 5000, text=dice)
def test_dice_are_refused_clearly_or_rolled_within_the_limits(text):
    room, ann, *_ = duel(start=False)

    if send(room, ann, {"do": "roll", "dice": text}):
        faces = room.logs[GM][-1]["faces"]
        assert 1 <= len(faces) <= MOST_DICE
        assert all(1 <= abs(face) <= MOST_SIDES for face in faces)


@fuzzed(8, 2000, terms=terms, bonus=st.integers(-999_999, 999_999), gap=st.sampled_from(["", " "]))
def test_any_sum_of_dice_is_rolled_as_written(terms, bonus, gap):
    room, ann, *_ = duel(start=False)
    written = [f"{'+' if sign > 0 else '-'}{gap}{count}d{sides}" for sign, count, sides in terms]

    assert send(room, ann, {"do": "roll", "dice": gap.join([*written, f"{bonus:+}"])})

    rolled = room.logs[GM][-1]
    each_die = [(sign, sides) for sign, count, sides in terms for _ in range(count)]
    for face, (sign, sides) in zip(rolled["faces"], each_die, strict=True):
        assert 1 <= face * sign <= sides
    assert rolled["total"] == sum(rolled["faces"]) + bonus


@pytest.mark.parametrize(("text", "is_sailed"), [("l 1", True), ("99", False), ("٣", False)])
def test_a_plot_that_is_sent_reaches_the_rules(text, is_sailed):
    room, ann, *_ = duel()
    (prompt,) = room.view(ann)["prompts"]

    assert send(room, ann, prompt["default"] | {"plots": {"shannon": text}}) == is_sailed
