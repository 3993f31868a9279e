/**
 * The only script that talks to the server. It reconnects, and resends what was unanswered.
 * A command is sent only when all before it have been answered, so none can overtake another.
 */

/** @import {Unanswered} from "./outbox.js" */
/** @import {Answer, Command, Ui} from "./types.js" */
import { guardUntil } from "../click-guard.js";
import { Outbox } from "./outbox.js";

const PING_MS = 5000;
const WAKING_MS = 1500;
const RETRY_MS = 1500;
const LONGEST_WAIT_MS = 4000;
const UPDATES_PER_SEEN = 8;
const REFUSED = 4401;
const MOST_BYTES = 64 * 1024;
const TOO_LARGE = { ok: false, error: "That is too large to send: a command has at most 64 KB." };
const REFUSED_ELSEWHERE = {
  ok: false,
  error: "Another tab sent that command too, and it was refused there.",
};
const OTHERS_REFUSED = {
  ok: false,
  error: "A command from another player at this screen was refused.",
};

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, (answer: Answer) => void>} */
  #waiting = new Map();
  #outbox;
  /** The command that has been sent, or is waiting to be sent again. @type {Unanswered | undefined} */
  #inFlight;
  /** Carries a command of a seat that has left the screen. @type {WebSocket | null} */
  #errand = null;
  #ready = false;
  #heard = true;
  #failures = 0;
  #unseen = 0;
  #retry = 0;
  #resending = 0;
  #pulse = 0;
  #isRefused = false;

  /**
   * @param {string} table @param {number} seat
   * @param {{frame: (frame: any) => void, status: (status: Ui["link"]) => void,
   *   sightRefused: () => void}} on
   */
  constructor(table, seat, on) {
    this.table = table;
    this.seat = seat;
    /** @type {string | null} */
    this.lookingThrough = null;
    /** @type {number | null} */
    this.actingFor = null;
    /** A big screen's. @type {string | undefined} */
    this.invite = undefined;
    this.on = on;
    this.#outbox = new Outbox(table);

    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  connect() {
    this.#hangUp();
    const hello = { seat: this.seat, as: this.lookingThrough, invite: this.invite };
    this.#socket = this.#openSocket(hello);
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = (event) => this.#lost(event.code);
    this.#heard = true;
    this.#pulse = setTimeout(() => this.#checkPulse(), PING_MS);
  }

  /** @param {number} seat @param {string | null} lookingThrough @param {number | null} [actingFor] */
  become(seat, lookingThrough, actingFor = null) {
    this.actingFor = actingFor;
    this.seat = seat;
    this.lookingThrough = lookingThrough;
    this.connect();
  }

  /** Settles when the server has answered, however long that takes.
   * @param {Command} command @returns {Promise<Answer>} */
  async command(command) {
    const message = { ...command, ...this.#behalf, type: "command", id: newId() };
    // The server would not read as far as its id, and so it would be resent for ever.
    if (new Blob([encoded(message)]).size > MOST_BYTES) return TOO_LARGE;

    this.#outbox.add({ seat: this.seat, message });
    this.#sendNext();
    const answer = this.#answerTo(message.id);
    guardUntil(answer);
    return answer;
  }

  /** It is not resent: a new link brings a new state, and so a new preview. @param {Command} command */
  preview(command) {
    const id = newId();
    if (this.#ready) this.#write({ ...command, ...this.#behalf, type: "preview", id });
    return this.#answerTo(id);
  }

  /** @param {number} x @param {number} y @param {string} to */
  point(x, y, to) {
    if (this.#ready) this.#write({ type: "point", x, y, to });
  }

  /** @param {string} path @param {Record<string, string>} [query] */
  async get(path, query = {}) {
    const search = new URLSearchParams({ ...query, seat: String(this.seat) });
    if (this.lookingThrough) search.set("as", this.lookingThrough);

    const response = await fetch(`/api/tables/${this.table}/${path}?${search}`);
    const body = await response.json();
    if (!response.ok) throw new Error(body.error, { cause: response.status });
    return body;
  }

  async scenarios() {
    return (await (await fetch("/api/scenarios")).json()).scenarios;
  }

  /** @param {object} hello */
  #openSocket(hello) {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/ws/tables/${this.table}`);
    socket.onopen = () => socket.send(encoded({ type: "hello", ...hello }));
    return socket;
  }

  get #behalf() {
    return this.actingFor === null ? {} : { for_seat: this.actingFor };
  }

  /** @param {string} id @returns {Promise<Answer>} */
  #answerTo(id) {
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** @param {any} frame */
  #receive(frame) {
    this.#heard = true;
    if (frame.type === "state" && !this.#ready) this.#opened();
    if (frame.type === "update" && ++this.#unseen % UPDATES_PER_SEEN === 0) {
      this.#write({ type: "seen", rev: frame.rev });
    }
    if (frame.type !== "result" || !this.#settle(frame)) this.on.frame(frame);
  }

  #opened() {
    this.#ready = true;
    this.#failures = 0;
    this.on.status("open");
    this.#sendNext();
  }

  /** Send the oldest unanswered command, unless one is on its way. */
  #sendNext() {
    if (!this.#ready || this.#inFlight) return;
    const next = this.#outbox.oldest;
    this.#inFlight = next;
    if (!next) return;

    const { id } = next.message;
    if (this.#outbox.wasRefused(id)) this.#settle({ id, ...REFUSED_ELSEWHERE });
    else if (next.seat === this.seat) this.#write(next.message);
    else this.#sendForAnother(next);
  }

  /** Send a command of a seat that has passed the screen on, over a socket of that seat's.
   * Why it is refused may be that seat's secret, so the reason is not shown.
   * @param {Unanswered} unanswered */
  #sendForAnother({ seat, message }) {
    const { id } = message;
    const finish = (/** @type {Answer} */ { ok, retry }) => {
      this.#errand = closed(this.#errand);
      const result = { type: "result", id, retry, ...(ok ? { ok } : OTHERS_REFUSED) };
      if (!this.#settle(result) && !retry) this.on.frame(result);
    };
    const errand = this.#openSocket({ seat });
    errand.onmessage = (event) => {
      const frame = JSON.parse(event.data);
      if (frame.type === "state") errand.send(encoded(message));
      if (frame.type === "result" && frame.id === id) finish(frame);
    };
    errand.onclose = ({ code }) => finish({ ok: false, retry: code !== REFUSED });
    this.#errand = errand;
  }

  /** Pass a result to whoever is waiting for it, and return whether anyone was.
   * @param {Answer} result */
  #settle(result) {
    if (this.#inFlight && result.id === this.#inFlight.message.id) {
      if (result.retry) {
        this.#resending = setTimeout(() => this.#moveOn(), RETRY_MS);
        return false;
      }
      this.#outbox.remove(result.id, result.ok);
      this.#moveOn();
    }
    this.#waiting.get(result.id)?.(result);
    return this.#waiting.delete(result.id);
  }

  #moveOn() {
    this.#inFlight = undefined;
    this.#sendNext();
  }

  /** A link can die without closing, as when a phone changes network. */
  #checkPulse() {
    if (this.#heard) this.#ping(PING_MS);
    else this.#lost(0);
  }

  /** @param {number} patience */
  #ping(patience) {
    clearTimeout(this.#pulse);
    this.#heard = false;
    this.#write({ type: "ping" });
    this.#pulse = setTimeout(() => this.#checkPulse(), patience);
  }

  /** After a sleep the link is probably dead, and someone is looking at the screen. */
  #wake() {
    if (this.#ready) this.#ping(WAKING_MS);
    else if (!this.#isRefused) this.connect();
  }

  /** @param {number} code */
  #lost(code) {
    this.#hangUp();
    if (code === REFUSED && this.lookingThrough) return this.on.sightRefused();

    this.#isRefused = code === REFUSED;
    this.on.status(this.#isRefused ? "refused" : "lost");
    if (this.#isRefused) return;

    const wait = Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  #hangUp() {
    for (const timer of [this.#retry, this.#resending, this.#pulse]) clearTimeout(timer);
    this.#socket = closed(this.#socket);
    this.#errand = closed(this.#errand);
    this.#inFlight = undefined;
    this.#ready = false;
  }

  /** @param {object} message */
  #write(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(encoded(message));
  }
}

/** Close a socket without hearing any more from it. @param {WebSocket | null} socket */
function closed(socket) {
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  return null;
}

/** Return a message as JSON. Half of a character is replaced, since the server could not read the
 * message even as far as its id, and every later command would wait for the answer.
 * @param {object} message */
function encoded(message) {
  return JSON.stringify(message, (_, value) =>
    typeof value === "string" ? value.toWellFormed() : value,
  );
}

/** How far this device's clock is behind the server's. @type {number | undefined} */
let behind;

/** The server is asked the time when it is first wanted. */
export function serverTime() {
  if (behind === undefined) {
    behind = 0;
    fetch("/healthz").then(
      ({ headers }) => (behind = Date.parse(headers.get("Date") ?? "") - Date.now() || 0),
      () => null,
    );
  }
  return Date.now() + behind;
}

/** `crypto.randomUUID` is missing on plain HTTP, which is how a LAN is served. */
function newId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
}
