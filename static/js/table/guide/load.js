/** Loads the guide for a game's lesson. No other table fetches it. */

/** @import {Child} from "../../lib/dom.js" */
/** @import {Context} from "../types.js" */
/** @import {Guide} from "./guide.js" */
import { lazyImport } from "../../game/lazy-import.js";
import { h } from "../../lib/dom.js";

/** @type {((context: Context) => Guide | undefined) | undefined} */
let lazyGuide;

/** Return the guide's live region, for the learner in a lesson. It is there before its first words,
 * or they would not be read out.
 * @param {Context} context @returns {Child} */
export function guideRegion(context) {
  const { ruleset, scenario, sides } = context.view;
  if (scenario.id !== `${ruleset}/lesson` || context.you.side !== sides[0].id) return null;

  lazyGuide ??= lazyImport(async () => {
    const [{ Guide }, lesson] = await Promise.all([
      import("./guide.js"),
      import(`../../${ruleset}/lesson.js`),
    ]);
    return new Guide(lesson);
  });
  return h("div", { key: "guide", "aria-live": "polite" }, lazyGuide(context)?.draw(context));
}
