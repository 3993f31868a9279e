"""The referee answers any question, or refuses it clearly."""

import json
from functools import partial

import msgspec

from rules.referee import QUESTIONS, answer
from seaboard.library.messages import read_message
from tests.seaboard.fuzz.messages import question
from tests.seaboard.fuzz.mutations import as_json
from tests.seaboard.fuzz.runner import fuzzed, note, randoms, sometimes
from tests.seaboard.fuzz.table_checks import refused_clearly_if_at_all


def is_answered(rng, ask):
    data = as_json(question(rng, ask))
    note(data)
    with refused_clearly_if_at_all():
        found = answer(read_message(data))

        assert found["why"]
        json.dumps(found, allow_nan=False)  # msgspec would write NaN and the infinities as null.
        msgspec.json.encode(found)
        return True
    return False


@fuzzed(10, 800, rng=randoms)
def test_every_question(rng):
    for ask in QUESTIONS:
        is_answered(rng, ask)


def test_every_question_is_sometimes_answered():
    assert [ask for ask in QUESTIONS if not sometimes(partial(is_answered, ask=ask))] == []
