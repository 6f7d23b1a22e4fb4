/**
 * The document in hand: its text, its pictures, its rule set, its history and its rounds. Every change is kept
 * on the shelf at once, and all tabs that have the document in hand follow it.
 *
 * The screens hold none of it. They draw what is here, and work that no longer fits, such as a move that an
 * edit has made illegal, is left out of the picture but not out of the store.
 */

/** @import { Step } from "./history.js" */
/** @import { ShelvedDocument } from "./shelf.js" */
/** @import { Draft, Edits, Form, Opened, Revision, Round, Session, View } from "./types.js" */
import { PLACES } from "./history.js";
import { identify } from "./identity.js";
import { allDocuments, checksum, documentOf, FACTS, markOf, TEXT } from "./shelf.js";
import { ofTab, watch } from "./storage.js";

/** @typedef {"board" | "round"} Part */

const LOOK_BACK = 100; // steps

export const newSeed = () => Math.floor(Math.random() * 2 ** 31);

/**
 * What Python needs to know of a revision.
 * @param {Revision} revision
 */
export function messageOf({ draft: { form: _, ...draft }, rules, inHand }) {
  return { draft, rules, inHand };
}

/** Fires "change" whenever anything in it does, and when another document is taken in hand. */
export class Store extends EventTarget {
  #session;
  #opened;
  /** @type {ShelvedDocument} */
  #document;
  /** @type {Revision | undefined} As the screens last heard of it. */
  #told;
  /**
   * Changes of one group in a row, such as the cells of a stroke, are a single step. They are all made in the
   * text from before the first, so that a name that is rubbed out and typed again keeps its line.
   * @type {{name: string, step: string, draft: Draft} | null}
   */
  #group = null;

  /**
   * @param {Session} session
   * @param {Opened} opened  What the studio offers, unless the browser has work to go on with.
   */
  constructor(session, opened) {
    super();
    this.#session = session;
    this.#opened = opened;
    const own = this.#offered();
    const last = documentOf(ofTab.recall(`in-hand/${session.key}`) || session.key);
    const isReloaded = !!ofTab.recall(`in-hand/${session.key}`) && last.exists;
    this.#document = isReloaded ? last : session.named ? own : this.#latest();
    this.take(this.#document);
    // What was only offered, or was deleted while another tab had it in hand, is nobody's work.
    for (const each of allDocuments())
      if (each.facts.offered && each !== own && each.id !== this.id) each.erase();
    for (const start of [PLACES, FACTS]) watch(start, () => this.#follow());
  }

  get document() {
    return this.#document;
  }

  get id() {
    return this.#document.id;
  }

  /** Whether it stands for the FILE that the studio was started with. */
  get isFile() {
    return !!this.#session.file && this.id === this.#session.key;
  }

  get revision() {
    return this.#document.revision;
  }

  get draft() {
    return this.revision.draft;
  }

  get rules() {
    return this.revision.rules;
  }

  /** @returns {Form | null} The fields and the grid as edited; null until Python has read the text. */
  get form() {
    const { form, edits } = this.draft;
    return form && { ...form, ...this.#group?.draft.edits, ...edits };
  }

  get message() {
    return { ...messageOf(this.revision), ...(this.isFile && { file: this.id }) };
  }

  /** @returns {Round} */
  get round() {
    return this.#roundOn(seedOf(this.revision));
  }

  /** One for each board. */
  get rounds() {
    return this.revision.boards.map(({ seed }) => this.#roundOn(seed));
  }

  get unsaved() {
    return this.#document.unsaved;
  }

  /**
   * Puts another document in hand. The last one stays on the shelf.
   * @param {ShelvedDocument} [document]  With none, the one that the user had before.
   */
  take(document = this.#latest()) {
    this.#document = document;
    document.note({ opened: Date.now() });
    ofTab.keep(`in-hand/${this.#session.key}`, document.id);
    this.#tell();
  }

  /**
   * @param {Part} part
   * @param {-1 | 1} direction
   */
  can(part, direction) {
    return !!this.#document.history.step(this.#name(part), direction);
  }

  /**
   * Undo or Redo.
   * @param {Part} part
   * @param {-1 | 1} direction
   */
  step(part, direction) {
    this.#catchUp();
    this.#document.history.move(this.#name(part), direction);
    this.#tell();
  }

  /** Undo, as often as it takes to change more than which board of a pack is in hand. */
  undoEdit() {
    this.#catchUp();
    const { draft, rules } = this.revision;
    while (this.can("board", -1) && markOf(this.draft) === markOf(draft) && this.rules === rules) {
      this.#document.history.move(TEXT, -1);
    }
    this.#tell();
  }

  /**
   * The latest value that the board in hand has had, for a part of it that has since been switched off.
   * @template T
   * @param {(form: Form) => T | undefined | false} pick
   */
  lastKnown(pick) {
    for (let back = 0; back < LOOK_BACK; back++) {
      /** @type {Revision | undefined} */
      const then = this.#document.history.step(TEXT, -back)?.value;
      const form = then?.draft.form && { ...then.draft.form, ...then.draft.edits };
      const value = then && form && seedOf(then) === seedOf(this.revision) && pick(form);
      if (value) return value;
    }
    return undefined;
  }

  /** @param {Edits} edits */
  edit(edits, group = "") {
    this.#catchUp();
    const base = this.#group?.name === group ? this.#group.draft : this.draft;
    this.change({ draft: withEdits({ ...base, form: this.draft.form }, edits) }, group);
  }

  /** @param {string} text  The whole file, which has all earlier edits in it. */
  type(text, group = "") {
    const base = this.#group?.name === group ? this.#group.draft : this.draft;
    this.change({ draft: { ...base, form: null, edits: { text } } }, group);
  }

  /** @returns {string | undefined} What is being typed in place of the file, exactly as it was typed. */
  get typed() {
    const { text, ...others } = (this.#group?.draft ?? this.draft).edits;
    return Object.keys(others).length ? undefined : text;
  }

  /** @param {Partial<Revision>} changes */
  change(changes, group = "") {
    this.#catchUp();
    const instead = this.#group?.name === group ? this.#group.step : undefined;
    const revision = { ...this.revision, ...changes };
    const step = this.#document.history.add(TEXT, revision, instead);
    this.#adopt();
    this.#tell(group ? { name: group, step, draft: revision.draft } : null);
  }

  endGroup() {
    this.#group = null;
  }

  /** @param {Omit<Round, "rules">} round */
  play(round) {
    this.#catchUp();
    this.#keepRound(seedOf(this.revision), round);
    this.#tell();
  }

  /** Gives every board a new deal. */
  dealAll() {
    this.#catchUp();
    for (const { seed } of this.revision.boards)
      this.#keepRound(seed, { seed: newSeed(), start: null, moves: [] });
    this.#tell();
  }

  /**
   * @param {number} board  The seed that it is known by.
   * @returns {Round}
   */
  #roundOn(board) {
    return (
      this.#document.history.step(`round ${board}`)?.value ?? {
        seed: board,
        start: null,
        moves: [],
        rules: "",
      }
    );
  }

  /**
   * @param {number} board
   * @param {Omit<Round, "rules">} round
   */
  #keepRound(board, round) {
    const { history } = this.#document;
    const part = `round ${board}`;
    if (!history.step(part)) history.add(part, this.#roundOn(board));
    history.add(part, { ...round, rules: this.rules });
    this.#adopt();
  }

  /**
   * @param {ShelvedDocument} document  The one that stands for FILE.
   * @param {Draft} draft  What FILE now holds.
   * @param {string | null} [version]
   */
  markSaved(document, draft, version) {
    document.note({ saved: markOf(draft), version, offered: false });
    this.#tell();
  }

  /**
   * @param {ShelvedDocument} document
   * @param {Draft} draft
   */
  markDownloaded(document, draft) {
    document.note({ downloaded: markOf(draft), offered: false });
    this.#tell();
  }

  /** The document that the studio was started with. Work on it that the browser has kept comes first. */
  #offered() {
    const { key, file } = this.#session;
    const { draft, rules, version } = this.#opened;
    const own = documentOf(key);
    const isOutdated = own.exists && own.facts.offered && markOf(own.revision.draft) !== markOf(draft);
    if (isOutdated) own.erase();
    const facts = { offered: true, saved: file ? markOf(draft) : null, version };
    if (!own.exists) own.begin({ draft, rules, boards: [{ seed: newSeed() }] }, facts);
    own.note({ file });
    return own;
  }

  #latest() {
    const latest = !this.#session.named && allDocuments().find(({ facts }) => !facts.file && !facts.offered);
    return latest || this.#offered();
  }

  /** @param {Part} part */
  #name(part) {
    return part === "board" ? TEXT : `round ${seedOf(this.revision)}`;
  }

  /** From the first change on, a document is the user's own. */
  #adopt() {
    if (this.#document.facts.offered || !this.#document.safe) this.#document.note({ offered: false });
  }

  /** @param {{name: string, step: string, draft: Draft} | null} group */
  #tell(group = null) {
    this.#group = group;
    this.#told = this.revision;
    this.dispatchEvent(new Event("change"));
  }

  #catchUp() {
    this.#document.history.catchUp();
    // Another tab has deleted it. It stays in sight here, and comes back to the shelf only if it is changed.
    if (!this.#document.exists && this.#told) this.#document.begin(this.#told, { offered: true });
    if (this.revision !== this.#told) this.endGroup();
  }

  #follow() {
    this.#catchUp();
    this.#tell(this.#group);
  }
}

/**
 * Puts the text that Python has written in place of a step's edits, so that they are never made again.
 * @param {ShelvedDocument} document
 * @param {Step} step
 * @param {View} view  Of that step.
 */
export function settle(document, step, { file, board, boards = [], inHand, title }) {
  if (!file) return;
  /** @type {Revision} */
  const revision = step.value;
  const before = revision.draft;
  revision.draft = { ...before, content: file.content, form: board?.form ?? null, edits: {} };
  if (boards.length) {
    // Two tabs that both hear of a new board must give it the same seed.
    revision.boards = identify(revision.boards, boards, (index) => checksum(`${step.id} ${index}`));
    Object.assign(revision, { inHand: inHand ?? undefined, title });
  }
  document.history.rewrite(TEXT, step);
  const [was, mark] = [markOf(before), markOf(revision.draft)];
  for (const fact of /** @type {const} */ (["saved", "downloaded"])) {
    if (mark !== was && document.facts[fact] === was) document.note({ [fact]: mark });
  }
}

/**
 * @param {Draft} draft
 * @param {Edits} edits
 * @returns {Draft}
 */
export function withEdits(draft, edits) {
  const all = { ...draft.edits, ...edits };
  if (edits.file) all.file = { ...draft.edits.file, ...edits.file };
  for (const [rules, values] of Object.entries(edits.scoring ?? {})) {
    all.scoring = { ...draft.edits.scoring, [rules]: { ...draft.edits.scoring?.[rules], ...values } };
  }
  return { ...draft, edits: all };
}

/** @param {Revision} revision */
const seedOf = ({ boards, inHand }) => boards[inHand ?? 0]?.seed ?? 0;
