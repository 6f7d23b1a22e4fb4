/**
 * What the user has chosen to print. It is one value, which the site's front page and the Print screen both
 * show and change. The browser keeps it, and every tab follows it.
 *
 * It holds only what was chosen, as text, so all else follows the defaults. Its keys are:
 * - `SHARED`: options that go with the user from one product to the next.
 * - "PRODUCT.NAME": any other option of a product.
 * - "product" and "game"; "players", of the whole party; "columns", which of a pasted table hold the names.
 * - "subject", "rules", and the document that each was chosen for. See `subject.js`.
 * - "boxed": whether the front page's pad is for the published rules.
 */

import { keep, recall, watch } from "./storage.js";

/** @typedef {Record<string, string | undefined>} Texts */

const KEY = "2/order";
const SHARED = ["edition", "paper", "theme", "language", "large_print", "names"];

/**
 * Where a product's option is kept. A pad's own `players` are those at one table, and not the whole party.
 * @param {string} product
 * @param {string} name
 */
export const keyOf = (product, name) =>
  SHARED.includes(name) || (name === "players" && product === "kit") ? name : `${product}.${name}`;

/** @returns {Texts} The choices that earlier releases kept, some of them under other keys. */
function releasedOrder() {
  /** @type {Texts} */
  const { backs, style, sheets, count, seed, "kit.edition": edition, ...same } = recall("1/printing") ?? {};
  const pad = { "pad.style": style, "pad.sheets": sheets };
  return { ...same, edition, "kit.backs": backs, ...pad, "puzzles.count": count, "puzzles.seed": seed };
}

/** Fires "change" whenever it does, in this tab or in another. */
class Order extends EventTarget {
  /** @type {Texts} */
  values = recall(KEY) ?? releasedOrder();
  /** False once the browser has failed to keep it, since what it has is then out of date. */
  #isKept = true;

  constructor() {
    super();
    watch(KEY, () => this.#become(this.#latest()));
  }

  /** @param {Texts} changes  A key with no value goes back to its default. */
  choose(changes) {
    const values = { ...this.#latest(), ...changes };
    this.#isKept = keep(KEY, values);
    this.#become(values);
  }

  /** @param {string} names  A choice of columns lasts for as long as the list has the same first line. */
  chooseNames(names) {
    const [before, after] = [this.values.names ?? "", names].map((text) => text.trim().split("\n")[0]);
    this.choose({ names, ...(before !== after && { columns: undefined }) });
  }

  /** @returns {Texts} */
  #latest() {
    return (this.#isKept && recall(KEY)) || this.values;
  }

  /** @param {Texts} values */
  #become(values) {
    const isNew = JSON.stringify(values) !== JSON.stringify(this.values);
    this.values = values;
    if (isNew) this.dispatchEvent(new Event("change"));
  }
}

export const order = new Order();
