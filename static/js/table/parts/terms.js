/** Sea terms that explain themselves where they appear. They are fetched after the first screen. */

/** @import {Tag} from "../../dom.js" */
/** @import {Glosser} from "../../terms/glossing.js" */
/** @import {Context} from "../types.js" */
import { later } from "../later.js";

const LONGEST_WAIT_MS = 1000;

/** Play goes on well enough if the terms do not arrive. @type {Pick<Glosser, "gloss">} */
const UNGLOSSED = { gloss: (_, part) => part };

/** @type {((context: Context) => typeof UNGLOSSED | undefined) | undefined} */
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
    return Promise.all([import("../../terms/glossing.js"), glossary()]).then(
      ([{ Glosser }, { TERMS }]) => new Glosser(view.ruleset, TERMS),
      () => UNGLOSSED,
    );
  });
  return glosser(context)?.gloss(context, part) ?? part;
}
