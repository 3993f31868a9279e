/** Runs the modules that the server sends in bundles, each once. See `seaboard/assets/bundles.py`. */

/** @typedef {(ownImport: Function) => Promise<object>} Wrapped */

const FOLDER = new URL(".", import.meta.url).href;

/** Every module that has arrived, by its path under `js/`. @type {Map<string, Wrapped>} */
const arrived = new Map();
/** The exports of each module that has begun to run. @type {Map<string, Promise<object>>} */
const begun = new Map();
/** The scripts whose bundles have arrived, which no later bundle need repeat. @type {Set<string>} */
const held = new Set();

/** Take in a bundle's modules, and run the last of the scripts that it was fetched for.
 * @param {string[]} scripts @param {Record<string, Wrapped>} modules */
export function start(scripts, modules) {
  for (const [path, wrapped] of Object.entries(modules)) arrived.set(path, wrapped);
  for (const script of scripts) held.add(script);
  return load(scripts[scripts.length - 1]);
}

/** Return a module's exports, after fetching and running it if need be.
 * @param {string} path @returns {Promise<object>} */
async function load(path) {
  if (!arrived.has(path)) await import(`${FOLDER}../bundle/${[...held].sort()}~${path}`);
  if (!begun.has(path)) begun.set(path, run(path));
  return /** @type {Promise<object>} */ (begun.get(path));
}

/** @param {string} path */
function run(path) {
  const url = FOLDER + path;
  const ownImport = (/** @type {string} */ relative) =>
    load(new URL(relative, url).href.slice(FOLDER.length));
  return /** @type {Wrapped} */ (arrived.get(path))(Object.assign(ownImport, { meta: { url } }));
}
