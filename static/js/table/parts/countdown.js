/** The time that is left in this step. */

/** @import {Context} from "../types.js" */
import { icon } from "../../controls.js";
import { h } from "../../dom.js";
import { counted } from "../../words.js";
import { serverTime } from "../link.js";

const HURRY_SECONDS = 10;
const [MINUTE, HOUR, DAY] = [60, 3600, 86400];

/** It ticks by itself, so that the page need not be drawn every second. */
setInterval(() => document.querySelectorAll(".countdown").forEach(tick), 250);

/** @param {Context} context */
export function countdown({ view }) {
  const props = { role: "timer", "data-deadline": view.deadline, after: tick };
  return (
    view.deadline &&
    h("div.countdown", props, icon("timer"), h("span.unseen", null, "Time left"), h("b"))
  );
}

/** @param {Element} element */
function tick(element) {
  const deadline = Date.parse(element.getAttribute("data-deadline") ?? "");
  const seconds = Math.max(0, Math.round((deadline - serverTime()) / 1000));
  const figures = /** @type {Element} */ (element.querySelector("b"));
  if (figures.textContent !== inWords(seconds)) figures.textContent = inWords(seconds);
  element.toggleAttribute("data-hurry", seconds <= HURRY_SECONDS);
}

/** @param {number} seconds */
function inWords(seconds) {
  const [days, hours] = [Math.floor(seconds / DAY), Math.floor((seconds % DAY) / HOUR)];
  const minutes = Math.floor((seconds % HOUR) / MINUTE);
  if (days) return `${counted(days, "day")} ${hours} h`;
  if (hours) return `${hours} h ${minutes} min`;
  return `${minutes}:${String(seconds % MINUTE).padStart(2, "0")}`;
}
