/** The browser's storage, which may be full or switched off. */

/**
 * @template T
 * @param {string} key
 * @returns {T | null}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`fitspress/1/${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it was kept.
 */
export function keep(key, value) {
  try {
    localStorage.setItem(`fitspress/1/${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * Calls `listener` when another tab keeps something under `key`, and when this one may have missed that.
 * @param {string} key
 * @param {() => void} listener
 */
export function watch(key, listener) {
  addEventListener("storage", (event) => event.key === `fitspress/1/${key}` && listener());
  addEventListener("pageshow", listener);
  addEventListener("focus", listener);
}
