from enum import StrEnum
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from rules.core.forms import option_fields
from rules.core.reference import options_table


class Sea(StrEnum):
    FLAT_CALM = "flat_calm"
    CHOPPY = "choppy"


class Options(Struct, frozen=True):
    turns: Annotated[int, Meta(ge=1, le=9, title="Turns", description="How long.")] = 3
    fog: Annotated[bool, Meta(title="Fog", description="Whether there is any.")] = False
    sea: Annotated[Sea, Meta(title="Sea", description="How rough.")] = Sea.FLAT_CALM


def test_an_option_is_a_number_a_flag_or_a_choice():
    turns, fog, sea = msgspec.json.decode(
        msgspec.json.encode(option_fields(Options(sea=Sea.CHOPPY)))
    )
    assert turns == {
        "name": "turns",
        "title": "Turns",
        "description": "How long.",
        "value": 3,
        "least": 1,
        "most": 9,
    }
    assert fog == {
        "name": "fog",
        "title": "Fog",
        "description": "Whether there is any.",
        "value": False,
    }
    assert sea["value"] == "choppy"
    assert sea["choices"] == [["flat_calm", "Flat calm"], ["choppy", "Choppy"]]


def test_each_kind_of_option_is_put_in_words():
    assert [row[1] for row in options_table(Options()).rows] == ["3", "off", "Flat calm"]
