"""A scenario's measured balance, in the form that opens a table."""

import pytest
from playwright.sync_api import expect

from rules import registry

_KEEP = "(scenario) => localStorage.setItem('seaboard/scenarios', `[${scenario}]`)"


@pytest.mark.slow
def test_a_shipped_scenario_shows_its_balance_and_a_users_own_shows_none(visitors):
    key, page = "scalawag/corvettes-and-dreadnought", visitors.page()
    tally, figure = registry.balances()[key].tally, page.get_by_role("figure")
    page.goto("/")
    page.get_by_role("button", name="Dogs and the bear").click()

    percent = int(100 * tally.win_rates["bear"].share + 0.5)
    expect(figure.get_by_role("listitem").last).to_have_text(f"The Bear {percent}%")
    expect(figure).to_contain_text(f"Computer against computer, all skilled: {tally.games} games")
    expect(figure).to_contain_text(f"{tally.length.upper_quartile} rounds")

    page.evaluate(_KEEP, registry.scenario_file(key).read_text())
    page.reload()
    page.locator("#my-scenarios button:enabled").click()
    expect(page.get_by_role("link", name="Edit it")).to_be_visible()
    expect(figure).to_have_count(0)
