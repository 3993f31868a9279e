/** Reads key presses in the same way under any input method and keyboard layout. */

const OTHER_ALPHABET = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u;
/** One character, other than the signs that are shortcuts themselves. */
const STANDS_FOR_A_DIGIT = /^[^+\-!]$/u;
/** Safari ends a composition before it sends the key that ended it, which has only this mark. */
const TAKEN_BY_INPUT_METHOD = 229;

// The Enter that confirms a composition must not also submit the form.
addEventListener(
  "keydown",
  (event) => event.key === "Enter" && !event.isComposing && !keyOf(event) && event.preventDefault(),
  true,
);

/**
 * Return the pressed key's name in lower case, or "" if an input method is using the key.
 * A letter of another alphabet counts as the Latin letter that shares its key. A key of the top
 * row counts as its digit, even on a layout such as AZERTY where the digit needs Shift.
 * @param {KeyboardEvent} event
 */
export function keyOf(event) {
  // A browser that fills in a form sends a keydown with no key.
  const { key = "", code = "" } = event;
  if (event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD) return "";
  if (hasAltGraph(event)) return key.toLowerCase();

  const latin = OTHER_ALPHABET.test(key) && code.match(/^Key([A-Z])$/)?.[1];
  const digit = !event.shiftKey && STANDS_FOR_A_DIGIT.test(key) && code.match(/^Digit(\d)$/)?.[1];
  return (latin || digit || key).toLowerCase();
}

/**
 * Return whether Ctrl, Cmd or Alt is held. AltGr does not count, although Windows reports it as
 * Ctrl and Alt, because it only chooses a character.
 * @param {KeyboardEvent} event
 */
export function hasModifier(event) {
  return (event.ctrlKey || event.metaKey || event.altKey) && !hasAltGraph(event);
}

/** @param {KeyboardEvent} event */
function hasAltGraph(event) {
  return Boolean(event.getModifierState?.("AltGraph"));
}
