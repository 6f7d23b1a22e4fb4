/**
 * Puts the work that earlier releases kept in this browser on the shelf. Their records stay as they are, since
 * one of their pages may still be open: what it goes on to write becomes a further step.
 *
 * Both kept one piece of work for each FILE, under a digest of its path. That digest is now the document's id.
 */

/** @import { Draft, Opened, Revision, Round, Session } from "./types.js" */
import { documentOf, markOf, shelve, TEXT } from "./shelf.js";
import { forget, keep, namesAfter, recall, recallText } from "./storage.js";

const TAKEN = "3/taken/";
const RECORDS = ["1/work/", "1/round/", "2/work/"];

/**
 * @typedef {{draft: Draft, rules: string, subject: number, inHand?: number}} OldBoard
 *   `subject` was new with each board that took the place of another.
 *
 * @typedef {object} Work
 * @property {string} stamp  New at each change.
 * @property {Record<string, {values: any[], at: number}>} parts  The steps of the board, and of each round.
 * @property {{draft: Draft, version: string | null}} disk  FILE as it was last opened or saved.
 * @property {string} [includes]  The stamp of the format 1 record that it took in.
 */

/**
 * @param {Session} session
 * @param {Opened} opened
 */
export function takeEarlierWork(session, opened) {
  for (const key of new Set(RECORDS.flatMap(namesAfter))) {
    const second = readable(() => secondFormat(key));
    const first = readable(() => firstFormat(key, key === session.key ? opened : undefined));
    /** @type {string[]} */
    const taken = recall(TAKEN + key) ?? [];
    const all = [second, first?.stamp === second?.includes ? null : first].filter((work) => !!work);
    const news = all.filter(({ stamp }) => !taken.includes(stamp));
    const areKept = news.map((work) => readable(() => take(key, work)));
    if (news.length && areKept.every(Boolean)) keep(TAKEN + key, [second?.stamp, first?.stamp]);
  }
}

/** Their stored text. */
export const earlierRecords = () =>
  RECORDS.flatMap((start) => namesAfter(start).map((key) => recallText(start + key)));

/** @param {string} id  Of a document that the user has deleted. */
export function forgetEarlierWork(id) {
  for (const start of [...RECORDS, TAKEN]) forget(start + id);
}

/**
 * @template T
 * @param {() => T} read
 */
function readable(read) {
  try {
    return read();
  } catch {
    return null; // there is no such record, or it is damaged
  }
}

/**
 * @param {string} key
 * @param {Work} work
 * @returns {boolean} Whether the browser could keep it.
 */
function take(key, { parts: { [TEXT]: text, ...rounds }, disk }) {
  /** @type {OldBoard[]} */
  const boards = text?.values ?? [];
  const present = boards[text?.at ?? 0];
  if (!text || !present) return false;
  const count = 1 + Math.max(...boards.map(({ inHand }) => inHand ?? 0), ...Object.keys(rounds).map(placeOf));
  /** @type {(board: OldBoard) => Revision} */
  const revisionOf = ({ subject, ...rest }) => ({
    ...rest,
    boards: Array.from({ length: count }, (_, index) => ({ seed: subject + index })),
  });
  const document = documentOf(key);
  const { history } = document;
  if (document.facts.offered) document.erase();
  if (document.exists) {
    history.add(TEXT, revisionOf(present));
    return document.safe;
  }
  const add = (/** @type {string} */ part, /** @type {unknown[]} */ values, /** @type {number} */ at) => {
    for (const value of values) history.add(part, value);
    for (let undone = values.length - 1; undone > at; undone--) history.move(part, -1);
  };
  const others = replacedBoards(boards, text.at).map(({ draft, rules }) => shelve(draft, rules, false));
  add(TEXT, boards.map(revisionOf), text.at);
  for (const [name, { values, at }] of Object.entries(rounds)) {
    add(`round ${Number(name.split(" ")[1]) + placeOf(name)}`, values, at);
  }
  const wasSaved = disk.version || boards.slice(1).some(({ draft }) => markOf(draft) === markOf(disk.draft));
  const file = disk.version ? disk.draft.name : null;
  document.note({
    opened: Date.now(),
    saved: wasSaved ? markOf(disk.draft) : null,
    version: disk.version,
    file,
  });
  return [document, ...others].every(({ safe }) => safe);
}

/** @param {string} name  Of a round's part, as in "round SUBJECT PLACE". */
const placeOf = (name) => Number(name.split(" ")[2]);

/**
 * The last version of each piece of work that another had taken the place of. Each gets its own document.
 * @param {OldBoard[]} boards
 * @param {number} at  The index of the present one.
 */
function replacedBoards(boards, at) {
  /** @type {Map<number, number>} Moving a pack's boards changed the subject too, but it stayed one work. */
  const works = new Map();
  for (const [index, { subject, inHand }] of boards.entries()) {
    const before = inHand === undefined ? undefined : works.get(boards[index - 1]?.subject ?? -1);
    if (!works.has(subject)) works.set(subject, before ?? subject);
  }
  const last = new Map(boards.map((board) => [works.get(board.subject), board]));
  last.delete(works.get(boards[at]?.subject ?? -1));
  // The first step is only what the studio offered.
  return [...last.values()].filter(
    ({ draft }) => markOf(draft) !== markOf(boards[0]?.draft ?? draft) || hasEdits(draft),
  );
}

/** @param {Draft} draft */
const hasEdits = ({ edits }) => Object.keys(edits).length > 0;

/**
 * Release 97b6ab2 wrote each value of a draft once, and referred to it by its number.
 * @param {string} key
 * @returns {Work}
 */
function secondFormat(key) {
  /** @type {any} */
  const { stamp, imported, steps, at, values, disk } = recall(`2/work/${key}`);
  const lookUp = (/** @type {object} */ numbers) =>
    Object.fromEntries(Object.entries(numbers).map(([name, number]) => [name, values[number]]));
  /** @type {(holder: any) => any} */
  const withDraft = ({ draft: { edits, ...rest }, ...holder }) => ({
    ...holder,
    draft: { ...lookUp(rest), edits: lookUp(edits) },
  });
  /** @type {Work["parts"]} */
  const parts = {};
  for (const { id, part, value } of steps) {
    parts[part] ??= {
      values: [],
      at: steps.filter((/** @type {any} */ step) => step.part === part).length - 1,
    };
    if (id === at[part]) parts[part].at = parts[part].values.length;
    parts[part].values.push(part === TEXT ? withDraft(value) : value);
  }
  return { stamp: `2 ${stamp}`, includes: `1 ${imported}`, parts, disk: withDraft(disk) };
}

/**
 * Release f3c64cd kept a list of drafts, of which the last is the saved one, and one round.
 * @param {string} key
 * @param {Opened} [opened]  What a round was played on, if that board was never edited.
 * @returns {Work}
 */
function firstFormat(key, opened) {
  /** @type {(Round & {board: string}) | null} Its `board` is a fingerprint, a space and the rule set. */
  const played = recall(`1/round/${key}`);
  const rules = played?.board.slice(played.board.indexOf(" ") + 1);
  /** @type {any} */
  const work = recall(`1/work/${key}`);
  /** @type {Draft[]} */
  const drafts = work
    ? work.drafts.map((/** @type {any} */ draft) => ({ ...draft, content: work.contents[draft.content] }))
    : [opened?.draft, opened?.draft];
  const saved = drafts.pop();
  if (!saved || !(work || played)) throw new Error("There is no such work");
  const subject = played?.seed ?? 1;
  const values = drafts.map((draft) => ({ draft, rules: work?.rules ?? rules, subject }));
  const round = played?.moves && { seed: played.seed, start: played.start, moves: played.moves, rules };
  return {
    stamp: `1 ${work?.stamp ?? 0}`,
    parts: {
      [TEXT]: { values, at: work?.index ?? 0 },
      ...(round && { [`round ${subject} 0`]: { values: [round], at: 0 } }),
    },
    disk: { draft: saved, version: work ? work.version : (opened?.version ?? null) },
  };
}
