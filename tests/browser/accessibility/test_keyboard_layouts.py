"""Keys under input methods and other keyboard layouts."""

import pytest
from playwright.sync_api import expect

from tests.browser.recovery.test_connection import chat_lines
from tests.browser.support.chromium import button
from tests.browser.support.touch_and_keys import say

pytestmark = pytest.mark.slow

CONTROL = 2
TAKEN_BY_INPUT_METHOD = 229


def press_key(page, key, code, **more):
    """Press the key at `code`, on a layout where it gives `key`."""
    event = {"type": "keyDown", "key": key, "code": code, "text": key, **more}
    page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", event)


def test_russian_and_french_keyboards_plot_undo_and_zoom(visitors, duel):
    ann = visitors.seated(duel.ann)
    press_key(ann, "\N{CYRILLIC SMALL LETTER KA}", "KeyR")
    press_key(ann, "&", "Digit1")
    press_key(ann, "\N{CYRILLIC SMALL LETTER DE}", "KeyL")
    expect(ann.locator("#plot")).to_have_value("r1l")
    press_key(ann, "\N{CYRILLIC SMALL LETTER GHE}", "KeyU")
    expect(ann.locator("#plot")).to_have_value("r1")

    fitted = ann.locator(".sea").get_attribute("viewBox")
    press_key(ann, "-", "Digit6")
    expect(ann.locator(".sea")).not_to_have_attribute("viewBox", fitted)

    # Windows reports AltGr as Ctrl and Alt, and some layouts need it for a question mark.
    ann.locator(".sea").evaluate("""(sea) => sea.dispatchEvent(new KeyboardEvent("keydown", {
        key: "?", code: "KeyW", ctrlKey: true, altKey: true, modifierAltGraph: true, bubbles: true,
    }))""")
    button(ann, "Close").click()

    ann.get_by_label("Message").focus()
    press_key(ann, "\N{CYRILLIC SMALL LETTER DE}", "KeyL")
    press_key(ann, "&", "Digit1")
    expect(ann.get_by_label("Message")).to_have_value("\N{CYRILLIC SMALL LETTER DE}&")


def test_the_keys_of_an_input_method_neither_send_nor_seal_nor_leave_the_field(visitors, duel):
    ann = visitors.seated(duel.ann)
    line, taken = ann.get_by_label("Message"), {"windowsVirtualKeyCode": TAKEN_BY_INPUT_METHOD}
    line.focus()
    keys = ann.context.new_cdp_session(ann)
    keys.send("Input.imeSetComposition", {"text": "ふね", "selectionStart": 2, "selectionEnd": 2})
    duel.bob.do("say", text="An update")
    expect(ann.locator(".log")).to_contain_text("An update")
    press_key(ann, "Escape", "Escape", type="rawKeyDown", text="", **taken)
    press_key(ann, "Enter", "Enter", type="rawKeyDown", text="", modifiers=CONTROL, **taken)
    expect(line).to_be_focused()
    keys.send("Input.insertText", {"text": "船"})

    # Safari sends the confirming Enter after the composition has ended.
    press_key(ann, "Enter", "Enter", text="\r", **taken)
    expect(line).to_have_value("船")
    say(ann, "Done")
    assert chat_lines(duel.bob) == ["An update", "Done"]
    assert duel.ann.default() is not None
