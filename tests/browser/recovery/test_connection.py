"""Commands reach the server once and in order, whatever happens to the socket."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import button, log, prompt
from tests.browser.support.interception import PUT_OFF, Interceptor
from tests.browser.support.touch_and_keys import say
from tests.support.client import Seat

pytestmark = pytest.mark.slow


def test_a_command_too_large_to_be_read_is_refused_and_not_kept(visitors, duel):
    ann = visitors.seated(duel.ann)
    ann.locator("#chat").evaluate("(field) => field.removeAttribute('maxlength')")
    ann.locator("#chat").fill("\N{ANCHOR}" * 22_000)
    ann.keyboard.press("Enter")

    expect(ann.get_by_role("alert")).to_contain_text("too large to send")
    assert ann.evaluate(f"sessionStorage['seaboard/{duel.ann.table}/outbox'] ?? '[]'") == "[]"


def test_a_gm_who_went_blind_while_the_link_was_down_gets_back_in(visitors, server):
    gm = Seat.host(server)
    gm.do("take_side", side="britain")
    gwen, links = visitors.page(), []
    gwen.route_web_socket("**/ws/**", lambda link: links.append((link, link.connect_to_server())))
    gwen.goto(f"/seat/{gm.token}")
    button(gwen, "Take my seat").click()
    gwen.get_by_label("View as").select_option("spectators")
    gm.do("say", text="Looking")
    expect(log(gwen)).to_contain_text("Looking")

    ours, theirs = links[-1]
    theirs.on_message(lambda frame: None)
    gm.do("set_blind", blind=True)
    gm.do("say", text="Blind now")
    ours.close(code=4000)

    expect(log(gwen)).to_contain_text("Blind now")
    expect(prompt(gwen)).not_to_contain_text("You see exactly")


def type_and_send(page, *lines):
    for line in lines:
        page.get_by_label("Message").fill(line)
        page.get_by_label("Message").press("Enter")


def chat_lines(seat):
    return [entry["text"] for entry in seat.state()["log"] if entry["kind"] == "say"]


def test_a_command_that_is_put_off_is_not_overtaken_by_those_already_given(visitors, duel):
    interceptor = Interceptor(visitors, duel.ann)
    interceptor.answer = lambda command: PUT_OFF if command["text"] == "One" else None
    interceptor.cut()
    type_and_send(interceptor.page, "One", "Two")
    interceptor.mend()
    expect(interceptor.page.get_by_role("alert")).to_contain_text(PUT_OFF["error"])
    interceptor.page.reload()
    type_and_send(interceptor.page, "Three")

    interceptor.answer = lambda command: None
    say(interceptor.page, "Four")
    assert chat_lines(duel.bob) == ["One", "Two", "Three", "Four"]


def test_a_command_is_not_overtaken_by_the_next_players_at_the_same_screen(visitors, duel):
    interceptor = Interceptor(visitors, duel.ann)
    page = interceptor.page
    interceptor.share_with(duel.bob)
    button(page, "I am Ann").click()
    interceptor.answer = lambda command: PUT_OFF if command["text"] == "From Ann" else None
    type_and_send(page, "From Ann")
    expect(page.get_by_role("alert")).to_contain_text(PUT_OFF["error"])

    duel.ann.answer()
    button(page, "I am Bob").click()
    type_and_send(page, "From Bob")
    interceptor.answer = lambda command: None

    expect(log(page).locator("[data-kind=say]")).to_have_text(["Ann From Ann", "Bob From Bob"])


def test_a_duplicated_tab_repeats_neither_an_accepted_nor_a_refused_command(visitors, duel):
    interceptor = Interceptor(visitors, duel.ann)
    interceptor.cut()
    type_and_send(interceptor.page, "Refused", "Accepted")
    copied = interceptor.page.evaluate("JSON.stringify(sessionStorage)")
    muted = {"ok": False, "error": "You are muted."}
    interceptor.answer = lambda command: muted if command["text"] == "Refused" else None
    interceptor.mend()
    say(interceptor.page, "Later")

    interceptor.answer = lambda command: None
    duplicate = interceptor.page.context.new_page()
    duplicate.add_init_script(f"Object.assign(sessionStorage, {copied})")
    duplicate.goto(interceptor.page.url)
    say(duplicate, "Last")
    assert chat_lines(duel.bob) == ["Accepted", "Later", "Last"]


def test_half_a_character_does_not_hold_up_the_commands_behind_it(visitors, duel):
    ann = visitors.seated(duel.ann)
    ann.get_by_label("Message").evaluate("""(field) => {
        field.value = "Ahoy \\ud83d";
        field.dispatchEvent(new Event("input"));
    }""")
    ann.get_by_label("Message").press("Enter")
    say(ann, "Next")

    assert chat_lines(duel.bob) == ["Ahoy \N{REPLACEMENT CHARACTER}", "Next"]


def test_a_tab_is_told_of_a_refusal_that_its_duplicate_got_and_can_seal_again(visitors, duel):
    interceptor = Interceptor(visitors, duel.ann)
    interceptor.cut()
    button(interceptor.page, "Seal").click()
    copied = interceptor.page.evaluate("JSON.stringify(sessionStorage)")
    duel.gm.do("skip_seat", seat=2)
    duel.bob.answer()
    duplicate = interceptor.page.context.new_page()
    duplicate.add_init_script(f"Object.assign(sessionStorage, {copied})")
    duplicate.goto(interceptor.page.url)
    expect(duplicate.get_by_role("alert")).to_contain_text("came too late")

    interceptor.mend()

    expect(interceptor.page.get_by_role("alert")).to_contain_text("refused")
    button(interceptor.page, "Seal").click()
    expect(prompt(interceptor.page)).to_contain_text("Waiting for Bob")
