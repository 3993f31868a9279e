/**
 * The only script that talks to the server. It reconnects, and resends what was unanswered.
 * A command is sent only when all before it have been answered, so none can overtake another.
 */

/** @import {Answer, Command, Frame, Ui} from "../types.js" */
/** @import {PendingCommand} from "./outbox.js" */
import { guardUntil } from "../../lib/click-guard.js";
import { Outbox } from "./outbox.js";
import { Pieces } from "./pieces.js";

const HEARTBEAT_MS = 5000;
const WAKING_MS = 1500;
const RETRY_MS = 1500;
const LONGEST_WAIT_MS = 4000;
const UPDATES_PER_SEEN = 8;
const REFUSED = 4401;
const MAX_COMMAND_BYTES = 64 * 1024;
const TOO_LARGE = { ok: false, error: "That is too large to send: a command has at most 64 KB." };
const REFUSED_ELSEWHERE = {
  ok: false,
  error: "Another tab sent that command too, and it was refused there.",
};
const OTHERS_REFUSED = {
  ok: false,
  error: "A command from another player at this screen was refused.",
};

/** One seat's socket to the table, and its HTTP requests. */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, (answer: Answer) => void>} */
  #waiting = new Map();
  #outbox;
  /** The command that has been sent, or is waiting to be sent again.
   * @type {PendingCommand | undefined} */
  #inFlight;
  /** Carries a command of a seat that has left the screen. @type {WebSocket | null} */
  #otherSeatSocket = null;
  #pieces = new Pieces();
  #ready = false;
  #isAlive = true;
  #failures = 0;
  #updateCount = 0;
  #reconnectTimer = 0;
  #resendTimer = 0;
  #heartbeatTimer = 0;
  #isRefused = false;

  /**
   * @param {string} table @param {number} seat
   * @param {{frame: (frame: Frame) => void, status: (status: Ui["connection"]) => void,
   *   viewRefused: () => void}} on
   */
  constructor(table, seat, on) {
    this.table = table;
    this.seat = seat;
    /** @type {string | null} */
    this.viewingAs = null;
    /** @type {number | null} */
    this.actingFor = null;
    /** The invite that a big screen signs in with. @type {string | undefined} */
    this.invite = undefined;
    this.handlers = on;
    this.#outbox = new Outbox(table);

    addEventListener("online", () => this.#onWake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#onWake());
  }

  /** Open a new socket, after closing any old one. */
  connect() {
    this.#disconnect();
    const hello = { seat: this.seat, as: this.viewingAs, invite: this.invite };
    this.#socket = this.#openSocket(hello);
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = (event) => this.#onClose(event.code);
    this.#isAlive = true;
    this.#heartbeatTimer = setTimeout(() => this.#checkHeartbeat(), HEARTBEAT_MS);
  }

  /** Connect again as another seat, or with another audience's view.
   * @param {number} seat @param {string | null} viewingAs @param {number | null} [actingFor] */
  switchSeat(seat, viewingAs, actingFor = null) {
    this.actingFor = actingFor;
    this.seat = seat;
    this.viewingAs = viewingAs;
    this.connect();
  }

  /** Queue a command, and resolve with the server's answer, however long that takes.
   * @param {Command} command @returns {Promise<Answer>} */
  async command(command) {
    const message = { ...command, ...this.#forSeatField, type: "command", id: newId() };
    // The server would not read as far as its id, and so it would be resent for ever.
    if (new Blob([encode(message)]).size > MAX_COMMAND_BYTES) return TOO_LARGE;

    this.#outbox.add({ seat: this.seat, message });
    this.#sendNext();
    const answer = this.#answerTo(message.id);
    guardUntil(answer);
    return answer;
  }

  /** Ask what a command would do. It is not resent, since a new connection brings a new state and
   * so a new preview.
   * @param {Command} command */
  preview(command) {
    const id = newId();
    if (this.#ready) this.#write({ ...command, ...this.#forSeatField, type: "preview", id });
    return this.#answerTo(id);
  }

  /** Ping a place on the chart, unless the connection is down.
   * @param {number} x @param {number} y @param {string} to */
  sendPing(x, y, to) {
    if (this.#ready) this.#write({ type: "point", x, y, to });
  }

  /** Fetch one of the table's endpoints as this seat. An error's `cause` is the HTTP status.
   * @param {string} path @param {Record<string, string>} [query] */
  async get(path, query = {}) {
    const search = new URLSearchParams({ ...query, seat: String(this.seat) });
    if (this.viewingAs) search.set("as", this.viewingAs);

    const response = await fetch(`/api/tables/${this.table}/${path}?${search}`);
    const body = await response.json();
    if (!response.ok) throw new Error(body.error, { cause: response.status });
    return body;
  }

  /** Fetch the list of shipped scenarios. */
  async scenarios() {
    return (await (await fetch("/api/scenarios")).json()).scenarios;
  }

  /** @param {object} hello */
  #openSocket(hello) {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/ws/tables/${this.table}`);
    socket.onopen = () => socket.send(encode({ type: "hello", ...hello }));
    return socket;
  }

  get #forSeatField() {
    return this.actingFor === null ? {} : { for_seat: this.actingFor };
  }

  /** @param {string} id @returns {Promise<Answer>} */
  #answerTo(id) {
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** @param {Frame} piece */
  #receive(piece) {
    this.#isAlive = true;
    const frame = this.#pieces.add(piece);
    if (!frame) return;

    if (frame.type === "state" && !this.#ready) this.#onOpen();
    if (frame.type === "update" && ++this.#updateCount % UPDATES_PER_SEEN === 0) {
      this.#write({ type: "seen", rev: frame.rev });
    }
    if (frame.type !== "result" || !this.#resolve(frame)) this.handlers.frame(frame);
  }

  #onOpen() {
    this.#ready = true;
    this.#failures = 0;
    this.handlers.status("open");
    this.#sendNext();
  }

  /** Send the oldest unanswered command, unless one is on its way. */
  #sendNext() {
    if (!this.#ready || this.#inFlight) return;
    const next = this.#outbox.oldest;
    this.#inFlight = next;
    if (!next) return;

    const { id } = next.message;
    if (this.#outbox.wasRefused(id)) this.#resolve({ id, ...REFUSED_ELSEWHERE });
    else if (next.seat === this.seat) this.#write(next.message);
    else this.#sendForAnother(next);
  }

  /** Send a command of a seat that has passed the screen on, over a socket of that seat's.
   * Why it is refused may be that seat's secret, so the reason is not shown.
   * @param {PendingCommand} unanswered */
  #sendForAnother({ seat, message }) {
    const { id } = message;
    const finish = (/** @type {Answer} */ { ok, retry }) => {
      this.#otherSeatSocket = closeSocket(this.#otherSeatSocket);
      /** @type {Frame & Answer} */
      const result = { type: "result", id, retry, ...(ok ? { ok } : OTHERS_REFUSED) };
      if (!this.#resolve(result) && !retry) this.handlers.frame(result);
    };
    const socket = this.#openSocket({ seat });
    socket.onmessage = (event) => {
      const frame = JSON.parse(event.data);
      if (frame.type === "state") socket.send(encode(message));
      if (frame.type === "result" && frame.id === id) finish(frame);
    };
    socket.onclose = ({ code }) => finish({ ok: false, retry: code !== REFUSED });
    this.#otherSeatSocket = socket;
  }

  /** Pass a result to whoever is waiting for it, and return whether anyone was.
   * @param {Answer} result */
  #resolve(result) {
    if (this.#inFlight && result.id === this.#inFlight.message.id) {
      if (result.retry) {
        this.#resendTimer = setTimeout(() => this.#advanceQueue(), RETRY_MS);
        return false;
      }
      this.#outbox.remove(result.id, result.ok);
      this.#advanceQueue();
    }
    this.#waiting.get(result.id)?.(result);
    return this.#waiting.delete(result.id);
  }

  #advanceQueue() {
    this.#inFlight = undefined;
    this.#sendNext();
  }

  /** Reconnect if the last heartbeat had no answer. A socket can die without closing, as when a
   * phone changes network. */
  #checkHeartbeat() {
    if (this.#isAlive) this.#sendHeartbeat(HEARTBEAT_MS);
    else this.#onClose(0);
  }

  /** @param {number} timeoutMs */
  #sendHeartbeat(timeoutMs) {
    clearTimeout(this.#heartbeatTimer);
    this.#isAlive = false;
    this.#write({ type: "ping" });
    this.#heartbeatTimer = setTimeout(() => this.#checkHeartbeat(), timeoutMs);
  }

  /** Check the connection at once. After a sleep it is probably dead, and someone is looking. */
  #onWake() {
    if (this.#ready) this.#sendHeartbeat(WAKING_MS);
    else if (!this.#isRefused) this.connect();
  }

  /** @param {number} code */
  #onClose(code) {
    this.#disconnect();
    if (code === REFUSED && this.viewingAs) return this.handlers.viewRefused();

    this.#isRefused = code === REFUSED;
    this.handlers.status(this.#isRefused ? "refused" : "lost");
    if (this.#isRefused) return;

    const wait = Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.#failures++);
    this.#reconnectTimer = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  #disconnect() {
    for (const timer of [this.#reconnectTimer, this.#resendTimer, this.#heartbeatTimer])
      clearTimeout(timer);
    this.#socket = closeSocket(this.#socket);
    this.#otherSeatSocket = closeSocket(this.#otherSeatSocket);
    this.#inFlight = undefined;
    this.#pieces = new Pieces();
    this.#ready = false;
  }

  /** @param {object} message */
  #write(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(encode(message));
  }
}

/** Close a socket without calling its handlers again, and return null.
 * @param {WebSocket | null} socket */
function closeSocket(socket) {
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  return null;
}

/** Return a message as JSON. Half of a character is replaced, since the server could not read the
 * message even as far as its id, and every later command would wait for the answer.
 * @param {object} message */
function encode(message) {
  return JSON.stringify(message, (_, value) =>
    typeof value === "string" ? value.toWellFormed() : value,
  );
}

/** How far this device's clock is behind the server's. @type {number | undefined} */
let clockOffset;

/** Return the time by the server's clock. The first call asks the server, and uses this device's
 * clock meanwhile. */
export function serverTime() {
  if (clockOffset === undefined) {
    clockOffset = 0;
    fetch("/healthz").then(
      ({ headers }) => (clockOffset = Date.parse(headers.get("Date") ?? "") - Date.now() || 0),
      () => null,
    );
  }
  return Date.now() + clockOffset;
}

/** Return a random id. `crypto.randomUUID` is missing on plain HTTP, which is how a LAN is
 * served. */
function newId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
}
