"""The referee answers any question, or refuses it clearly."""

import json

import msgspec
from hypothesis import note

from rules.referee import QUESTIONS, answer
from seaboard.tables.wire import read_message
from tests.seaboard.fuzz.effort import fuzzed, randoms
from tests.seaboard.fuzz.messages import question
from tests.seaboard.fuzz.mutations import as_json
from tests.seaboard.fuzz.properties import refused_clearly_if_at_all


@fuzzed(10, 800, rng=randoms)
def test_every_question(rng):
    for ask in QUESTIONS:
        data = as_json(question(rng, ask))
        note(data)
        with refused_clearly_if_at_all():
            found = answer(read_message(data))

            assert found["why"]
            # NaN and the infinities would be written as null.
            json.dumps(found, allow_nan=False)
            msgspec.json.encode(found)
