/** The server's view of the draft, asked for again after every change. */

/** @import { View } from "./types.js" */
/** @import { Work } from "./work.js" */
import { call, connection, problemsOf } from "./api.js";

/** Fires "change" when `view` or `current` does. */
export class Preview extends EventTarget {
  #work;
  #shown = "";
  #asking = false;
  /** Goes up whenever the server may give other answers to the same questions. */
  epoch = 0;
  /** @type {View} The last that arrived, which is of the draft in hand only while `current`. */
  view = { problems: [], board: null };

  /** @param {Work} work */
  constructor(work) {
    super();
    this.#work = work;
    work.addEventListener("change", () => this.#update());
    connection.addEventListener("change", () => connection.online && this.refresh());
  }

  get current() {
    return this.#shown === this.#wanted;
  }

  get #wanted() {
    return JSON.stringify([this.epoch, this.#work.message]);
  }

  /** Asks again although the draft is the same, since a file that it refers to may not be. */
  refresh() {
    this.epoch += 1;
    return this.#update();
  }

  #update() {
    const answered = this.#ask(); // first, so that the server works while the page draws
    this.dispatchEvent(new Event("change"));
    return answered;
  }

  /** One question at a time: a fast stroke then skips cells rather than queueing them. */
  async #ask() {
    if (this.#asking) return;
    this.#asking = true;
    while (!this.current) {
      const wanted = this.#wanted;
      const { draft } = this.#work;
      try {
        this.view = await call("view", this.#work.message);
      } catch (error) {
        if (!connection.online) break;
        this.view = { problems: problemsOf(error), board: null };
      }
      this.#shown = wanted;
      // The file may read differently by now, if its game has been changed or mended.
      if (this.view.board && !Object.keys(draft.edits).length) draft.form = this.view.board.form;
      this.dispatchEvent(new Event("change"));
    }
    this.#asking = false;
  }
}
