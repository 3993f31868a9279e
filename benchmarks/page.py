"""The table page in Chromium: its size, and with a slowed CPU its start and its panning."""

import platform
import statistics
from dataclasses import dataclass, field
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from playwright.sync_api import CDPSession, Page, expect

from benchmarks.voyage import long_voyage
from rules import registry
from tests.browser.support.chromium import DESKTOP, PHONE, Visitors, button, chromium, on_the_chart
from tests.support.client import Seat
from tests.support.server import Server

SLOWDOWN = 4
LOADS = 5
PANNING_SECONDS = 3
STARTS = ["wsim/even-match", "wsim/nile", "voyage/first-voyage"]
STARTS += ["skirmish/even-match", "scalawag/even-match"]
DEVICES = {"phone": PHONE, "desktop": DESKTOP}

_MILLISECONDS_FOR_THE_REST = 2000
"""What is fetched after the first screen, unasked, counts in the size."""

_NOTE_WHEN_USABLE = """
window.usable = new Promise((resolve) => {
  const look = () => {
    const isFramed = document.querySelector(".chart .sea")?.viewBox.baseVal.width > 0;
    if (!isFramed || !document.querySelector(".prompt .main")) return requestAnimationFrame(look);
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  };
  look();
});
"""
"""The chart is framed and the main button drawn, that is painted, and the page is free again."""

_CIRCLE = """
async ([x, y, seconds]) => {
  const sea = document.querySelector(".chart .sea");
  const radius = Math.min(innerWidth, innerHeight) / 4;
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1) - times[0] < seconds * 1000) {
    const angle = ((times.at(-1) - times[0]) / 1000) * Math.PI;
    const [clientX, clientY] = [x + radius * Math.sin(angle), y + radius * (1 - Math.cos(angle))];
    const move = { clientX, clientY, pointerId: 1, buttons: 1, bubbles: true };
    sea.dispatchEvent(new PointerEvent("pointermove", move));
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, index) => time - times[index]);
}
"""
"""The pointer moves before every frame, once round in two seconds."""


@dataclass
class Traffic:
    """The sizes of what a page receives, in bytes as they arrive, with HTTP's headers."""

    responses: list[int] = field(default_factory=list)
    frames: list[int] = field(default_factory=list)

    def count(self, session: CDPSession) -> None:
        session.on(
            "Network.loadingFinished", lambda got: self.responses.append(got["encodedDataLength"])
        )
        session.on(
            "Network.webSocketFrameReceived",
            lambda got: self.frames.append(len(got["response"]["payloadData"].encode())),
        )
        session.send("Network.enable")


def start_game(server: Server, scenario: str | dict[str, Any]) -> tuple[Seat, Seat]:
    """Start a game, and return the GM and a player who has an order to give."""
    gm = Seat.host(server, scenario=scenario, seed=1)
    players = [gm.invite(side["name"]) for side in gm.view["sides"]]
    for player, side in zip(players, gm.view["sides"], strict=True):
        player.do("take_side", side=side["id"])
    gm.do("start")
    if not players[0].default() and gm.default():
        gm.answer()
    return gm, next((each for each in players if each.default()), players[0])


def slow_cpu(page: Page) -> CDPSession:
    """Slow a page's CPU down, and return the debugging session that does so."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return session


def first_load(visitors: Visitors, seat: Seat) -> tuple[float, Traffic]:
    """Load a table with nothing cached, and return the milliseconds and the traffic."""
    seated = visitors.seated(seat)
    url, cookies = seated.url, seated.context.cookies()
    seated.close()

    page, traffic = visitors.page(PHONE, reduced_motion="no-preference"), Traffic()
    page.context.add_cookies(cookies)
    page.add_init_script(_NOTE_WHEN_USABLE)
    traffic.count(slow_cpu(page))
    page.goto(url)
    milliseconds: float = page.evaluate("usable")
    page.wait_for_timeout(_MILLISECONDS_FOR_THE_REST)
    page.close()
    return milliseconds, traffic


def report_start(visitors: Visitors, scenario: str) -> None:
    """Print a scenario's page size, and how soon the page can be used."""
    _, player = start_game(visitors.server, scenario)
    loads = [first_load(visitors, player) for _ in range(LOADS)]
    times, traffic = [each for each, _ in loads], loads[-1][1]
    print(
        f"{registry.scenario(scenario).id}: {sum(traffic.responses) / 1000:.0f} KB "
        f"in {len(traffic.responses)} responses, and {sum(traffic.frames) / 1000:.0f} KB by socket."
        f" Usable in a median of {statistics.median(times):.0f} ms, at most {max(times):.0f}"
    )


def report_panning(visitors: Visitors, title: str, seat: Seat, device: str, zooms: int) -> None:
    """Print the frame rate while the chart is dragged round in a circle."""
    page = visitors.seated(seat, DEVICES[device], reduced_motion="no-preference")
    for _ in range(zooms):
        button(page, "Zoom in").click()
    slow_cpu(page)
    page.wait_for_timeout(1500)

    sea, grip = page.locator(".chart .sea"), on_the_chart(page, 0.5, 0.4)
    before = sea.get_attribute("viewBox")
    page.mouse.move(*grip)
    page.mouse.down()
    gaps: list[float] = page.evaluate(_CIRCLE, [*grip, PANNING_SECONDS])
    page.mouse.up()
    expect(sea).not_to_have_attribute("viewBox", before or "")
    page.close()
    print(
        f"{title}, {device}, zoomed in {zooms} times: {1000 * len(gaps) / sum(gaps):.0f} frames a "
        f"second, the longest {max(gaps):.0f} ms"
    )


def main() -> None:
    """Measure each game's first load, and panning on the largest charts."""
    with TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        print(f"Chromium {browser.version} on {platform.machine()}, slowed {SLOWDOWN} times")
        visitors = Visitors(browser, server)
        for scenario in STARTS:
            report_start(visitors, scenario)

        seats = {
            "the Nile": start_game(server, "wsim/nile")[1],
            "a 200 by 200 sea": start_game(server, msgspec.to_builtins(long_voyage()))[0],
        }
        for title, seat in seats.items():
            for device in DEVICES:
                for zooms in (0, 4):
                    report_panning(visitors, title, seat, device, zooms)
        if visitors.errors:
            raise SystemExit(f"The page failed: {visitors.errors[0]}")


if __name__ == "__main__":
    main()
