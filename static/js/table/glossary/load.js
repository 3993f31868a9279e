/** Loads the game's glossary after the first screen, and links its terms where they appear. */

/** @import {Tag} from "../../lib/dom.js" */
/** @import {Context} from "../types.js" */
/** @import {TermLinker} from "./linker.js" */
import { lazyImport } from "../../game/lazy-import.js";

const LONGEST_WAIT_MS = 1000;

/** Play goes on well enough if the terms do not arrive. @type {Pick<TermLinker, "addLinks">} */
const NO_LINKS = { addLinks: (_, part) => part };

/** @type {((context: Context) => typeof NO_LINKS | undefined) | undefined} */
let lazyLinker;

/** Return a part of the page with its terms linked, or as it is until the glossary has loaded.
 * @param {Context} context @param {Tag} part */
export function withTermLinks(context, part) {
  const { game, view, ui } = context;
  const { glossary } = game;
  if (!glossary || view.status === "lobby" || ui.overruling) return part;

  lazyLinker ??= lazyImport(async () => {
    await new Promise(
      (go) => window.requestIdleCallback?.(go, { timeout: LONGEST_WAIT_MS }) ?? go(0),
    );
    return Promise.all([import("./linker.js"), glossary()]).then(
      ([{ TermLinker }, { TERMS }]) => new TermLinker(view.ruleset, TERMS),
      () => NO_LINKS,
    );
  });
  return lazyLinker(context)?.addLinks(context, part) ?? part;
}
