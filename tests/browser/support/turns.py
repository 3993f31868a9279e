"""Playing a turn of any game on a player's page, while everyone else gives their defaults."""

from playwright.sync_api import expect

from tests.browser.support.chromium import at_step
from tests.support.client import until

SCENARIOS = {
    "wsim": "wsim/even-match",
    "voyage": "voyage/first-voyage",
    "skirmish": "skirmish/even-match",
    "scalawag": "scalawag/even-match",
}
AHEAD = {"wsim": "1", "voyage": "4", "skirmish": "a", "scalawag": "a"}
"""The key that moves a ship a little way."""
MAIN = ".prompt .main"
UNDO = ".prompt [aria-label=Undo]"

_MOVING_ORDERS = ("plot", "move", "steer")


def is_a_move(order):
    """Return whether an order moves a ship."""
    return order["do"] in _MOVING_ORDERS


def start(gm, *players):
    """Give the players a side each, as far as the sides go, and start."""
    sides = [side["id"] for side in gm.view["sides"]]
    for player, side in zip(players, sides, strict=False):
        player.do("take_side", side=side)
    gm.do("start")


def orders_of_a_turn(players, others=()):
    """Yield each player and their default order as they are asked, until the turn is over."""
    turn, given = players[0].view["turn"], None

    def next_asked():
        for seat in (*others, *players):
            state = seat.state()
            view, number = state["view"], state["you"]["seat"]
            if view["turn"] > turn or view["status"] != "playing":
                return "done"
            order = next((p["default"] for p in view["prompts"] if p["seat"] == number), None)
            if order and seat in others:
                seat.do(**order)
            elif order:
                return (seat, order) != given and (seat, order)
        return None

    while (given := until(next_asked)) != "done":
        yield given


def play_a_turn(pages, others=()):
    """Give a turn's orders on the pages, which are keyed by their seats."""
    for player, order in orders_of_a_turn(list(pages), others):
        page = pages[player]
        at_step(page, order["step"])
        if is_a_move(order):
            page.locator(".prompt").focus()
            page.keyboard.press(AHEAD[player.view["ruleset"]])
            expect(page.locator(UNDO)).to_be_enabled()
        page.locator(MAIN).click()


def moves_in(seat):
    """Return the log's lines about ships that have moved since the scene began."""
    log = seat.state()["log"]
    began = max((each["n"] for each in log if each["kind"] == "fresh_start"), default=0)
    moves = [each for each in log if "tracks" in each or each["kind"] == "sailed"]
    return [each for each in moves if each["n"] > began]


def big_screen(visitors, gm):
    """Open a table's big screen in a new browser context."""
    page = visitors.page()
    page.goto(gm.call("/links")[1]["screen"]["url"])
    expect(page.locator(".big-screen")).to_be_visible()
    return page
