/** Each dialog's title and contents. */

/** @import {Context} from "../types.js" */
import { manages } from "../people.js";
import { battle, carryingBack } from "./campaign.js";
import { craftSheets } from "./craft-sheets.js";
import { gmControls } from "./gm-controls.js";
import { help } from "./help.js";
import { invites, newLink } from "./invites.js";
import { scenes } from "./scenes.js";
import { people } from "./seats.js";
import { settings } from "./settings.js";

/** @param {Context} context @param {NonNullable<Context["ui"]["dialog"]>} name */
export function contentsOf(context, name) {
  const { title, draw } = {
    invite: { title: manages(context) ? "Invite people" : "Your seat", draw: invites },
    table: { title: "This table", draw: settings },
    people: { title: "The people here", draw: people },
    relinked: { title: "A new link", draw: newLink },
    scenes: { title: "Scenes", draw: scenes },
    gm: { title: "The GM's controls", draw: gmControls },
    help: { title: "How to play", draw: help },
    battle: { title: "Open a battle", draw: battle },
    sheets: { title: "What each craft fights as", draw: craftSheets },
    outcome: { title: "Back to the voyage", draw: carryingBack },
  }[name];
  return { title, body: draw(context) };
}
