"""A turn of each game in Firefox. Each test leaves a screenshot in its `tmp_path`."""

import pytest

from rules import registry
from tests.browser.support.firefox import ENTER, firefox
from tests.browser.support.turns import (
    AHEAD,
    MAIN,
    SCENARIOS,
    UNDO,
    is_a_move,
    moves_in,
    orders_of_a_turn,
    start,
)
from tests.support.client import Seat, until

pytestmark = pytest.mark.slow

ON_THE_CHART = {"wsim": ".dot[data-plot='2']", "skirmish": "[data-heading='2']"}
"""Something to click that changes a move."""


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("firefox")) as opened:
        yield opened


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_turn_is_played_by_pointer_and_keys(tab, server, tmp_path, game):
    gm = Seat.host(server, scenario=SCENARIOS[game], seed=4)
    ann, bob = gm.invite("Ann"), gm.invite("Bob")
    start(gm, ann, bob)
    tab.goto(f"{server.url}/seat/{ann.token}")
    tab.click("form .main")

    for _, order in orders_of_a_turn([ann], [bob]):
        tab.wait_for(f'.play[data-step="{order["step"]}"]')
        if is_a_move(order):
            tab.click(ON_THE_CHART.get(game, ".scene h1"))
            if game != "wsim":
                tab.press(AHEAD[game])
            tab.wait_for(f"{UNDO}:enabled")
            tab.screenshot(tmp_path / f"{game}.png")
            tab.press(ENTER)
        else:
            tab.click(MAIN)

    tab.wait_for(".log", moves_in(ann)[0]["text"])
    tab.wait_for(".sea :is([data-ship], .craft)")
    assert tab.take_errors() == []


def test_a_script_error_and_a_failed_request_are_both_noticed(tab, server):
    tab.goto(server.url)
    tab.evaluate("() => void import('/static/js/nothing.js').catch(() => null.oops)")

    errors = []
    until(lambda: errors.extend(tab.take_errors()) or any("oops" in each for each in errors))
    assert any(each.endswith("/static/js/nothing.js") for each in errors)
