/**
 * The browser's storage. A name starts with the number of its format.
 * What does not fit, or all if storage is switched off, is held in memory for this visit.
 */

const PREFIX = "fitspress/";

/** @type {Map<string, string>} */
const unkept = new Map();
addEventListener("storage", ({ key }) => key && unkept.delete(key.slice(PREFIX.length)));

/**
 * @template T
 * @param {() => T} use
 * @returns {T | undefined} Nothing if the browser refused.
 */
function tried(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @returns {string} The JSON that is kept under it, or an empty text.
 */
export const recallText = (name) =>
  unkept.get(name) ?? tried(() => localStorage.getItem(PREFIX + name)) ?? "";

/**
 * @template T
 * @param {string} name
 * @returns {T | null}
 */
export const recall = (name) => tried(() => JSON.parse(recallText(name) || "null")) ?? null;

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} Whether it will outlast a reload.
 */
export function keep(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + name, text);
    unkept.delete(name);
    return true;
  } catch {
    unkept.set(name, text);
    return false;
  }
}

/** @param {string} name */
export const isKept = (name) => !unkept.has(name);

/** @param {string} name */
export function forget(name) {
  unkept.delete(name);
  tried(() => localStorage.removeItem(PREFIX + name));
}

/**
 * @param {string} start
 * @returns {string[]} The rest of each name that starts so, in order.
 */
export function namesAfter(start) {
  const kept = (tried(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX + start));
  const names = new Set([...kept.map((key) => key.slice(PREFIX.length)), ...unkept.keys()]);
  return [...names].flatMap((name) => (name.startsWith(start) ? [name.slice(start.length)] : [])).sort();
}

/**
 * Calls `listener` when another tab changes a name that starts with `start`, and when this one may have
 * missed that.
 * @param {string} start
 * @param {() => void} listener
 */
export function watch(start, listener) {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX + start)) && listener());
  addEventListener("pageshow", listener);
  addEventListener("focus", listener);
}

/** What only this tab needs to know after a reload. */
export const ofTab = {
  /** @param {string} name */
  recall: (name) => tried(() => sessionStorage.getItem(PREFIX + name)) ?? "",
  /** @type {(name: string, text: string) => void} */
  keep: (name, text) => tried(() => sessionStorage.setItem(PREFIX + name, text)),
};
