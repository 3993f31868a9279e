"""Giving a seat a new link, as the page offers it."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, PHONE, button, prompt

pytestmark = pytest.mark.slow

BOB, CAT = 3, 5


def people(page):
    button(page, "Table settings").click()
    button(page, "People").click()
    expect(page.get_by_role("heading", name="The people here")).to_be_visible()
    return page.get_by_role("dialog").get_by_role("listitem")


def offered(rows):
    return rows.filter(has=rows.page.get_by_role("button", name="New link")).evaluate_all(
        "rows => rows.map(row => row.ariaLabel)"
    )


def shown_link(page, name):
    button(page, "Show").click()
    expect(page.get_by_alt_text(f"QR code for {name}'s seat")).to_be_visible()
    return page.get_by_label(f"Link for {name}'s seat").input_value()


@pytest.fixture
def cat(duel):
    """Bob's teammate."""
    seat = duel.gm.invite("Cat")
    duel.gm.do("give_side", side="united-states", to=CAT)
    return seat


@pytest.mark.parametrize(("who", "device"), [("gm", DESKTOP), ("cat", PHONE)], ids=["gm", "cat"])
def test_a_new_link_is_shown_and_opens_the_seat_and_the_old_page_says_why(
    visitors, duel, cat, who, device
):
    visitors.provokes("^404 .*/t/")
    old, asker = (
        visitors.seated(duel.bob, device),
        visitors.seated(cat if who == "cat" else duel.gm, device),
    )
    rows = people(asker)
    assert offered(rows) == (["Bob"] if who == "cat" else ["Ann", "Bob", "Cat"])
    button(asker.get_by_role("listitem", name="Bob"), "New link").click()
    assert duel.bob.call()[0] == 200
    button(asker, "Replace Bob's link?").click()
    url = shown_link(asker, "bob")

    expect(old.get_by_role("alert")).to_contain_text("Your seat has been given a new link.")
    old.reload()
    expect(old.get_by_role("main")).to_contain_text("ask the GM or a player on your side")
    old.goto(url)
    button(old, "Take my seat").click()
    expect(prompt(old)).to_contain_text("Plot")


def test_it_is_offered_only_to_those_who_may_use_it(visitors, duel, cat):
    duel.gm.do("take_side", side="britain")
    duel.gm.do("set_blind", blind=True)
    duel.gm.do("hand_over", role="host", seat=BOB)
    assert offered(people(visitors.seated(duel.gm))) == ["Ann"]
    assert offered(people(visitors.seated(duel.bob))) == ["Cat"]

    for seat in (duel.ann, duel.sam):
        page = visitors.seated(seat)
        button(page, "Table settings").click()
        expect(button(page, "Scenes and replays")).to_be_visible()
        expect(button(page, "People")).to_have_count(0)


def test_a_link_whose_answer_was_lost_is_shown_after_a_reload(visitors, duel):
    page, is_losing = visitors.page(), True

    def lose_results(socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: (is_losing and '"token"' in text) or socket.send(text))

    page.route_web_socket("**/ws/**", lose_results)
    page.goto(f"/seat/{duel.gm.token}")
    button(page, "Take my seat").click()
    people(page)
    button(page.get_by_role("listitem", name="Bob"), "New link").click()
    button(page, "Replace Bob's link?").click()
    expect(page.locator("body")).to_contain_text("gives Bob's seat a new link")

    is_losing = False
    page.reload()
    duel.bob.token = shown_link(page, "bob").rpartition("/")[2]
    assert duel.bob.state()["you"]["name"] == "Bob"
