/** A dialog that builds one change to the game, and shows what it would do before it is made. */

/** @import { Change, Trial } from "./game-types.js" */
/** @import { Store } from "./store.js" */
/** @import { Act, Problem } from "./types.js" */
import { call, Latest, problemsOf } from "./api.js";
import { allow, byId, make, onPress, picture, toast } from "./dom.js";
import { problemList } from "./problems.js";
import { ofTab } from "./storage.js";

const KEPT = "proposal";
const PAUSE = 150; // ms without a tap or a key, before Python is asked

/**
 * @typedef {object} Fields
 * @property {(change: Change) => void} draw
 * @property {(change: Change) => string} lacking  What is still to be filled in, if anything.
 * @property {boolean} [destroys]  Whether it must not be made before its notes have been shown.
 */

export class Proposal {
  #name;
  #store;
  #fields;
  #dialog;
  #latest = new Latest();
  #timer = 0;
  /** @type {Change} */
  change = { do: "" };

  /**
   * @param {string} name  Starts the ids of its dialog, its verdict and its button.
   * @param {Store} store
   * @param {Act} act
   * @param {Fields} fields
   */
  constructor(name, store, act, fields) {
    this.#name = name;
    this.#store = store;
    this.#fields = fields;
    this.#dialog = byId(`${name}-dialog`, HTMLDialogElement);
    this.#dialog.addEventListener("close", () => {
      if (this.#dialog.open) return; // it has been opened again already
      this.#stop();
      ofTab.keep(KEPT, "");
    });
    this.#dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      if (!(event.target instanceof Element && event.target.matches("input, textarea"))) return;
      event.preventDefault();
      byId(`${name}-done`).click();
    });
    onPress(`${name}-done`, async () => {
      this.#stop();
      allow(`${name}-done`, false);
      /** @param {string[]} notes */
      const announce = (notes) => {
        this.#dialog.close();
        toast(fields.destroys && notes.length ? "Undo brings everything back." : notes.join(" "));
        return true;
      };
      if (!(await act("game", { change: this.change }, announce))) this.#try();
    });
  }

  /** @param {Change} change */
  open(change) {
    this.change = change;
    this.#say([]);
    this.set({});
    this.#dialog.showModal();
  }

  /** Opens it as it was before a reload, if it was open then. */
  resume() {
    const { name, id, change } = JSON.parse(ofTab.recall(KEPT) || "{}");
    if (name === this.#name && id === this.#store.id && !this.#dialog.open) this.open(change);
  }

  /** @param {Partial<Change>} values */
  set(values) {
    this.change = { ...this.change, ...values };
    ofTab.keep(KEPT, JSON.stringify({ name: this.#name, id: this.#store.id, change: this.change }));
    this.#fields.draw(this.change);
    this.#stop();
    const lacking = this.#fields.lacking(this.change);
    allow(`${this.#name}-done`, !lacking && !this.#fields.destroys);
    if (lacking) return this.#say([make("p", { className: "hint" }, lacking)]);
    byId(`${this.#name}-verdict`).ariaBusy = "true";
    this.#timer = setTimeout(() => this.#try(), PAUSE);
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#latest.stop();
  }

  /** @param {Node[]} content */
  #say(content) {
    byId(`${this.#name}-verdict`).replaceChildren(...content);
    byId(`${this.#name}-verdict`).ariaBusy = "false";
  }

  async #try() {
    const message = { ...this.#store.message, change: this.change };
    try {
      /** @type {Trial} */
      const { notes, problems, pictures } = await call("game-trial", message, this.#latest.start());
      const row = make("div", { className: "trial-pictures" }, ...pictures.map((svg) => picture(svg)));
      const losses = this.#fields.destroys && !notes.length ? ["Nothing is lost."] : notes;
      this.#say([row, noteList(losses), ...problemList(problems)]);
      allow(`${this.#name}-done`, true);
    } catch (error) {
      /** @type {Problem[]} */
      const problems = problemsOf(error);
      if (!problems.length) return;
      this.#say(problemList(problems));
      allow(`${this.#name}-done`, false);
    }
  }
}

/** @param {string[]} notes */
export const noteList = (notes) =>
  make("ul", { className: "notes" }, ...notes.map((note) => make("li", {}, note)));
