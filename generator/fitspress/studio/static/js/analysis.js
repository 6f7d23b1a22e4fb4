/** How the board in hand plays. Whatever is here is of that board: an edit clears it at once. */

/** @import { DeckFigures } from "./game-types.js" */
/** @import { Preview } from "./preview.js" */
/** @import { Problem } from "./types.js" */
/** @import { Store } from "./store.js" */
import { connection, follow, Latest, problemsOf } from "./api.js";

/**
 * @typedef {{score: number, bound: number, proven: boolean, final: boolean, picture: string}} Best
 * @typedef {{par: number, mean: number, games: number}} Mean
 * @typedef {Mean & {histogram: [score: number, games: number][], visible: number[][]}} Par
 * @typedef {{best?: Best, par?: Par, advice?: Problem[], decks?: DeckFigures}} Results
 * @typedef {Results & {warming?: boolean, done?: boolean}} Findings
 */

const PAUSE = 120; // ms without an edit before the work starts, so that it never slows a stroke
const REMEMBERED = 50;
const WORDS_AND_LOOK = ["name", "label", "description", "file"];

/** Fires "change" when any of its answers does. */
export class Analysis extends EventTarget {
  #store;
  #preview;
  #latest = new Latest();
  #timer = 0;
  /** Of the board that the findings are of. */
  #fingerprint = "";
  /** @type {Findings} */
  #findings = {};
  /** @type {Map<string, Findings>} */
  #memory = new Map();
  #wanted = false;

  /**
   * @param {Store} store
   * @param {Preview} preview
   */
  constructor(store, preview) {
    super();
    this.#store = store;
    this.#preview = preview;
    preview.addEventListener("change", () => this.#update());
  }

  get best() {
    return this.#findings.best;
  }

  get par() {
    return this.#findings.par;
  }

  get decks() {
    return this.#findings.decks;
  }

  get advice() {
    return this.#findings.advice ?? [];
  }

  get state() {
    const { done, warming } = this.#findings;
    if (done) return "done";
    if (!connection.online) return "stopped";
    return warming ? "warming" : "working";
  }

  /** @param {boolean} wanted  Whether anyone is looking. Other views have their own use for the cores. */
  want(wanted) {
    this.#wanted = wanted;
    if (!this.#findings.done) this.#reset("");
    this.#update();
  }

  #update() {
    const { current, view } = this.#preview;
    const edited = Object.keys(this.#store.draft.edits);
    const playsTheSame = edited.length > 0 && edited.every((key) => WORDS_AND_LOOK.includes(key));
    // The picture of the best game shows the symbols' own pictures, which no fingerprint takes in.
    const pictures = Object.entries(view.board?.symbolPictures ?? {}).join();
    const fingerprint = view.board?.playable ? view.board.fingerprint + pictures : "";
    if (current && this.#wanted && fingerprint !== this.#fingerprint) {
      this.#reset(fingerprint);
      if (fingerprint && !this.#findings.done) this.#timer = setTimeout(() => this.#ask(), PAUSE);
    } else if (current ? fingerprint !== this.#fingerprint : !playsTheSame) this.#reset("");
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} fingerprint */
  #reset(fingerprint) {
    this.#latest.stop();
    clearTimeout(this.#timer);
    this.#fingerprint = fingerprint;
    this.#findings = this.#memory.get(fingerprint) ?? {};
  }

  async #ask() {
    const findings = this.#findings;
    const fingerprint = this.#fingerprint;
    const hear = (/** @type {Findings} */ news) => {
      Object.assign(findings, news);
      this.dispatchEvent(new Event("change"));
    };
    const signal = this.#latest.start();
    try {
      hear(await follow("analysis", this.#store.message, signal, hear));
      this.#memory = new Map([...this.#memory.set(fingerprint, findings)].slice(-REMEMBERED));
    } catch (error) {
      const advice = problemsOf(error);
      if (signal.aborted) return;
      if (!connection.online) this.#fingerprint = ""; // to ask again when the server is back
      hear(connection.online ? { advice, done: true } : {});
    }
  }
}
