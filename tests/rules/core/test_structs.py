from typing import Annotated

import pytest
from msgspec import Meta, Struct

from rules.core.refusals import Malformed
from rules.core.structs import parse


class Sheet(Struct):
    hull: Annotated[int, Meta(ge=0, le=9)] | None = None
    name: Annotated[str, Meta(min_length=1)] = "Mars"
    crew: tuple[int, int] = (1, 1)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"hull": -1}, "Expected a whole number of at least 0 - at `hull`."),
        ({"hull": 10}, "Expected a whole number of at most 9 - at `hull`."),
        ({"hull": "x"}, "Expected a whole number or nothing, got text - at `hull`."),
        ({"name": ""}, "Expected text whose length is at least 1 - at `name`."),
        ({"crew": 2.5}, "Expected a list, got a number - at `crew`."),
    ],
)
def test_a_refusal_is_in_a_players_words_and_names_the_field(given, words):
    with pytest.raises(Malformed) as refusal:
        parse(given, Sheet)

    assert str(refusal.value) == words
