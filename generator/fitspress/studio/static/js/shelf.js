/** Every document that this browser holds. Only the user takes one off the shelf. */

/** @import { Draft, Revision } from "./types.js" */
import { History, keepWithRoom, timeOf } from "./history.js";
import { forget, isKept, namesAfter, recall } from "./storage.js";

/** The part of a history that holds the text, the pictures and the rule set. The others are rounds. */
export const TEXT = "board";
export const FACTS = "3/document/";

/**
 * @typedef {object} Facts  What is true of a document, whichever step of its history is the present one.
 * @property {number} opened  When it was last taken in hand.
 * @property {string | null} saved  The mark of the draft that was read from its file, or last written to FILE.
 * @property {string} [downloaded]  The mark of the draft that Save last gave as a download.
 * @property {string | null} [file]  The name of the FILE that it stands for.
 * @property {string | null} [version]  Of that FILE, as it was last read or written.
 * @property {boolean} [offered]  The studio opened with it, and the user has not yet done anything to it.
 */

export class ShelvedDocument {
  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.history = new History(id);
  }

  /** @returns {Facts} */
  get facts() {
    return recall(FACTS + this.id) ?? { opened: 0, saved: null };
  }

  /** @param {Partial<Facts>} changes */
  note(changes) {
    keepWithRoom(FACTS + this.id, { ...this.facts, ...changes });
  }

  get exists() {
    return !!this.history.step(TEXT);
  }

  /** @returns {Revision} The same object for as long as the document is the same. */
  get revision() {
    return this.history.step(TEXT)?.value;
  }

  get title() {
    const { title, draft, inHand } = this.revision;
    const name = draft.edits.name ?? draft.form?.name;
    return (inHand === undefined ? name || title : title || name) || draft.name || "Untitled";
  }

  /** When it was last changed. */
  get time() {
    return timeOf(this.history.step(TEXT)?.id ?? "0");
  }

  /** Whether it differs from the file that it was read from, if any. */
  get unsaved() {
    return markOf(this.revision.draft) !== this.facts.saved;
  }

  /** Whether a file holds it as it now is: its own, or a download. */
  get isInAFile() {
    const { downloaded, file, version } = this.facts;
    return markOf(this.revision.draft) === downloaded || (!this.unsaved && !(file && !version));
  }

  get neverSaved() {
    const { saved, downloaded, file, version } = this.facts;
    return !downloaded && !(file ? version : saved);
  }

  /** Whether it will outlast a reload. */
  get safe() {
    return this.history.isKept(TEXT) && isKept(FACTS + this.id);
  }

  /**
   * @param {Revision} revision
   * @param {Partial<Facts>} facts
   */
  begin(revision, facts) {
    this.history.add(TEXT, revision);
    this.note(facts);
    return this;
  }

  erase() {
    forget(FACTS + this.id);
    this.history.erase();
  }
}

/** @type {Map<string, ShelvedDocument>} */
const known = new Map();

/** @param {string} [id]  With none, it is a new document. */
export function documentOf(id = Math.random().toString(36).slice(2)) {
  const found = known.get(id) ?? new ShelvedDocument(id);
  known.set(id, found);
  found.history.catchUp();
  return found;
}

/** The last to be opened or changed comes first. */
export function allDocuments() {
  const latest = (/** @type {ShelvedDocument} */ each) => Math.max(each.time, each.facts.opened);
  const found = namesAfter(FACTS).map((id) => documentOf(id));
  return found.filter(({ exists }) => exists).sort((one, other) => latest(other) - latest(one));
}

/**
 * Puts a document on the shelf, unless the very same is there already.
 * @param {Draft} draft
 * @param {string} rules
 * @param {boolean} isFromFile
 */
export function shelve(draft, rules, isFromFile) {
  const same = allDocuments().find(
    ({ revision, facts }) =>
      !facts.file &&
      revision.rules === rules &&
      revision.draft.name === draft.name &&
      markOf(revision.draft) === markOf(draft),
  );
  const shelved = same ?? documentOf().begin({ draft, rules, boards: [] }, {});
  shelved.note({ offered: false, ...(isFromFile && { saved: markOf(draft) }) });
  return shelved;
}

/** @type {WeakMap<Draft, string>} */
const marks = new WeakMap();

/**
 * A short text that is the same for drafts that give the same file.
 * @param {Draft} draft
 */
export function markOf(draft) {
  const mark = marks.get(draft);
  if (mark) return mark;
  const text = JSON.stringify([draft.content, draft.edits, draft.files ?? {}]);
  marks.set(draft, `${checksum(text, 0x01000193)} ${checksum(text, 0x5bd1e995)} ${text.length}`);
  return markOf(draft);
}

/**
 * @param {string} text
 * @param {number} factor  An odd number. Each gives another checksum.
 */
export function checksum(text, factor = 0x01000193) {
  let sum = 1;
  for (let index = 0; index < text.length; index++) {
    sum = Math.imul(sum ^ text.charCodeAt(index), factor);
    sum ^= sum >>> 15;
  }
  return sum >>> 1;
}
