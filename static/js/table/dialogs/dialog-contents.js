/** Each dialog's title and contents. */

/** @import {Context} from "../types.js" */
import { canManage } from "../../game/seats.js";
import { battleDialog, outcomeDialog } from "./campaign.js";
import { craftSheetsDialog } from "./craft-sheets.js";
import { gmDialog } from "./gm.js";
import { helpDialog } from "./help.js";
import { invitesDialog, newLinkDialog } from "./invites.js";
import { peopleDialog } from "./people.js";
import { scenesDialog } from "./scenes.js";
import { settingsDialog } from "./settings.js";

/** Return the title and body of the dialog of that name.
 * @param {Context} context @param {NonNullable<Context["ui"]["dialog"]>} name */
export function dialogContents(context, name) {
  const { title, draw } = {
    invite: { title: canManage(context) ? "Invite people" : "Your seat", draw: invitesDialog },
    table: { title: "This table", draw: settingsDialog },
    people: { title: "The people here", draw: peopleDialog },
    relinked: { title: "A new link", draw: newLinkDialog },
    scenes: { title: "Scenes", draw: scenesDialog },
    gm: { title: "The GM's controls", draw: gmDialog },
    help: { title: "How to play", draw: helpDialog },
    battle: { title: "Open a battle", draw: battleDialog },
    sheets: { title: "What each craft fights as", draw: craftSheetsDialog },
    outcome: { title: "Back to the voyage", draw: outcomeDialog },
  }[name];
  return { title, body: draw(context) };
}
