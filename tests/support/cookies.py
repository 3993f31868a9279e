"""A browser with no scripts: it keeps cookies, and sends forms."""

import urllib.error
import urllib.request
from urllib.parse import urlencode


class Browser:
    def __init__(self, server):
        self.server = server
        self._cookies = urllib.request.HTTPCookieProcessor()
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), self._cookies)

    def open(self, path, form=None):
        """Return a page's status and text. A form needs a page to have set the CSRF cookie."""
        data = None
        if form is not None:
            (csrf,) = (each.value for each in self._cookies.cookiejar if "csrf" in each.name)
            data = urlencode(form | {"csrfmiddlewaretoken": csrf}).encode()
        try:
            response = self._opener.open(self.server.url + path, data, timeout=20)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            return response.status, response.read().decode()

    def take(self, token):
        self.open(f"/seat/{token}")
        assert self.open(f"/seat/{token}", {})[0] == 200
        return self
