"""The rules that a player at the table must find on the play aid."""

import pytest


@pytest.mark.parametrize(
    "words",
    [
        "loses its carronades before its guns",
        "through all the broadsides of the turn",
        "her prize crew defends her deck",
        "can be won only by melee",
    ],
)
def test_the_aid_tells_how_hits_are_marked_and_how_a_hulk_is_held(client, words):
    assert words in client.get("/rules/wsim/aid").text
