// Two ships, with simultaneous sealed orders. Players 0 and 1 sail them, and player 2 is a GM.
// It never ends: a ship that is shot to pieces is made whole.

/**
 * @typedef {{ turn: number, ahead: number, aim: "hull" | "rigging" }} Order
 * @typedef {{ q: number, r: number, heading: number, hull: number, rigging: number }} Ship
 * @typedef {{ name: string, hex: number[], note: string }} Mark
 * @typedef {{ order: Order | null, chart: Mark[] }} Secrets
 * @typedef {{ step: number, ships: Ship[], sealed: boolean[], chart: Mark[] }} Sea
 * @typedef {{ sea: Sea, secrets: Secrets[], notes: Mark[] }} State
 * @typedef {{ gm: number, player: number, spectator: number }} Sizes Of each view, in bytes.
 * @typedef {{ D6: () => number }} Dice
 */

const GM = "2";
const WHOLE = 20;
const SEA_WIDTH = 40;
const INVALID_MOVE = "INVALID_MOVE";
const HEADINGS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
];

/**
 * Adds marks to a chart until the view that holds it is of the size that is wanted.
 * @param {Mark[]} chart
 * @param {Partial<State>} view
 * @param {number} bytes
 */
function fill(chart, view, bytes) {
  let size = JSON.stringify(view).length;
  while (size < bytes) {
    const number = chart.length;
    const mark = {
      name: `Sounding ${number}`,
      hex: [number % SEA_WIDTH, number % 7],
      note: "Sand and broken shell, shoaling to the north.",
    };
    chart.push(mark);
    size += JSON.stringify(mark).length + 1;
  }
}

/**
 * @param {unknown} _
 * @param {Sizes} sizes
 * @returns {State}
 */
function setup(_, sizes) {
  const ships = [0, 10].map((q) => ({ q, r: 0, heading: 0, hull: WHOLE, rigging: WHOLE }));
  /** @type {State} */
  const G = {
    sea: { step: 1, ships, sealed: [false, false], chart: [] },
    secrets: ships.map(() => ({ order: null, chart: [] })),
    notes: [],
  };

  fill(G.sea.chart, playerView({ G, playerID: null }), sizes.spectator);
  for (const [player, secrets] of G.secrets.entries()) {
    fill(secrets.chart, playerView({ G, playerID: String(player) }), sizes.player);
  }
  fill(G.notes, G, sizes.gm);
  return G;
}

/**
 * @param {{ G: State, playerID: string | null }} context
 * @returns {Partial<State>}
 */
function playerView({ G, playerID }) {
  if (playerID === GM) return G;
  return playerID ? { sea: G.sea, secrets: [G.secrets[Number(playerID)]] } : { sea: G.sea };
}

/**
 * @param {{ G: State, playerID: string, random: Dice }} context
 * @param {Order} order
 */
function seal({ G, playerID, random }, order) {
  if (playerID === GM || !isLegal(order)) return INVALID_MOVE;

  G.secrets[Number(playerID)].order = order;
  G.sea.sealed[Number(playerID)] = true;
  if (G.sea.sealed.every(Boolean)) resolve(G, random);
  return undefined;
}

/** @param {Order} order */
function isLegal({ turn, ahead, aim }) {
  return [0, 1, 5].includes(turn) && [0, 1, 2].includes(ahead) && ["hull", "rigging"].includes(aim);
}

/**
 * @param {State} G
 * @param {Dice} dice
 */
function resolve({ sea, secrets }, dice) {
  for (const [player, own] of secrets.entries()) {
    const order = /** @type {Order} */ (own.order);
    const enemy = sea.ships[1 - player];

    sail(sea.ships[player], order);
    enemy[order.aim] = Math.max(0, enemy[order.aim] - dice.D6()) || WHOLE;
    own.order = null;
  }
  sea.sealed = [false, false];
  sea.step += 1;
}

/**
 * @param {Ship} ship
 * @param {Order} order
 */
function sail(ship, { turn, ahead }) {
  ship.heading = (ship.heading + turn) % HEADINGS.length;
  const [q, r] = HEADINGS[ship.heading];
  ship.q += q * ahead;
  ship.r += r * ahead;
}

export const duel = {
  name: "duel",
  setup,
  playerView,
  turn: { activePlayers: { all: null } },
  moves: { seal: { move: seal, client: false, redact: true, ignoreStaleStateID: true } },
  disableUndo: true,
  // It would work out a patch afresh for every socket, which is slower than sending the state.
  deltaState: false,
};
