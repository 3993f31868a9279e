/** Sea terms that explain themselves where they appear. They are fetched after the first screen. */

/** @import {Tag} from "../../dom.js" */
/** @import {Glosser} from "../../terms/glossing.js" */
/** @import {Context} from "../types.js" */
import { later } from "../later.js";

const LONGEST_WAIT_MS = 1000;

/** @type {((context: Context) => Glosser | undefined) | undefined} */
let glosser;

/** @param {Context} context @param {Tag} part */
export function glossed(context, part) {
  const {
    game: { glossary },
    view,
    ui,
  } = context;
  if (!glossary || view.status === "lobby" || ui.overruling) return part;

  glosser ??= later(async () => {
    await new Promise(
      (go) => window.requestIdleCallback?.(go, { timeout: LONGEST_WAIT_MS }) ?? go(0),
    );
    const [{ Glosser }, { TERMS }] = await Promise.all([
      import("../../terms/glossing.js"),
      glossary(),
    ]);
    return new Glosser(view.ruleset, TERMS);
  });
  return glosser(context)?.gloss(context, part) ?? part;
}
