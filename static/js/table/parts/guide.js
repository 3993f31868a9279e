/** The guide to a game's first scenario. No other table fetches it. */

/** @import {Child} from "../../dom.js" */
/** @import {Guide} from "../../guide/guide.js" */
/** @import {Context} from "../types.js" */
import { h } from "../../dom.js";
import { later } from "../later.js";

/** @type {((context: Context) => Guide | undefined) | undefined} */
let tutor;

/** The live region is there before its first words, or they would not be read out.
 * @param {Context} context @returns {Child} */
export function guide(context) {
  const {
    view: { ruleset, scenario, sides },
    you,
  } = context;
  if (scenario.id !== `${ruleset}/lesson` || you.side !== sides[0].id) return null;

  tutor ??= later(async () => {
    const [{ Guide }, lesson] = await Promise.all([
      import("../../guide/guide.js"),
      import(`../../${ruleset}/lesson.js`),
    ]);
    return new Guide(lesson);
  });
  return h("div", { key: "guide", "aria-live": "polite" }, tutor(context)?.draw(context));
}
