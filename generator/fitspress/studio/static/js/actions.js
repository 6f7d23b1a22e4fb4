/** The changes that Python writes into the text: those to the list of boards, to the game, and to the art. */

/** @import { Store } from "./store.js" */
/** @import { Act, Draft, Identity, Revision } from "./types.js" */
import { call } from "./api.js";
import { attempt } from "./problems.js";
import { markOf } from "./shelf.js";
import { newSeed } from "./store.js";

/**
 * They run in turn, each on the latest work.
 * @param {Store} store
 * @returns {Act}
 */
export function actor(store) {
  /** @type {Promise<boolean>} */
  let last = Promise.resolve(true);

  /** @type {(id: string, ...order: Parameters<Act>) => Promise<boolean>} */
  async function act(id, action, details = {}, agree = () => true) {
    if (store.id !== id) return false;
    const before = store.revision;
    /** @type {{draft: Draft, inHand: number | null, notes: string[]}} */
    const { draft, inHand, notes } = await call("change", { ...store.message, action, ...details });
    if (store.revision === before && !(await agree(notes))) return false;
    // An edit that came meanwhile must stay.
    if (store.revision !== before) return act(id, action, details, agree);
    if (action === "game" && markOf(draft) === markOf(before.draft)) return true; // nothing for Undo to take back
    store.change({
      draft,
      inHand: inHand ?? undefined,
      boards: rearranged(before, action, details.board ?? 0),
    });
    return true;
  }

  return (action, details, agree) => {
    const { id } = store;
    last = last.then(
      async () => !!(await attempt("Nothing was changed", () => act(id, action, details, agree))),
    );
    return last;
  };
}

/**
 * Two boards of a pack may be just alike, so only the action can tell where each has gone.
 * @param {Revision} before
 * @param {string} action
 * @param {number} index
 * @returns {Identity[]}
 */
function rearranged({ boards: before, inHand = 0 }, action, index) {
  const boards = [...before];
  if (action === "remove") boards.splice(index, 1);
  if (action === "swap") boards.splice(index, 0, ...boards.splice(index + 1, 1));
  if (action === "replace") boards.splice(inHand, 1, { seed: newSeed() });
  return boards;
}
