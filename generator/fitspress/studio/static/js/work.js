/** The work in hand and its history. It is kept in the browser at every change, and all tabs share it. */

/** @import { Draft, Edits, Form } from "./types.js" */
import { keep, recall, watch } from "./storage.js";

const MOST_STEPS = 200;

/**
 * @typedef {object} Kept
 * @property {number} stamp  New at each change.
 * @property {string[]} contents  Each once, since most steps share theirs.
 * @property {(Omit<Draft, "content"> & {content: number})[]} drafts  The steps, and then the saved draft.
 * @property {number} index
 * @property {string | null} version
 * @property {string} rules
 */

/** Fires "change" whenever the draft, the rule set or the saved state does. */
export class Work extends EventTarget {
  #key;
  #steps;
  #index = 0;
  #saved;
  #stamp = 0;
  /** Edits of one group in a row, such as the cells of a stroke, are a single step. */
  #group = "";
  /** The version of FILE that was last opened or saved; null if there was none. */
  version;
  rules = "standard";
  /** Whether the browser could keep the last change. */
  safe = true;

  /**
   * @param {string} key
   * @param {Draft} draft  What to begin with, unless the browser has work under `key`.
   * @param {string | null} version
   */
  constructor(key, draft, version) {
    super();
    this.#key = `work/${key}`;
    this.#steps = [draft];
    this.#saved = draft;
    this.version = version;
    this.#recall();
    watch(this.#key, () => this.safe && this.#recall() && this.dispatchEvent(new Event("change")));
  }

  get draft() {
    return this.#steps[this.#index] ?? this.#saved;
  }

  /** @returns {Form | null} The fields and the grid as edited; null if the file cannot be read. */
  get form() {
    const { form, edits } = this.draft;
    return form && { ...form, ...edits };
  }

  /** What the server needs to know. */
  get message() {
    return { draft: essence(this.draft), rules: this.rules };
  }

  get unsaved() {
    return JSON.stringify(essence(this.draft)) !== JSON.stringify(essence(this.#saved));
  }

  get canUndo() {
    return this.#index > 0;
  }

  get canRedo() {
    return this.#index < this.#steps.length - 1;
  }

  /** @param {Edits} edits */
  edit(edits, group = "") {
    const { draft } = this;
    if (group && group === this.#group) this.#index -= 1;
    this.replace({ ...draft, edits: { ...draft.edits, ...edits } }, group);
  }

  endGroup() {
    this.#group = "";
  }

  /** @param {Draft} draft */
  replace(draft, group = "") {
    this.#steps = [...this.#steps.slice(0, this.#index + 1), draft].slice(-MOST_STEPS);
    this.#index = this.#steps.length - 1;
    this.#changed(group);
  }

  /** @param {-1 | 1} direction */
  step(direction) {
    if (!this.#steps[this.#index + direction]) return;
    this.#index += direction;
    this.#changed();
  }

  /** @param {string} rules */
  chooseRules(rules) {
    this.rules = rules;
    this.#changed();
  }

  /**
   * @param {Draft} draft
   * @param {string | null} version
   */
  markSaved(draft, version) {
    this.#saved = draft;
    this.version = version;
    this.#changed();
  }

  #changed(group = "") {
    this.#group = group;
    this.#stamp = Math.random();
    // If the history does not fit, the draft alone may.
    this.safe =
      keep(this.#key, this.#packed(this.#steps, this.#index)) ||
      keep(this.#key, this.#packed([this.draft], 0));
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {Draft[]} steps
   * @param {number} index
   * @returns {Kept}
   */
  #packed(steps, index) {
    const all = [...steps, this.#saved];
    const contents = [...new Set(all.map((draft) => draft.content))];
    const drafts = all.map((draft) => ({ ...draft, content: contents.indexOf(draft.content) }));
    return { stamp: this.#stamp, contents, drafts, index, version: this.version, rules: this.rules };
  }

  /** @returns {boolean} Whether the browser had something newer. */
  #recall() {
    /** @type {Kept | null} */
    const kept = recall(this.#key);
    if (!kept || kept.stamp === this.#stamp) return false;
    this.#steps = kept.drafts.map((draft) => ({ ...draft, content: kept.contents[draft.content] ?? "" }));
    this.#saved = this.#steps.pop() ?? this.#saved;
    this.#index = kept.index;
    this.#stamp = kept.stamp;
    this.#group = "";
    this.version = kept.version;
    this.rules = kept.rules;
    return true;
  }
}

/** @param {Draft} draft */
const essence = ({ name, content, edits }) => ({ name, content, edits });
