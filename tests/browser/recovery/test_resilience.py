"""The table page keeps its state through updates, reloads and a lost server."""

import json
import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import PHONE, at_step, button, log, prompt
from tests.support.client import Duel


@pytest.mark.slow
def test_an_update_takes_neither_the_focus_nor_the_order_nor_the_zoom(visitors, duel):
    ann = visitors.seated(duel.ann)
    fitted = ann.locator(".sea").get_attribute("viewBox")
    button(ann, "Zoom in").click()
    expect(ann.locator(".sea")).not_to_have_attribute("viewBox", fitted)
    zoomed = ann.locator(".sea").get_attribute("viewBox")
    ann.keyboard.type("R")

    duel.bob.answer()
    duel.bob.do("say", text="Your move")
    expect(log(ann)).to_contain_text("Your move")
    ann.keyboard.type("2")

    expect(ann.locator("#plot")).to_be_focused()
    expect(ann.locator("#plot")).to_have_value("R2")
    expect(ann.locator(".sea")).to_have_attribute("viewBox", zoomed)


def test_a_reload_keeps_the_draft_and_undo_steps_back(visitors, duel):
    ann = visitors.seated(duel.ann)
    button(ann, "Right").click()
    button(ann, "Ahead").click()
    ann.reload()

    expect(ann.locator("#plot")).to_have_value("R1")
    button(ann, "Undo").click()
    expect(ann.locator("#plot")).to_have_value("R")


@pytest.mark.slow
def test_a_sealed_plot_can_be_amended(visitors, duel):
    duel.ann.answer(plots={"shannon": "1"})
    ann = visitors.seated(duel.ann)
    button(ann, "Right").click()
    button(ann, "Seal again").click()
    expect(prompt(ann)).to_contain_text("Waiting for Bob")
    duel.bob.answer()

    expect(log(ann)).to_contain_text("Shannon sails 1R.")


def test_a_page_outlives_the_server_and_sends_what_was_unanswered(own_visitors, own_server):
    duel = Duel(own_server)
    duel.bob.answer()
    ann = own_visitors.seated(duel.ann)
    ann.keyboard.type("R2")

    own_server.kill()
    expect(ann.get_by_text("Reconnecting")).to_be_visible()
    ann.keyboard.press("Enter")
    own_server.start()

    at_step(ann, "1.0.1.action")
    expect(log(ann)).to_contain_text("Shannon sails R2.")
    expect(ann.get_by_text("Reconnecting")).to_be_hidden()


def test_the_first_page_is_the_same_whatever_the_secrets(visitors, server):
    pages = []
    for plot in ("L1", "R2"):
        duel = Duel(server, seed=5)
        duel.ann.answer(plots={"shannon": plot})
        bob = visitors.seated(duel.bob)
        pages.append(bob.reload().text().replace(duel.bob.table, ""))

    assert pages[0] == pages[1]


def test_the_cookie_alone_cannot_give_a_command(visitors, duel):
    ann = visitors.seated(duel.ann)
    url, say = f"/api/tables/{duel.ann.table}/commands", {"id": "a", "do": "say", "text": "Ahoy"}
    (csrf,) = [c["value"] for c in ann.context.cookies() if c["name"] == "csrftoken"]

    assert ann.request.post(url, data=say).status == 403
    assert ann.request.post(url, data=say, headers={"X-CSRFToken": csrf}).status == 200


def test_a_stranger_with_the_tables_address_learns_nothing(server, duel):
    with server.fetch(f"/t/{duel.gm.table}") as real, server.fetch("/t/nowhere") as unreal:
        assert (real.status, real.read()) == (404, unreal.read())


def test_the_chart_labels_hexes_as_the_server_does(visitors, duel):
    ann = visitors.seated(duel.ann)
    for ship, particulars in duel.ann.view["game"]["particulars"].items():
        transform = ann.locator(f'.ship[data-ship="{ship}"]').get_attribute("transform")
        x, y = map(float, re.findall(r"-?[\d.]+", transform)[:2])
        label = ann.locator(".hex-labels text", has_text=particulars["hex"])

        assert float(label.get_attribute("x")) == x
        assert 0 < y - float(label.get_attribute("y")) < 26


def test_a_phone_that_slept_finds_its_link_dead_and_catches_up(visitors, duel):
    ann, links = visitors.page(PHONE), []
    ann.route_web_socket("**/ws/**", lambda link: links.append(link.connect_to_server()))
    ann.clock.install()
    ann.clock.pause_at(datetime.now() + timedelta(hours=1))  # So no routine ping comes due.
    ann.goto(f"/seat/{duel.ann.token}")
    button(ann, "Take my seat").click()
    button(ann, "Right").tap()
    expect(ann.locator("#plot")).to_have_value("R")

    expect(ann.locator(".banner.lost")).to_be_hidden()
    links[-1].on_message(lambda frame: None)
    duel.bob.do("say", text="Are you there?")
    ann.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ann.clock.run_for(2000)

    expect(log(ann)).to_contain_text("Are you there?")
    expect(ann.locator("#plot")).to_have_value("R")


@pytest.mark.slow
def test_commands_that_the_server_puts_off_arrive_in_their_order(visitors, duel):
    ann, put_off = visitors.page(), []

    def refuse_the_first(link):
        server = link.connect_to_server()

        def pass_on(message):
            if '"say"' not in message or put_off:
                return server.send(message)
            put_off.append(json.loads(message)["id"])
            refusal = {"ok": False, "retry": True, "error": "The storage is failing."}
            return link.send(json.dumps({"type": "result", "id": put_off[0], **refusal}))

        link.on_message(pass_on)

    ann.route_web_socket("**/ws/**", refuse_the_first)
    ann.goto(f"/seat/{duel.ann.token}")
    button(ann, "Take my seat").click()
    ann.locator("#chat").fill("Ready")
    ann.keyboard.press("Enter")
    expect(ann.get_by_role("alert")).to_contain_text("The storage is failing.")
    ann.locator("#chat").fill("Fire")
    ann.keyboard.press("Enter")

    expect(log(ann).locator("[data-kind=say]")).to_have_text(["Ann Ready", "Ann Fire"])
