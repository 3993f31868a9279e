"""Driving the real page in Firefox, by WebDriver BiDi. Playwright needs a Firefox of its own."""

import base64
import itertools
import json
import socket
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.client import until
from tests.support.programs import need

ENTER = "\ue007"

_PATIENCE_SECONDS = 60
_EVENTS = ["log.entryAdded", "network.responseCompleted", "network.fetchError"]
_PREFERENCES = {
    "app.normandy.enabled": False,
    "browser.newtabpage.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.type": 1,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}
_MIDDLE = """(selector) => {
  const element = document.querySelector(selector);
  if (!element || element.matches(":disabled, [aria-disabled=true]")) return null;
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return element.contains(document.elementFromPoint(...middle)) ? middle : null;
}"""


@contextmanager
def firefox(profile):
    """Start Firefox with a new profile in that folder, and yield its one `Tab`.

    It can reach only loopback: all else goes to a proxy on a port of ours that takes no calls.
    """
    command = [need("firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", profile]
    with socket.socket() as dead_end:
        dead_end.bind(("127.0.0.1", 0))
        port = dead_end.getsockname()[1]
        chosen = _PREFERENCES | {"network.proxy.http_port": port, "network.proxy.ssl_port": port}
        lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in chosen.items()]
        (profile / "user.js").write_text("".join(lines))

        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([*command, "--remote-debugging-port", "0"], **quiet) as process:
            try:
                url = until(lambda: _address(profile), _PATIENCE_SECONDS)
                with connect(url, proxy=None, max_size=None, max_queue=None) as connection:
                    yield Tab(connection)
            finally:
                process.terminate()


def _address(profile):
    """Return where Firefox listens, once it has written that down."""
    file = profile / "WebDriverBiDiServer.json"
    text = file.read_text() if file.exists() else ""
    return text and f"ws://127.0.0.1:{json.loads(text)['ws_port']}/session"


class Tab:
    """A tab that takes real pointer and key input, and notes script errors and failed requests."""

    def __init__(self, connection):
        self._connection, self._ids, self._errors = connection, itertools.count(1), []
        self._ask("session.new", capabilities={})
        self._id = self._ask("browsingContext.create", type="tab")["context"]
        self._ask("session.subscribe", events=_EVENTS, contexts=[self._id])
        size = {"width": 1440, "height": 900}
        self._ask("browsingContext.setViewport", context=self._id, viewport=size)

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self._id, url=url, wait="complete")

    def evaluate(self, function, *arguments):
        """Return the JSON result of a JavaScript function, or None while the page is changing."""
        call = f"JSON.stringify(({function})(...{json.dumps(arguments)}) ?? null)"
        answer = self._send(
            "script.evaluate", expression=call, target={"context": self._id}, awaitPromise=False
        )
        if answer["type"] == "error":
            return None
        assert answer["result"]["type"] == "success", answer
        return json.loads(answer["result"]["result"]["value"])

    def wait_for(self, selector, text=""):
        found = """(selector, text) => [...document.querySelectorAll(selector)]
          .some((each) => each.getClientRects().length && each.textContent.includes(text))"""
        until(lambda: self.evaluate(found, selector, text), _PATIENCE_SECONDS)

    def click(self, selector):
        """Click the middle of an element, once it is enabled and nothing covers it."""
        x, y = until(lambda: self.evaluate(_MIDDLE, selector), _PATIENCE_SECONDS)
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *presses])

    def press(self, key):
        self._perform("key", [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")])

    def screenshot(self, file):
        picture = self._ask("browsingContext.captureScreenshot", context=self._id)["data"]
        file.write_bytes(base64.b64decode(picture))

    def take_errors(self):
        """Return the errors since the last call."""
        self._ask("session.status")
        errors, self._errors = self._errors, []
        return errors

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._ask("input.performActions", context=self._id, actions=[source])

    def _ask(self, method, **params):
        answer = self._send(method, **params)
        assert answer["type"] == "success", answer
        return answer["result"]

    def _send(self, method, **params):
        """Return the answer to a command, noting the events that come before it."""
        number = next(self._ids)
        self._connection.send(json.dumps({"id": number, "method": method, "params": params}))
        while True:
            message = json.loads(self._connection.recv(_PATIENCE_SECONDS))
            if message.get("id") == number:
                return message
            self._note(message["method"], message["params"])

    def _note(self, event, details):
        if event == "log.entryAdded" and details["level"] == "error":
            self._errors.append(details["text"])
        elif event == "network.responseCompleted" and details["response"]["status"] >= 400:
            self._errors.append(f"{details['response']['status']} {details['request']['url']}")
        # The browser itself abandons a request when its page is left.
        elif event == "network.fetchError" and details["errorText"] != "NS_BINDING_ABORTED":
            self._errors.append(f"{details['errorText']} {details['request']['url']}")
