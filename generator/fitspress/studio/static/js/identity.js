/** Following each board of a document through changes of its text, so that its rounds stay with it. */

/** @import { Identity, Likeness } from "./types.js" */

/** @type {((was: Identity, now: Likeness, isInPlace: boolean) => boolean)[]} The surest sign comes first. */
const SIGNS = [
  (was, now, isInPlace) => isInPlace && was.name === now.name && was.cells === now.cells,
  (was, now) => was.name === now.name && was.cells === now.cells,
  (was, now, isInPlace) => isInPlace && was.name === now.name,
  (was, now) => !!now.name && was.name === now.name,
  (was, now) => was.cells === now.cells,
  (_was, _now, isInPlace) => isInPlace,
];

/**
 * @param {Identity[]} before
 * @param {Likeness[]} boards  As they now are.
 * @param {(index: number) => number} seedFor  A board that was not there before.
 * @returns {Identity[]}
 */
export function identify(before, boards, seedFor) {
  const unclaimed = new Set(before);
  /** @type {(number | undefined)[]} */
  const seeds = [];
  for (const sign of SIGNS) {
    for (const [index, board] of boards.entries()) {
      if (seeds[index] !== undefined) continue;
      const found = [...unclaimed].find((was) => sign(was, board, was === before[index]));
      if (!found) continue;
      unclaimed.delete(found);
      seeds[index] = found.seed;
    }
  }
  return boards.map((board, index) => ({ ...board, seed: seeds[index] ?? seedFor(index) }));
}
