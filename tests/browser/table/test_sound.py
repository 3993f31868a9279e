"""The wind, the guns and the bell."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import at_step, button
from tests.support.client import Duel

_NOTE_WHAT_SOUNDS = """
window.sounded = [];
for (const [kind, source] of [["noise", AudioBufferSourceNode], ["tone", OscillatorNode]]) {
  const start = source.prototype.start;
  source.prototype.start = function (...when) {
    sounded.push(kind === "tone" && this.frequency.value === 660 ? "bell" : kind);
    start.apply(this, when);
  };
}
"""

_LOUDNESS = """async ([instrument, force]) => {
  const instruments = await import("/static/js/table/alerts/instruments.js");
  const audio = new OfflineAudioContext(1, 2 * 22050, 22050);
  instruments[instrument](audio, 0)?.(force);
  const samples = (await audio.startRendering()).getChannelData(0);
  const peak = (from, to) => Math.max(...samples.slice(from * 22050, to * 22050).map(Math.abs));
  return [peak(0, 0.3), peak(1.7, 2)];
}"""


@pytest.mark.slow
def test_the_table_is_silent_until_asked_and_then_has_wind_guns_and_a_bell(visitors, server):
    duel = Duel(server, scenario="wsim/even-match", seed=1)
    ann = visitors.seated(duel.ann)
    ann.evaluate(_NOTE_WHAT_SOUNDS + "null")
    duel.ann.answer(plots={"castor": "3L"})
    duel.bob.answer(plots={"pollux": "4"})
    at_step(ann, "1.0.1.action")
    assert ann.evaluate("sounded") == []

    button(ann, "Sound").click()
    ann.wait_for_function("() => sounded.includes('noise')")
    ann.evaluate("sounded = []")
    assert duel.ann.default()["orders"]["castor"]["fire"]
    duel.ann.answer()
    duel.bob.answer()
    ann.wait_for_function("() => sounded.includes('noise') && sounded.includes('bell')")

    ann.reload()
    expect(button(ann, "Sound")).to_have_attribute("aria-pressed", "true")


@pytest.mark.slow
def test_bell_and_gun_die_away_and_the_wind_follows_its_force(visitors):
    page = visitors.page()
    page.goto("/rules/")
    for instrument in ("bell", "gun"):
        first, last = page.evaluate(_LOUDNESS, [instrument, None])
        assert 0.1 < first < 1
        assert last < 0.001

    calm, breeze, gale = (page.evaluate(_LOUDNESS, ["wind", force])[1] for force in (0, 0.4, 1))
    assert 0 == calm < breeze < gale < 0.5
