/**
 * A document's history. It only grows: a change after Undo drops nothing, so every version can be reached
 * again until it is too old.
 *
 * Each step belongs to a part: the text, or the round on one board. Each part has its own place in the
 * history, so that Undo takes back only what is on the screen. A step is stored under a name of its own, so a
 * change costs the same however many came before it, and two tabs cannot write over each other's steps.
 */

import { forget, isKept, keep, namesAfter, recall, recallText } from "./storage.js";

const MOST_STEPS = 200; // of each part
const STEPS = "3/step/";
export const PLACES = "3/places/";
const SPARE_ROOM = 200_000; // characters that are freed beyond those that are needed

/** @typedef {{id: string, value: any}} Step  Ids sort by time. */

export class History {
  #id;
  /** @type {Map<string, string[]>} The ids of each part's steps, oldest first. */
  #parts = new Map();
  /** @type {Record<string, string>} The id of each part's present step. */
  #places = {};
  /** @type {string | undefined} The places as they were last read or written. */
  #seen;
  /** @type {Map<string, Step>} */
  #read = new Map();

  /** @param {string} id  Of its document. */
  constructor(id) {
    this.#id = id;
    this.catchUp();
  }

  /** @returns {boolean} Whether another tab had changed anything. */
  catchUp() {
    const text = recallText(PLACES + this.#id);
    if (text === this.#seen) return false;
    this.#seen = text;
    this.#places = recall(PLACES + this.#id) ?? {};
    this.#parts = new Map();
    for (const name of namesAfter(`${STEPS}${this.#id}/`)) {
      const [part = "", id = ""] = name.split("/");
      this.#ids(part).push(id);
    }
    return true;
  }

  /**
   * The present step of a part, or one that many steps from it. It is the same object each time.
   * @param {string} part
   * @returns {Step | undefined}
   */
  step(part, offset = 0) {
    const ids = this.#ids(part);
    const index = ids.lastIndexOf(this.#places[part] ?? "");
    const id = ids[(index < 0 ? ids.length - 1 : index) + offset];
    if (!id) return undefined;
    const value = this.#read.get(id)?.value ?? recall(this.#name(part, id));
    if (!value) {
      ids.splice(ids.indexOf(id), 1); // it has made room for newer work
      return this.step(part, offset);
    }
    if (!this.#read.has(id)) this.#read.set(id, { id, value });
    return this.#read.get(id);
  }

  /**
   * Whether the present step of a part will outlast a reload.
   * @param {string} part
   */
  isKept(part) {
    return isKept(this.#name(part, this.step(part)?.id ?? "")) && isKept(PLACES + this.#id);
  }

  /**
   * @param {string} part
   * @param {-1 | 1} direction
   */
  move(part, direction) {
    const step = this.step(part, direction);
    if (!step) return;
    this.rewrite(part, step);
    this.#place(part, step.id);
  }

  /**
   * @param {string} part
   * @param {unknown} value
   * @param {string} [instead]  A step that this one replaces, if it is still the present and the last.
   * @returns {string} The step's id.
   */
  add(part, value, instead) {
    const present = this.step(part);
    const hasUndone = present && this.step(part, 1);
    // The undone steps stay where they are, and the next Undo must still come back to here.
    if (hasUndone) this.#append(part, present.value);
    const id = this.#append(part, value);
    this.#place(part, id);
    const ids = this.#ids(part);
    if (present && !hasUndone && present.id === instead) this.#drop(part, ids.splice(-2, 1));
    this.#drop(part, ids.splice(0, Math.max(0, ids.length - MOST_STEPS)));
    return id;
  }

  /**
   * Keeps a step as it now is in memory, unless a later one has replaced it.
   * @param {string} part
   * @param {Step} step
   */
  rewrite(part, { id, value }) {
    const name = this.#name(part, id);
    if (this.#ids(part).includes(id) && recallText(name) !== JSON.stringify(value)) keepWithRoom(name, value);
  }

  erase() {
    for (const name of namesAfter(`${STEPS}${this.#id}/`)) forget(`${STEPS}${this.#id}/${name}`);
    forget(PLACES + this.#id);
    this.catchUp();
  }

  /** @type {(part: string, id: string) => string} */
  #name = (part, id) => `${STEPS}${this.#id}/${part}/${id}`;

  /** @param {string} part */
  #ids(part) {
    const ids = this.#parts.get(part) ?? [];
    this.#parts.set(part, ids);
    return ids;
  }

  /**
   * @param {string} part
   * @param {unknown} value
   */
  #append(part, value) {
    const ids = this.#ids(part);
    const time = Math.max(Date.now(), timeOf(ids.at(-1) ?? "0") + 1);
    const id = `${time.toString(36).padStart(9, "0")}-${Math.random().toString(36).slice(2, 6)}`;
    keepWithRoom(this.#name(part, id), value);
    ids.push(id);
    this.#read.set(id, { id, value });
    return id;
  }

  /**
   * @param {string} part
   * @param {string} id
   */
  #place(part, id) {
    this.#places[part] = id;
    keepWithRoom(PLACES + this.#id, this.#places, this.#name(part, id));
    this.#seen = recallText(PLACES + this.#id);
  }

  /**
   * @param {string} part
   * @param {string[]} ids
   */
  #drop(part, ids) {
    for (const id of ids) {
      forget(this.#name(part, id));
      this.#read.delete(id);
    }
  }
}

/** @param {string} id  Of a step. */
export const timeOf = (id) => Number.parseInt(id, 36);

/** The stored text of every step of every document. */
export const everyStep = () => namesAfter(STEPS).map((name) => recallText(STEPS + name));

/**
 * In a full storage, the oldest steps of any document make room. No document's present step ever does.
 * @param {string} name
 * @param {unknown} value
 * @param {string} [spared]  The name of a step that is about to be the present one.
 */
export function keepWithRoom(name, value, spared = name) {
  if (keep(name, value)) return;
  const needed = recallText(name).length + name.length;
  const old = namesAfter(STEPS)
    .map((rest) => rest.split("/"))
    .filter(([document, part = "", id]) => (recall(PLACES + document)?.[part] ?? id) !== id)
    .sort(([, , one = ""], [, , other = ""]) => timeOf(one) - timeOf(other))
    .map((pieces) => STEPS + pieces.join("/"))
    .filter((each) => each !== spared && isKept(each));
  const sizes = old.map((each) => recallText(each).length);
  if (sizes.reduce((sum, size) => sum + size, 0) < needed) return;
  let freed = 0;
  for (const [index, each] of old.entries()) {
    if (freed > needed + SPARE_ROOM) break;
    freed += sizes[index] ?? 0;
    forget(each);
  }
  keep(name, value);
}
