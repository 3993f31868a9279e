"""One table plays several games, and no game trips over what another left in the log."""

from itertools import pairwise, permutations

import pytest
from playwright.sync_api import expect

from rules import registry
from tests.browser.support.chromium import PHONE, at_step, button, log
from tests.browser.support.turns import MAIN, SCENARIOS, big_screen, moves_in, play_a_turn, start
from tests.support.client import Duel, Seat, until
from tests.support.games.campaign import short_of_cormorant

pytestmark = pytest.mark.slow

W, V, K, S = "wsim", "voyage", "skirmish", "scalawag"
EVERY_PAIR = [K, W, S, W, V, K, S, V, S, K, V, W, K]


def all_show_the_game(gm, screen, *pages):
    """Pause the game, which may be running by itself, and check that every page has caught up."""
    gm.do("pause", paused=True)
    title = gm.view["scenario"]["title"]
    for page in (*pages, screen):
        expect(page.locator("header").first).to_contain_text("paused")
        expect(page.locator("h1")).to_have_text(title)
        expect(page.locator(".sea :is([data-ship], .craft)").first).to_be_attached()
    expect(screen.locator(".ticker p").first).to_be_visible()


def test_each_game_follows_each_other_at_one_table(visitors, server):
    assert sorted(pairwise(EVERY_PAIR)) == sorted(permutations(registry.GAMES, 2))
    gm = Seat.host(server, scenario=SCENARIOS[EVERY_PAIR[0]], seed=4)
    ann, bob = gm.invite("Ann"), gm.invite("Bob")
    gwen, page, screen = visitors.seated(gm), visitors.seated(ann), big_screen(visitors, gm)

    earlier = []
    for number, game in enumerate(EVERY_PAIR):
        if number:
            gm.do("end_scene")
            gm.do("new_scene", scenario=SCENARIOS[game])
        start(gm, ann, bob)
        at_step(gwen, gm.view["step"])
        play_a_turn({ann: page}, [bob])

        all_show_the_game(gm, screen, gwen, page)
        expect(log(page)).to_contain_text(moves_in(ann)[0]["text"])
        moves = [move["text"] for move in moves_in(gm)]
        for line in (moves[0], *earlier[-1:]):
            expect(log(gwen)).to_contain_text(line)
        earlier = moves


def test_the_narrows_is_played_through_a_battle_in_each_game(visitors, server):
    gm, ann = short_of_cormorant(server)
    bob = gm.invite("Bob")
    gm.do("give_side", side="crew", to=bob.state()["you"]["seat"])
    gwen, screen = visitors.seated(gm), big_screen(visitors, gm)
    pages = {ann: visitors.seated(ann), bob: visitors.seated(bob, PHONE)}

    pages[ann].keyboard.press("6")
    pages[ann].locator(MAIN).click()
    for game, captain in ((K, ann), (W, bob), (S, ann)):
        until(lambda: gm.view.get("meetings"))
        gm.do("pass_posts", posts=["wayfarer/captain"], to=captain.state()["you"]["seat"])
        button(gwen, "Battle").click()
        gwen.get_by_role("group", name="Fought in").get_by_label(registry.GAMES[game].title).check()
        button(gwen, "Open the battle").click()
        until(lambda game=game: gm.view["ruleset"] == game)

        play_a_turn(pages)
        all_show_the_game(gm, screen, gwen, *pages.values())
        for seat, page in pages.items():
            expect(log(page)).to_contain_text(moves_in(seat)[0]["text"])

        gm.do("end_scene", text="Cormorant draws off")
        button(gwen, "Back to the voyage").click()
        button(gwen, "Confirm, and sail on").click()
        for page in (gwen, screen, *pages.values()):
            expect(page.locator("h1")).to_have_text("The Narrows")
            expect(page.locator(".sea .craft").first).to_be_attached()


def test_a_scenes_entries_are_found_across_battles_rewinds_and_older_logs(visitors):
    entries = [
        {"kind": "moved", "text": "from before scenes were recorded"},
        {"kind": "fresh_start", "text": "voyage begins"},
        {"kind": "sailed", "text": "day 1"},
        {"kind": "fresh_start", "text": "battle begins", "left": 2, "opens": 3},
        {"kind": "moved", "text": "turn 1"},
        {"kind": "fresh_start", "text": "voyage goes on", "left": 3, "opens": 2},
        {"kind": "sailed", "text": "day 2"},
        {"kind": "fresh_start", "text": "rewound", "left": 2},
    ]
    page = visitors.page()
    page.goto("/")
    of_the_voyage = """async (log) => {
      const { sceneEntries } = await import("/static/js/game/log.js");
      return sceneEntries(log, { scene: 2 }).map(({ text }) => text);
    }"""

    found = page.evaluate(of_the_voyage, entries)
    assert found == ["voyage begins", "day 1", "voyage goes on", "day 2", "rewound"]


def test_a_page_that_is_slow_to_reload_is_given_nothing_of_the_next_game(visitors, server):
    table = Duel(server, scenario=SCENARIOS[W])
    table.gm.do("end_scene")
    gwen = visitors.seated(table.gm)
    frames, reloads = [], []
    gwen.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    gwen.reload()
    expect(gwen.locator("h1")).to_be_visible()
    gwen.route("**/t/*", lambda route: reloads.append(route))

    table.gm.do("new_scene", scenario=SCENARIOS[K])
    start(table.gm, table.ann, table.bob)
    table.ann.answer()
    table.gm.do("say", text="All sent")
    # Playwright hands over events only while it is being asked something.
    until(lambda: gwen.context.cookies() and reloads and any("All sent" in f for f in frames))
    gwen.unroute_all()
    expect(gwen.locator("h1")).to_have_text(table.gm.view["scenario"]["title"])


def test_the_ticker_holds_no_secret_once_the_grant_is_withdrawn(visitors, server):
    table = Duel(server, seed=1)
    screen = big_screen(visitors, table.gm)
    table.gm.do("set_spectators", see_all=True)
    ghost = {"name": "Ghost", "side": table.bob.state()["you"]["side"], "hidden": True}
    table.gm.do("overrule", piece="ship", set=ghost | {"bow": [20, 20], "heading": 0})
    expect(screen.locator(".ticker")).to_contain_text("Ghost")

    table.gm.do("set_spectators", see_all=False)
    table.ann.do("say", text="Who goes there?")
    expect(screen.locator(".ticker")).to_contain_text("Who goes there?")
    assert "Ghost" not in screen.content()
