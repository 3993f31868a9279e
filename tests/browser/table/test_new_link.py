"""Giving a seat a new link, as the page offers it."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import DESKTOP, PHONE, button, prompt

pytestmark = pytest.mark.slow

BOB, CAT = 3, 5


def people(page):
    button(page, "Table settings").click()
    button(page, "People").click()
    expect(page.get_by_role("heading", name="The people here")).to_be_visible()
    return page.get_by_role("dialog").get_by_role("listitem")


def offered_a_new_link(rows):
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
    assert offered_a_new_link(rows) == (["Bob"] if who == "cat" else ["Ann", "Bob", "Cat"])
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
    assert offered_a_new_link(people(visitors.seated(duel.gm))) == ["Ann"]
    assert offered_a_new_link(people(visitors.seated(duel.bob))) == ["Cat"]
    expect(people(visitors.seated(cat))).to_contain_text("That role passes to Gwen")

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
    relink_bob(page)
    expect(page.locator("body")).to_contain_text("gives Bob's seat a new link")

    is_losing = False
    page.reload()
    duel.bob.token = shown_link(page, "bob").rpartition("/")[2]
    assert duel.bob.state()["you"]["name"] == "Bob"


def relink_bob(page):
    people(page)
    button(page.get_by_role("listitem", name="Bob"), "New link").click()
    button(page, "Replace Bob's link?").click()


def test_the_link_is_shown_although_its_qr_code_cannot_be_fetched(visitors, duel):
    visitors.provokes("^net::ERR_FAILED .*relink=")
    page = visitors.seated(duel.gm, PHONE)
    page.route("**/links?relink=*", lambda route: route.abort())
    relink_bob(page)
    button(page, "Show").click()
    url = page.get_by_label("Link for bob's seat").input_value()
    duel.bob.token = url.rpartition("/")[2]
    assert duel.bob.state()["you"]["name"] == "Bob"

    page.unroute("**/links?relink=*")
    button(page, "Try again").click()
    expect(button(page, "Try again")).to_have_count(0)
    assert shown_link(page, "bob") == url


def test_a_closed_link_can_be_shown_again_until_it_is_replaced(visitors, duel, cat):
    visitors.provokes("^404 .*relink=")
    page = visitors.seated(duel.gm)
    relink_bob(page)
    url = shown_link(page, "bob")
    page.mouse.click(5, 5)
    again = button(people(page), "Show the new link")
    again.click()
    assert shown_link(page, "bob") == url

    button(page, "Close").click()
    assert cat.send("relink_seat", seat=BOB)[0] == 200
    people(page)
    again.click()
    expect(page.get_by_role("alert")).to_have_text("That link no longer works.")
    expect(again).to_have_count(0)


def test_a_page_that_was_away_when_its_link_was_replaced_says_one_true_thing(visitors, duel):
    page = visitors.page(PHONE)

    def lose_the_dismissal(socket):
        server = socket.connect_to_server()
        server.on_message(
            lambda text: socket.close(code=1001) if '"dismissed"' in text else socket.send(text)
        )

    page.route_web_socket("**/ws/**", lose_the_dismissal)
    page.goto(f"/seat/{duel.bob.token}")
    button(page, "Take my seat").click()
    expect(prompt(page)).to_contain_text("Plot")
    assert duel.gm.send("relink_seat", seat=BOB)[0] == 200

    expect(prompt(page)).to_have_text("This link no longer opens the table.")
    expect(page.locator(".prompt").get_by_text("ask the GM or a teammate")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
