/** Runs the modules that the server sends in bundles, each once. See
 * `seaboard/assets/bundles.py`. */

/** @typedef {(ownImport: Function) => Promise<object>} WrappedModule */

const FOLDER = new URL(".", import.meta.url).href;

/** Every module that has been fetched, by its path under `js/`.
 * @type {Map<string, WrappedModule>} */
const definitions = new Map();
/** The exports of each module that has begun to run. @type {Map<string, Promise<object>>} */
const instances = new Map();
/** The scripts whose bundles have been fetched, which no later bundle need repeat.
 * @type {Set<string>} */
const fetchedScripts = new Set();

/** Register a bundle's modules, and run the last of the scripts that it was fetched for.
 * @param {string[]} scripts @param {Record<string, WrappedModule>} modules */
export function start(scripts, modules) {
  for (const [path, wrapped] of Object.entries(modules)) definitions.set(path, wrapped);
  for (const script of scripts) fetchedScripts.add(script);
  return load(scripts[scripts.length - 1]);
}

/** Return a module's exports, after fetching and running it if need be.
 * @param {string} path @returns {Promise<object>} */
async function load(path) {
  if (!definitions.has(path))
    await import(`${FOLDER}../bundle/${[...fetchedScripts].sort()}~${path}`);
  if (!instances.has(path)) instances.set(path, run(path));
  return /** @type {Promise<object>} */ (instances.get(path));
}

/** @param {string} path */
function run(path) {
  const url = FOLDER + path;
  const ownImport = (/** @type {string} */ relative) =>
    load(new URL(relative, url).href.slice(FOLDER.length));
  return /** @type {WrappedModule} */ (definitions.get(path))(
    Object.assign(ownImport, { meta: { url } }),
  );
}
