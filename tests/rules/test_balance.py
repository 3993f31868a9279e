"""The measured balance that ships with each scenario."""

import pytest

from rules import registry
from rules.core.simulation.balance import fingerprint


@pytest.mark.parametrize("key", registry.scenarios())
def test_every_scenario_has_been_measured_since_it_last_changed(key):
    assert key in registry.balances(), f"Run: make balance ARGS={key}"

    tally = registry.balances()[key].tally
    assert list(tally.wins) == registry.scenario(key).side_ids
    assert sum(tally.wins.values()) + tally.draws == tally.games > 0


def test_a_fingerprint_heeds_the_content_and_not_the_spacing(tmp_path):
    def fingerprint_of(text):
        (tmp_path / "scenario.json").write_bytes(text)
        return fingerprint(tmp_path / "scenario.json")

    assert fingerprint_of(b'{"fog":3}') == fingerprint_of(b'{\r\n  "fog": 3\r\n}\r\n')
    assert fingerprint_of(b'{"fog":3}') != fingerprint_of(b'{"fog":4}')


def test_a_scenario_that_has_changed_has_no_balance(monkeypatch):
    monkeypatch.setattr(registry, "fingerprint", lambda file: "another")
    assert registry.balances.__wrapped__() == {}
