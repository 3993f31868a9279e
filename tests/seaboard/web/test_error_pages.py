"""The pages and the JSON that report a dead link, a refusal or a crash."""

import re
from html import unescape

import pytest
from django.test import Client, RequestFactory
from django.urls import get_resolver

from seaboard.errors import Forbidden, TooFast
from seaboard.web.error_pages import refusal_page


def heading(page):
    return re.search(r"<h1>(.*?)</h1>", page)[1]


def fetch(server, path):
    with server.fetch(path) as response:
        return response.status, unescape(response.read().decode())


@pytest.mark.parametrize(
    ("path", "title", "remedy"),
    [
        ("/nowhere", "Off the chart", "Search the rules"),
        ("/join/nothing", "This invite no longer works", "Ask the host for the link again"),
        ("/watch/nothing", "This invite no longer works", "Ask the host for the link again"),
        ("/seat/nothing", "This link opens no seat", "ask the host for an invite"),
        ("/t/nothing", "You have no seat here", "private link"),
        ("/t/nothing/report", "You have no seat here", "private link"),
    ],
)
def test_a_dead_link_says_what_it_was_and_what_to_do(server, path, title, remedy):
    status, page = fetch(server, path)

    assert remedy in page
    assert (status, heading(page)) == (404, title)
    assert 'href="/"' in page


def test_a_link_that_has_died_looks_like_one_that_never_lived(server, duel):
    invite, token = duel.gm.invites["player"], duel.ann.token
    assert fetch(server, f"/join/{invite}")[0] == fetch(server, f"/seat/{token}")[0] == 200

    duel.gm.do("renew_invite", role="player")
    assert fetch(server, f"/join/{invite}") == fetch(server, "/join/nothing")
    duel.gm.do("delete_table")
    assert fetch(server, f"/seat/{token}") == fetch(server, "/seat/nothing")


def test_a_form_sent_without_its_cookie_is_told_to_allow_them():
    response = Client(enforce_csrf_checks=True).post("/join/nothing", {"name": "Ann"})

    assert (response.status_code, heading(response.text)) == (403, "That form has expired")
    assert "allow cookies" in response.text


@pytest.mark.parametrize(
    ("refusal", "status", "title"),
    [(Forbidden, 403, "That is not allowed"), (TooFast, 429, "Too much at once")],
)
def test_a_refusal_keeps_its_own_reason(refusal, status, title):
    response = refusal_page(RequestFactory().get("/"), refusal("Not <you>."))

    assert (response.status_code, heading(response.text)) == (status, title)
    assert "Not &lt;you&gt;." in response.text


def test_a_crash_gives_a_page_with_none_of_its_details(monkeypatch):
    monkeypatch.setattr("rules.reference.views.book_of", lambda game: {}["a secret"])
    response = Client(raise_request_exception=False).get("/rules/")

    assert (response.status_code, heading(response.text)) == (500, "The server has run aground")
    assert "Try again" in response.text
    assert "a secret" not in response.text


def test_the_interface_gets_its_problems_as_json():
    response = get_resolver().resolve_error_handler(500)(RequestFactory().get("/api/tables"))

    assert response["Content-Type"] == "application/json"
