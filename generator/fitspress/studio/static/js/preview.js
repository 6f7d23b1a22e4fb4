/** Python's view of the document in hand, asked for again after every change. */

/** @import { Store } from "./store.js" */
/** @import { Revision, View } from "./types.js" */
import { call, connection, problemsOf } from "./api.js";
import { TEXT } from "./shelf.js";
import { settle } from "./store.js";

/** @type {View} */
const NOTHING = { problems: [], board: null };

/** Fires "change" when `view`, `current` or anything in the store does. */
export class Preview extends EventTarget {
  #store;
  #shownEpoch = -1;
  #documentId;
  #asking = false;
  /** Goes up whenever Python may give other answers to the same questions. */
  epoch = 0;
  /** The last that arrived for this document, which is of its present revision only while `current`. */
  view = NOTHING;
  /** @type {Revision | null} What that view is of. */
  of = null;

  /** @param {Store} store */
  constructor(store) {
    super();
    this.#store = store;
    this.#documentId = store.id;
    store.addEventListener("change", () => this.#update());
    connection.addEventListener("change", () => (connection.online ? this.refresh() : this.#tell()));
  }

  get current() {
    return this.of === this.#store.revision && this.#shownEpoch === this.epoch;
  }

  /** Asks again although the document is the same, since a file that it refers to may not be. */
  refresh() {
    this.epoch += 1;
    return this.#update();
  }

  #tell() {
    this.dispatchEvent(new Event("change"));
  }

  #update() {
    if (this.#documentId !== this.#store.id) [this.view, this.of] = [NOTHING, null];
    this.#documentId = this.#store.id;
    const answered = this.#ask(); // first, so that Python works while the page draws
    this.#tell();
    return answered;
  }

  /** One question at a time: a fast stroke then skips cells rather than queueing them. */
  async #ask() {
    if (this.#asking) return;
    this.#asking = true;
    while (!this.current) {
      const { epoch } = this;
      const { document, message } = this.#store;
      const step = document.history.step(TEXT);
      /** @type {View} */
      let view;
      try {
        view = await call("view", message);
      } catch (error) {
        if (!connection.online) break;
        view = { problems: problemsOf(error), board: null };
      }
      if (!step) break;
      settle(document, step, view);
      if (document !== this.#store.document) continue;
      [this.view, this.of, this.#shownEpoch] = [view, step.value, epoch];
      this.#tell();
    }
    this.#asking = false;
  }
}
