"""Redraws the README's picture from the real page: `make screenshots`."""

from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.browser.driving import Visitors, at_step, chromium
from tests.support.client import Duel
from tests.support.server import ROOT, Server


def main():
    with TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        duel, visitors = Duel(server, seed=4), Visitors(browser, server)
        ann = visitors.seated(duel.ann)
        with duel.gm.socket(), duel.bob.socket(), duel.sam.socket():
            for shannon, chesapeake in (("L1", "3"), ("0", "2L")):
                duel.ann.answer(plots={"shannon": shannon})
                duel.bob.answer(plots={"chesapeake": chesapeake})
                duel.ann.answer()
                duel.bob.answer()
            duel.bob.do("say", text="You will not rake me a third time.")
            duel.ann.answer(plots={"shannon": "R"})
            duel.bob.answer(plots={"chesapeake": "1"})
            duel.ann.answer()
            duel.bob.answer()

            at_step(ann, "1.0.4.plot")
            ann.locator(".dot").last.click()
            expect(ann.locator(".ghost")).to_be_visible()
            expect(ann.locator(".away")).to_have_count(0)
            ann.screenshot(path=ROOT / "docs" / "table.png")


if __name__ == "__main__":
    main()
