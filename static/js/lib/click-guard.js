/**
 * Makes a button ignore a press that was meant for something else, and a second press that would
 * repeat a command. `render` applies it to every button, so no handler needs a check of its own.
 *
 * A button is guarded for half a second after it appears, moves or changes its meaning. When the
 * person's own press caused the change, only the button under their pointer or with their focus is
 * guarded, so a quick player is not held up.
 *
 * A button's meaning is its label without the figures. `data-means` on the button replaces the
 * label, and on an ancestor adds to it.
 */

/**
 * @typedef {{box: DOMRect, meaning: string}} Placement
 * @typedef {{timer: number, since: number, hadFocus: boolean, isAwaiting: boolean}} Guard
 *   `timer` is 0 once the half second is over. `isAwaiting` lasts until a command is answered.
 */

/** How long a button is guarded for. */
export const GUARD_MS = 500;
/** The second tap of a double tap lands only near the first. */
const POINTER_SLOP = 8;

/** @type {WeakMap<Element, Guard>} */
const guards = new WeakMap();
/** The `aria-disabled` that each guarded button was drawn with.
 * @type {Map<Element, string | null>} */
const masked = new Map();
/** @type {WeakSet<Element>} */
const rootsWithButtons = new WeakSet();
/** @type {Event | null} */
let latestInput = null;
let firstClickAt = 0;

for (const type of ["pointerup", "keydown", "input", "change", "submit"]) {
  addEventListener(type, (event) => (latestInput = event), true);
}
addEventListener("click", blockGuardedClick, true);
addEventListener("input", endWaits, true);

/**
 * Run `draw`, and guard the buttons under `root` that it adds, moves or changes.
 * @param {Element} root @param {() => void} draw
 */
export function drawWithGuards(root, draw) {
  const before = placements(root);
  const wereMasked = [...masked.keys()];
  wereMasked.forEach(unmask);
  draw();
  wereMasked.forEach(updateMask);

  const after = placements(root);
  // Nothing can have been aimed at before the first buttons were drawn.
  if (rootsWithButtons.has(root)) {
    for (const [button, placement] of after) {
      if (hasChanged(before.get(button), placement) && mayBeHit(button, placement)) guard(button);
    }
  }
  if (after.size) rootsWithButtons.add(root);
}

/**
 * Guard the button that is being pressed, if any, until the command that it sent is answered.
 * @param {Promise<unknown>} answer
 */
export function guardUntil(answer) {
  const input = inputInProgress();
  const target = input instanceof SubmitEvent ? input.submitter : input?.target;
  const button = target instanceof Element && target.closest("button");
  if (!button) return;

  const state = guard(button);
  state.isAwaiting = true;
  answer.finally(() => {
    state.isAwaiting = false;
    updateMask(button);
  });
}

/** Return whether a key press is being handled, and not a press of a button. */
export function isKeyInProgress() {
  return inputInProgress()?.type === "keydown";
}

/** Return the place and meaning of each button that can be pressed. @param {Element} root */
function placements(root) {
  /** @type {Map<Element, Placement>} */
  const found = new Map();
  for (const button of (root.querySelector("dialog[open]") ?? root).querySelectorAll("button")) {
    const box = button.getBoundingClientRect();
    if (box.width) found.set(button, { box, meaning: meaningOf(button) });
  }
  return found;
}

/** @param {HTMLElement} button */
function meaningOf(button) {
  const label = (button.getAttribute("aria-label") ?? button.textContent ?? "").replace(/\d/g, "");
  const scope = button.parentElement?.closest("[data-means]")?.getAttribute("data-means");
  return `${scope}/${button.dataset.means ?? label}`;
}

/** Return whether a button is new, has another meaning, or has moved its middle out of its old box.
 * @param {Placement | undefined} old @param {Placement} placement */
function hasChanged(old, { box, meaning }) {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return old?.meaning !== meaning || !contains(old.box, x, y);
}

/** Return whether a press that was meant for something else could reach the button.
 * @param {Element} button @param {Placement} placement */
function mayBeHit(button, { box }) {
  const input = inputInProgress();
  if (!input) return true;
  const isPointed = input instanceof MouseEvent && (input.detail > 0 || input.type !== "click");
  if (isPointed) return contains(box, input.clientX, input.clientY, POINTER_SLOP);
  return button === document.activeElement;
}

/** @param {DOMRect} box @param {number} x @param {number} y */
function contains({ left, right, top, bottom }, x, y, margin = 0) {
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}

/** Return the person's own event that is being handled, if there is one. */
function inputInProgress() {
  return latestInput?.eventPhase ? latestInput : null;
}

/** Start the button's half second. @param {Element} button */
function guard(button) {
  const state = guards.get(button) ?? { timer: 0, since: 0, hadFocus: false, isAwaiting: false };
  clearTimeout(state.timer);
  state.since = performance.now();
  state.hadFocus = button === document.activeElement;
  state.timer = setTimeout(() => {
    state.timer = 0;
    updateMask(button);
  }, GUARD_MS);
  guards.set(button, state);
  updateMask(button);
  return state;
}

/** Stop guarding the buttons that await an answer. Once something new is typed, another press is
 * a new command. */
function endWaits() {
  for (const button of [...masked.keys()]) {
    const state = guards.get(button);
    if (!state?.isAwaiting) continue;
    state.isAwaiting = false;
    updateMask(button);
  }
}

/** Stop a click on a guarded button before any handler sees it. @param {MouseEvent} event */
function blockGuardedClick(event) {
  latestInput = event;
  if (event.detail <= 1) firstClickAt = performance.now();
  const button = event.target instanceof Element && event.target.closest("button");
  const state = button && guards.get(button);
  if (!state) return;

  // A key acts on the focused button, which is no mistake if the person has just moved to it.
  const isTooSoon = state.timer && (event.detail > 0 || state.hadFocus);
  const isSlowDoubleClick = event.detail > 1 && state.since >= firstClickAt;
  if (isTooSoon || isSlowDoubleClick || state.isAwaiting) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/** Tell assistive technology whether the button is guarded. Its look does not change.
 * @param {Element} button */
function updateMask(button) {
  unmask(button);
  const state = guards.get(button);
  if (!state?.timer && !state?.isAwaiting) return;

  const drawn = button.getAttribute("aria-disabled");
  masked.set(button, drawn);
  button.setAttribute("data-guarded", drawn === "true" ? "barred" : "");
  button.setAttribute("aria-disabled", "true");
}

/** @param {Element} button */
function unmask(button) {
  const drawn = masked.get(button);
  if (!masked.delete(button)) return;
  button.removeAttribute("data-guarded");
  if (drawn) button.setAttribute("aria-disabled", drawn);
  else button.removeAttribute("aria-disabled");
}
