"""A whole duel, from the home page to the surrender, by clicking."""

import re

from playwright.sync_api import expect

from tests.browser.support.chromium import at_step, button, link_for, log, open_table, prompt


def click_plot(page, plot):
    page.locator(f'.dot[data-plot="{plot}"]').click()
    expect(page.locator("#plot")).to_have_value(plot)


def seal_both(captains, everyone):
    step = captains[0].locator(".play").get_attribute("data-step")
    for captain in captains:
        button(captain, "Seal").click()
    for page in everyone:
        expect(page.locator(".play")).not_to_have_attribute("data-step", step)


def test_two_captains_a_gm_and_a_spectator_fight_a_duel_to_its_end(visitors):
    gm = visitors.page()
    open_table(gm, "An even match", "Gwen", "As the GM")
    expect(gm.get_by_text("Only this computer can open these links.")).to_be_visible()
    assert "/join/" not in gm.content()
    players, spectators = link_for(gm, "Players"), link_for(gm, "Spectators")
    expect(gm.get_by_alt_text("QR code for spectators")).to_be_visible()
    button(gm, "Close").click()

    ann, bob = visitors.invited(players, "Ann"), visitors.invited(players, "Bob")
    button(ann.get_by_role("listitem", name="Blue"), "Take this side").click()
    button(bob, "Command Red").click()
    gm.get_by_text("Options", exact=True).click()
    gm.get_by_label("Changing wind").click()
    expect(log(ann)).to_contain_text("Gwen sets changing wind to off.")
    button(gm, "Start").click()

    at_step(ann, "1.0.1.plot")
    click_plot(ann, "4")
    button(ann, "Seal").click()
    expect(prompt(ann)).to_contain_text("Waiting for Bob")
    sam = visitors.invited(spectators, "Sam")
    expect(gm.locator('.ghost[data-ship="castor"]')).to_be_attached()
    for outsider in (bob, sam):
        expect(outsider.locator(".people-bar li.awaited")).to_have_text("Bobawaited")
        expect(outsider.locator(".ghost")).to_have_count(0)
    expect(button(sam, "Seal")).to_have_count(0)

    click_plot(bob, "4")
    button(bob, "Seal").click()
    everyone = gm, ann, bob, sam
    for page in everyone:
        at_step(page, "1.0.1.action")
    seal_both((ann, bob), everyone)

    # Abreast, two hexes apart, until one has had enough.
    button(ann, "Left").click()
    bob.locator('.handle[data-plot="R"]').click()
    while not ann.locator(".title-box").is_visible():
        seal_both((ann, bob), everyone)

    for page in everyone:
        expect(log(page)).to_contain_text(re.compile("strikes her colours|has no crew left"))
        expect(prompt(page)).to_have_text(prompt(gm).inner_text())
        expect(page.locator(".boxes .lost").first).to_be_visible()
