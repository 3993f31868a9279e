"""The whole recipe: Chromium, nginx with TLS, two processes, PostgreSQL and Redis."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import LOST_SERVER, Visitors, button, chromium, log, prompt
from tests.seaboard.server.nginx import whole_recipe
from tests.support.client import Duel, until

pytestmark = pytest.mark.slow


@pytest.fixture
def site(tmp_path, postgres):
    with whole_recipe(tmp_path, postgres, processes=2) as (nginx, servers, _):
        yield nginx, servers


def restart(server):
    server.process.terminate()
    server.process.communicate(timeout=30)
    server.start()


def test_a_page_plays_on_while_each_process_is_restarted(site):
    nginx, servers = site
    duel = Duel(servers[0])
    with chromium() as browser, Visitors(browser, servers[0]) as visitors:
        visitors.provokes(LOST_SERVER)
        public = {"base_url": f"https://127.0.0.1:{nginx.port}", "ignore_https_errors": True}
        page = visitors.seated(duel.ann, **public)

        for number, server in enumerate(servers):
            restart(server)
            duel.bob.do("say", text=f"Hail {number}")
            expect(log(page)).to_contain_text(f"Hail {number}")

        before = prompt(page).inner_text()
        button(page, "Seal").click()
        until(lambda: duel.ann.default() is None)
        expect(prompt(page)).not_to_have_text(before)

    answered = re.findall(r"upstream=127.0.0.1:(\d+)/200", nginx.logs)
    assert set(map(int, answered)) == {server.port for server in servers}
    assert f"GET /ws/tables/{duel.ann.table} 101" in nginx.logs
    assert duel.ann.token not in nginx.logs
    assert [server.errors for server in servers] == ["", ""]


def test_a_process_that_has_come_back_is_used_at_once(site):
    nginx, servers = site
    for server in servers:
        server.kill()
        assert {nginx.browser().open("/healthz").status for _ in range(4)} == {200}
        server.start()
