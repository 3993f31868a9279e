/**
 * Apply a JSON Merge Patch (RFC 7396). What it does not touch is shared with the original.
 * @param {any} target @param {any} patch @returns {any}
 */
export function merged(target, patch) {
  if (!isObject(patch)) return patch;

  const result = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else result[key] = merged(result[key], value);
  }
  return result;
}

/** @param {unknown} value */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
