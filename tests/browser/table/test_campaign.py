"""A voyage that pauses for a battle, played on the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.voyage.controls import fill_in, tap
from tests.browser.support.chromium import PHONE, button, log, prompt
from tests.support.client import until
from tests.support.games.campaign import short_of_cormorant


@pytest.mark.slow
def test_a_voyage_sails_into_a_battle_and_back_with_its_damage(visitors, server):
    gm, crew = short_of_cormorant(server)
    gwen, ann = visitors.seated(gm, PHONE), visitors.seated(crew)

    tap(ann, (1, 0))
    button(ann, "Seal").click()
    expect(prompt(gwen)).to_contain_text("Wayfarer meets Cormorant.")
    button(gwen, "Battle").click()
    button(gwen, "Battle sheets").click()
    gwen.get_by_label("Caravel").check()
    fill_in(gwen, "Hull", 9)
    expect(button(gwen, "Put back the usual")).to_be_enabled()
    button(gwen, "To the battle").click()
    button(gwen, "Open the battle").click()

    expect(prompt(ann)).to_contain_text("Plot Wayfarer")
    assert crew.view["game"]["sea"]["ships"]["wayfarer-1"]["hull"] == 9
    gm.do("overrule", piece="ship", key="wayfarer-1", set={"rigging": [0, 0, 0, 0]})
    gm.do("end_scene", text="Cormorant draws off")
    expect(prompt(ann)).to_contain_text("The GM will say what carries back")

    button(gwen, "Back to the voyage").click()
    fates = gwen.get_by_role("group", name="Wayfarer")
    expect(fates.get_by_label("Crippled")).to_be_checked()
    gwen.get_by_role("group", name="Cormorant").get_by_label("Sunk").check()
    button(gwen, "Confirm, and sail on").click()

    expect(log(ann)).to_contain_text("Wayfarer comes out of the battle crippled.")
    expect(log(ann)).to_contain_text("Cormorant is sunk in the battle.")
    expect(ann.locator(".panel")).to_contain_text("seaworthiness \u22122")
    until(lambda: crew.view["prompts"])
    expect(prompt(ann)).to_contain_text("Wayfarer")
