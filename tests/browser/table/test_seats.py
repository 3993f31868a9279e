"""Choosing a side, standing in, and granting sight, as the page offers them."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import PHONE, button, log, prompt
from tests.support.client import Seat

pytestmark = pytest.mark.slow


def test_a_friend_who_joins_a_lobby_against_the_computer_is_asked_to_choose(visitors, server):
    host = Seat.host(server, "Ann", "player")
    host.do("take_side", side="britain")
    host.do("give_side", side="united-states", to="computer")
    ann = visitors.seated(host)
    bob = visitors.invited(f"/join/{host.invites['player']}", "Bob", PHONE)

    expect(prompt(bob)).to_contain_text("Choose your side.")
    expect(prompt(ann)).to_contain_text("Bob has not chosen a side yet.")
    button(bob, "Command America").click()

    expect(prompt(ann)).to_have_text("Every side has a captain.")
    assert "computer" not in host.view["sides"][1]


def test_a_grant_and_its_delay_are_confirmed_together(visitors, duel):
    duel.ann.answer(plots={"shannon": "R2"})
    gm = visitors.seated(duel.gm)
    with duel.sam.socket() as sam:
        button(gm, "Table settings").click()
        button(gm, "Let spectators see everything").click()
        gm.get_by_label("Turns behind").fill("2")
        button(gm, "Let spectators see everything").click()
        button(gm, "Show them every secret, 2 turns behind?").click()
        expect(gm.get_by_role("dialog")).to_contain_text("see everything, 2 turns behind.")
        sam.catch_up()

    assert sam.view["spectators"] == {"see_all": True, "heard": False, "delay": 2}
    assert not any('"R2"' in frame for frame in sam.frames)

    button(gm, "Withdraw").click()
    expect(gm.get_by_role("dialog")).to_contain_text("Spectators see only what is public.")


def test_a_teammate_for_whom_the_computer_stands_in_can_come_back_or_resign(visitors, server):
    host = Seat.host(server, scenario="wsim/lissa")
    ours, theirs = (side["id"] for side in host.view["sides"])
    _, seat = host.invite("Ann"), host.invite("Cat")
    for number in (2, 3):
        host.do("give_side", side=ours, to=number)
    host.do("take_side", side=theirs)
    host.do("start")
    host.do("replace_seat", seat=3, to="computer")
    cat = visitors.seated(seat)

    button(cat, "Take command").click()
    expect(log(cat)).to_contain_text("Cat takes command again.")

    host.do("replace_seat", seat=3, to="computer")
    button(cat, "Table settings").click()
    button(cat, "Resign").click()
    button(cat, "Leave it to Ann?").click()
    expect(log(cat)).to_contain_text("Cat resigns, and Ann takes over.")
    button(cat, "Table settings").click()
    expect(button(cat, "Offer a draw")).to_be_visible()
    expect(button(cat, "Resign")).to_be_hidden()
