/**
 * All the user's work: the board with the text typed into it, the rounds played on it, and the version on
 * disk that it started from. It is kept in the browser at every change, and all tabs follow it.
 *
 * The screens hold none of it. They draw what is here, and work that no longer fits, such as a move that an
 * edit has made illegal, is left out of the picture but not out of the store.
 */

/** @import { Disk } from "./record.js" */
/** @import { Draft, Edits, Form, Round } from "./types.js" */
import { BOARD, History } from "./history.js";
import { readRecord, recordName, releasedRound, releasedWork, writeRecord } from "./record.js";
import { canKeep, watch } from "./storage.js";

/**
 * @typedef {object} Board  One step of the board. Any further key is kept, undone and sent with it.
 * @property {Draft} draft
 * @property {string} rules
 * @property {number} subject  New with each board that is started from, and the seed of its first deal.
 * @property {number} [inHand]  Which board of a pack.
 *
 * @typedef {"board" | "round"} Part
 */

export const newSeed = () => Math.floor(Math.random() * 2 ** 31);

/** Fires "change" whenever anything in it does. */
export class Store extends EventTarget {
  #key;
  #history = new History();
  #stamp = 0;
  #imported = 0;
  /** Changes of one group in a row, such as the cells of a stroke, are a single step. */
  #group = { name: "", step: "" };
  /** @type {Disk} */
  disk;
  /** Whether the browser could keep the last change. */
  safe = canKeep();

  /**
   * @param {string} key
   * @param {Disk} opened  What to begin with, unless the browser has work under `key`.
   */
  constructor(key, { draft, version }) {
    super();
    this.#key = key;
    this.disk = { draft, version };
    this.#history.add(BOARD, { draft, rules: "standard", subject: newSeed() });
    this.#catchUp();
    this.#takeReleased();
    watch(recordName(key), () => this.#catchUp() && this.dispatchEvent(new Event("change")));
  }

  /** @returns {Board} The same object for as long as the board is the same. */
  get board() {
    return this.#history.step(BOARD)?.value;
  }

  get draft() {
    return this.board.draft;
  }

  get rules() {
    return this.board.rules;
  }

  /** @returns {Form | null} The fields and the grid as edited; null until Python has read the text. */
  get form() {
    const { form, edits } = this.draft;
    return form && { ...form, ...edits };
  }

  /** What Python needs to know of the board. */
  get message() {
    const { draft, subject: _, ...rest } = this.board;
    return { ...rest, draft: essence(draft) };
  }

  /** @returns {Round} */
  get round() {
    const { subject, inHand = 0 } = this.board;
    const first = { seed: subject + inHand, start: null, moves: [], rules: "" };
    return this.#history.step(this.#name("round"))?.value ?? first;
  }

  get unsaved() {
    return !same(this.draft, this.disk.draft);
  }

  /** Whether the board is anything but the one that the studio opened with. */
  get touched() {
    return this.can("board", -1) || this.can("board", 1) || this.unsaved;
  }

  /**
   * @param {Part} part
   * @param {-1 | 1} direction
   */
  can(part, direction) {
    return !!this.#history.step(this.#name(part), direction);
  }

  /**
   * Undo or Redo.
   * @param {Part} part
   * @param {-1 | 1} direction
   */
  step(part, direction) {
    this.#catchUp();
    this.#history.move(this.#name(part), direction);
    this.#changed();
  }

  undoEdit() {
    this.step("board", -1);
  }

  /** @param {Edits} edits */
  edit(edits, group = "") {
    this.#catchUp();
    this.change({ draft: { ...this.draft, edits: { ...this.draft.edits, ...edits } } }, group);
  }

  /** @param {string} text  The whole file, which has all earlier edits in it. */
  type(text, group = "") {
    this.change({ draft: { ...this.draft, form: null, edits: { text } } }, group);
  }

  /** @param {Draft & {inHand?: number}} started  Another board, on which no round has been played. */
  begin({ inHand, ...draft }) {
    this.change({ draft, subject: newSeed(), inHand });
  }

  /** @param {Partial<Board>} changes */
  change(changes, group = "") {
    this.#catchUp();
    const instead = group && group === this.#group.name ? this.#group.step : undefined;
    const step = this.#history.add(BOARD, { ...this.board, ...changes }, instead);
    this.#changed({ name: group, step });
  }

  endGroup() {
    this.#group = { name: "", step: "" };
  }

  /** @param {Omit<Round, "rules">} round */
  play(round) {
    this.#catchUp();
    const part = this.#name("round");
    if (!this.#history.step(part)) this.#history.add(part, this.round);
    this.#history.add(part, { ...round, rules: this.rules });
    this.#changed();
  }

  /**
   * @param {Draft} draft
   * @param {string | null} version
   */
  markSaved(draft, version) {
    this.#catchUp();
    this.disk = { draft, version };
    this.#changed();
  }

  /** @param {Part} part */
  #name(part) {
    return part === "board" ? BOARD : `round ${this.board.subject} ${this.board.inHand ?? 0}`;
  }

  #changed(group = { name: "", step: "" }) {
    this.#group = group;
    this.#write();
    this.dispatchEvent(new Event("change"));
  }

  #write() {
    const stamp = Math.random();
    const state = { stamp, history: this.#history, disk: this.disk, imported: this.#imported };
    this.safe = writeRecord(this.#key, state);
    if (this.safe) this.#stamp = stamp;
    else this.#stamp ||= -1;
  }

  /** @returns {boolean} Whether another tab had changed anything. */
  #catchUp() {
    const kept = readRecord(this.#key);
    if (!kept || kept.stamp === this.#stamp) return false;
    // Until its first change, a tab has nothing of its own but the board that it opened with.
    if (!this.#stamp) this.#history = new History();
    const unseen = this.#history.merge(kept.history);
    this.#stamp = kept.stamp;
    this.#imported = kept.imported;
    this.disk = kept.disk;
    this.endGroup();
    if (unseen) this.#write();
    return true;
  }

  #takeReleased() {
    const work = releasedWork(this.#key);
    const round = this.#stamp ? null : releasedRound(this.#key);
    const fresh = work && work.stamp !== this.#imported;
    if (fresh) {
      const { drafts, index, rules } = work;
      const { subject } = this.board;
      // After the first time, a page of that release has gone on working: its latest board is the news.
      const steps = this.#stamp ? drafts.slice(index, index + 1) : drafts;
      if (!this.#stamp) this.#history = new History();
      for (const draft of steps) this.#history.add(BOARD, { draft, rules, subject });
      for (let undone = steps.length - 1; undone > index; undone--) this.#history.move(BOARD, -1);
      this.disk = work.disk;
      this.#imported = work.stamp;
    }
    if (round) this.#history.add(this.#name("round"), round);
    if (fresh || round) this.#write();
  }
}

/** @param {Draft} draft */
const essence = ({ form: _, ...rest }) => rest;

/**
 * @param {Draft} one
 * @param {Draft} other
 */
const same = (one, other) => one === other || JSON.stringify(essence(one)) === JSON.stringify(essence(other));
