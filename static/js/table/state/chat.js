/** The chat line that is being typed, and its recipients. The two are stored together. */

/** @import {You} from "#types/table" */
/** @import {Connection} from "../connection/connection.js" */
/** @import {Command, View} from "../types.js" */
/** @import {Store} from "./store.js" */
import { sessionStore } from "../../lib/storage.js";

/**
 * @typedef {{to: string, recipientKey: string, label: string}} Recipients
 *   `to` is the server's word for them. `recipientKey` says who that is, since "side" means other
 *   people once the speaker has changed sides.
 */

/** The key for a line that was stored without its recipients. It is never on offer. */
const UNKNOWN = "unknown";
const CHOOSE = "Choose who hears this first. Those you chose before are not on offer.";
const ONLY_ROLL =
  "That looks like a command, so it was not sent. The only command is /roll, as in /roll 2d6+1. To whisper, choose who hears from the list.";
const COMMAND = /^(?:[/\u2044\u2215]|\\\s*\p{L})/u;
/** Other programs' whispers, and ours with the slash mistyped. */
const WHISPER = /^(?:[!?.#;](?:w|whisper|msg|pm|tell|gm)|w\/)\s/i;
const ROLL = /^\/r(?:oll)?\s+(.+)$/i;

/** Sends the seat's chat, dice and pings to the chosen recipients. */
export class Chat {
  /** @param {Store} store @param {Connection} connection */
  constructor(store, connection) {
    this.store = store;
    this.connection = connection;
  }

  /** Show the line and the recipients that the seat at the screen left. */
  restore() {
    const prefix = this.#storagePrefix(this.connection.seat);
    const chat = sessionStore.get(`${prefix}/chat`) ?? "";
    const recipientKey = sessionStore.get(`${prefix}/hearers`) ?? (chat ? UNKNOWN : null);
    this.store.setUi({ chat, recipientKey });
  }

  /** Return the recipients on offer, and the chosen ones if they are among them. */
  recipients() {
    const { view, you, ui } = this.store.state;
    // A GM who acts for a seat still speaks as the GM.
    const offered =
      view && you ? availableRecipients(view, view.seats[this.connection.seat] ?? you) : [];
    const isOpen = ui.recipientKey === null || offered.length === 1;
    const chosen = isOpen
      ? offered[0]
      : offered.find(({ recipientKey }) => recipientKey === ui.recipientKey);
    return { offered, chosen };
  }

  /** Choose the recipients by their key. @param {string} recipientKey */
  choose(recipientKey) {
    this.#save(this.connection.seat, this.store.state.ui.chat, recipientKey);
  }

  /** Store the text, with the recipients that are on show. @param {string} chat */
  setText(chat) {
    const key = this.recipients().chosen?.recipientKey ?? this.store.state.ui.recipientKey;
    this.#save(this.connection.seat, chat, key);
  }

  /** Send the line as talk or as a roll. A refused line is put back. */
  async submit() {
    const line = this.store.state.ui.chat;
    if (!line.trim()) return;

    const plain = line
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .trim();
    const dice = plain.match(ROLL)?.[1];
    if (!dice && (COMMAND.test(plain) || WHISPER.test(plain))) return this.#showError(ONLY_ROLL);
    const recipients = this.#requireRecipients();
    if (!recipients) return;

    const { seat } = this.connection;
    this.setText("");
    const command = dice ? { do: "roll", dice } : { do: "say", text: line };
    const error = await this.#send(command, recipients);
    if (!error) return;
    const isHere = seat === this.connection.seat;
    const next = isHere
      ? this.store.state.ui.chat
      : sessionStore.get(`${this.#storagePrefix(seat)}/chat`);
    if (!next) this.#save(seat, line, recipients.recipientKey);
    else if (isHere) this.#showError(`“${line}” was not sent. ${error}`);
  }

  /** Roll dice for the chosen recipients. @param {string} dice */
  roll(dice) {
    const recipients = this.#requireRecipients();
    if (recipients) this.#send({ do: "roll", dice }, recipients);
  }

  /** Ping a place on the chart for the chosen recipients. @param {number} x @param {number} y */
  ping(x, y) {
    const recipients = this.#requireRecipients();
    if (recipients) this.connection.sendPing(x, y, recipients.to);
  }

  /** Return the chosen recipients, or ask for a choice if there are none. */
  #requireRecipients() {
    const { chosen } = this.recipients();
    if (!chosen) this.#showError(CHOOSE);
    return chosen;
  }

  /** Send a command, and return the error if it is refused.
   * @param {Command} command @param {Recipients} recipients */
  async #send(command, { to }) {
    const answer = await this.connection.command({ ...command, to });
    this.store.setUi({ notice: answer.ok ? null : answer });
    return answer.error;
  }

  /** @param {string} error */
  #showError(error) {
    this.store.setUi({ notice: { error } });
  }

  /** @param {number} seat @param {string} chat @param {string | null} recipientKey */
  #save(seat, chat, recipientKey) {
    sessionStore.trySet(`${this.#storagePrefix(seat)}/hearers`, recipientKey);
    sessionStore.trySet(`${this.#storagePrefix(seat)}/chat`, chat);
    if (seat === this.connection.seat) this.store.setUi({ chat, recipientKey });
  }

  /** @param {number} seat */
  #storagePrefix(seat) {
    return `${this.connection.table}/${seat}`;
  }
}

/** Return those whom a speaker may address, the usual ones first.
 * @param {View} view @param {Pick<You, "seat" | "role"> & {side?: string | null}} speaker
 * @returns {Recipients[]} */
function availableRecipients(view, { seat, role, side }) {
  const isGm = role === "gm";
  const ours = {
    to: "side",
    recipientKey: `ours:${side ?? (isGm ? "gm" : "spectators")}`,
    label: side ? "My side" : isGm ? "Only me" : "Spectators",
  };
  if (role === "spectator" && !view.spectators.heard) return [ours];

  /** @param {string} to @param {string} label */
  const named = (to, label) => ({ to, recipientKey: to, label });
  if (!isGm) return [named("all", "Everyone"), ours];
  return [
    named("all", "Everyone"),
    ours,
    ...view.sides.filter(({ id }) => id !== side).map(({ id, name }) => named(id, name)),
    named("spectators", "Spectators"),
    ...Object.values(view.seats)
      .filter((other) => other.seat !== seat)
      .map((other) => named(`seat:${other.seat}`, `${other.name} only`)),
  ];
}
