"""What the page says when a fault in the rules holds up the computer."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import PHONE, Visitors, button, violations
from tests.support.client import Duel, Seat
from tests.support.faults import FAULTY
from tests.support.room import AMERICA, BRITAIN
from tests.support.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def faulty_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("faulty"), FAULTY) as server:
        (server.data / "broken.txt").write_text(AMERICA)
        yield server


@pytest.fixture
def visitors(browser, faulty_server):
    with Visitors(browser, faulty_server) as crowd:
        yield crowd


def notice(page):
    return page.get_by_role("alert").filter(has_text="A fault in Seaboard")


def test_each_seat_is_told_what_it_can_do(visitors, faulty_server):
    duel = Duel(faulty_server, seed=1)
    duel.gm.do("give_side", side=AMERICA, to="computer")
    duel.ann.answer()
    gm, ann = visitors.seated(duel.gm), visitors.seated(duel.ann)
    bob = visitors.seated(duel.bob, PHONE)

    expect(notice(ann)).to_contain_text("is holding up the game")
    expect(notice(ann)).to_contain_text("The GM can rewind")
    expect(notice(gm)).to_contain_text("from playing for America")
    assert violations(gm) == []
    gm.set_viewport_size({"width": 390, "height": 844})
    button(gm, "Rewind…").click()
    expect(gm.get_by_label("To the start of turn")).to_be_visible()

    button(bob, "Take its ships").click()
    for page in (ann, bob):
        expect(notice(page)).to_have_count(0)


def test_a_host_alone_with_the_computer_is_shown_the_way_to_a_rewind(visitors, faulty_server):
    ann = Seat.host(faulty_server, "Ann", "player")
    ann.do("take_side", side=BRITAIN)
    ann.do("give_side", side=AMERICA, to="computer")
    ann.do("start")
    ann.answer()
    page = visitors.seated(ann, PHONE)

    button(notice(page), "Ask to become the GM").click()
    button(notice(page), "Ask to see every side\u2019s secrets?").click()
    expect(button(notice(page), "Rewind…")).to_be_visible()
