"""Standing between a page and its server, to delay, refuse or drop what passes."""

import json
from itertools import count

from playwright.sync_api import expect

from tests.browser.support.chromium import DESKTOP, button, prompt

PUT_OFF = {"ok": False, "retry": True, "error": "The storage is failing."}


class Interceptor:
    """A seat's page, whose sockets all pass through here.

    `answer` is given each command. What it returns is sent as the result, in place of the
    server's. With None the command goes on, and with an empty dict it is lost.
    """

    def __init__(self, visitors, seat, device=DESKTOP):
        self.answer = lambda command: None
        self.commands, self._links, self._is_cut = [], [], False
        self.page = visitors.page(device)
        self.page.route_web_socket("**/ws/**", self._join)
        self._take(seat)
        expect(prompt(self.page)).to_be_visible()

    def share_with(self, seat):
        """Make the page a screen that its seat and this one take turns at."""
        self._take(seat)
        self.page.goto(f"/t/{seat.table}")

    def _take(self, seat):
        self.page.goto(f"/seat/{seat.token}")
        button(self.page, "Take my seat").click()

    def cut(self):
        """Drop the link, and keep it down until `mend`."""
        self._is_cut = True
        self._links[-1].close(code=4000)
        expect(self.page.locator(".banner.lost")).to_be_attached()

    def mend(self):
        """Let the page connect again, and wait until it has."""
        self._is_cut = False
        self.page.evaluate("dispatchEvent(new Event('online'))")
        expect(self.page.locator(".banner.lost")).to_have_count(0)

    def wait_for(self, condition):
        """Poll through Playwright, which passes messages on only while it is being called."""
        for tries in count():
            if condition():
                return
            assert tries < 300, "it never happened"
            self.page.wait_for_timeout(50)

    def _join(self, link):
        if self._is_cut:
            link.on_message(lambda _: link.close(code=4000))
            return
        self._links.append(link)
        server = link.connect_to_server()
        link.on_message(lambda text: self._pass_on(link, server, text))

    def _pass_on(self, link, server, text):
        message, result = json.loads(text), None
        if message["type"] == "command":
            self.commands.append(message)
            result = self.answer(message)
        if result is None:
            server.send(text)
        elif result:
            link.send(json.dumps({"type": "result", "id": message["id"], **result}))
