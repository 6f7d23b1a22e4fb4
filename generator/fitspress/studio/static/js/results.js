/** The buttons that store par and perfect in the document. Only stored figures are printed. */

/** @import { Preview } from "./preview.js" */
/** @import { Store } from "./store.js" */
import { follow } from "./api.js";
import { byId, onPress, toast } from "./dom.js";
import { attempt } from "./problems.js";
import { markOf } from "./shelf.js";

const [IN_PAINT, IN_GAME, IN_PRINT] = ["results-paint", "results-game", "results-print"];
const OFFER = "Add par and perfect to the printout";

/**
 * @param {Store} store
 * @param {Preview} preview
 * @returns {(rules: string) => void} Has Print offer them under that rule set or, with "", not at all.
 */
export function mountResults(store, preview) {
  /** @type {{stop: AbortController, percent: number, isOutdated: () => boolean} | null} */
  let work = null;
  let printRules = "";

  function draw() {
    const { board } = preview.view;
    for (const id of [IN_PAINT, IN_GAME, IN_PRINT]) {
      const isLacking = id === IN_PRINT ? printRules : board?.playable && board.lacksResults;
      byId(id).hidden = !(work || isLacking);
      byId(id).textContent = work ? `Adding par and perfect: ${work.percent}%. Stop` : OFFER;
    }
  }

  /** @param {string} rules */
  async function add(rules) {
    const { id, revision } = store;
    const isOutdated = () => store.id !== id || markOf(store.draft) !== markOf(revision.draft);
    const mine = { stop: new AbortController(), percent: 0, isOutdated };
    work = mine;
    draw();
    /** @type {{content: string, unproven: string[]} | undefined} */
    const found = await attempt("Par and perfect cannot be added", () =>
      follow("results", { ...store.message, rules }, mine.stop.signal, ({ progress }) => {
        mine.percent = progress ?? mine.percent;
        draw();
      }),
    );
    work = null;
    draw();
    if (!found) return;
    const { content, unproven } = found;
    if (content !== store.draft.content) store.change({ draft: { ...store.draft, content, edits: {} } });
    toast(
      unproven.length
        ? `Not proven in time, and so printed without par and perfect: ${unproven.join(", ")}.`
        : "Par and perfect are stored, and will be printed.",
    );
  }

  for (const id of [IN_PAINT, IN_GAME, IN_PRINT]) {
    onPress(id, () => (work ? work.stop.abort() : add(id === IN_PRINT ? printRules : store.rules)));
  }
  preview.addEventListener("change", () => {
    // The answer is the whole text, and would write over an edit that came meanwhile.
    if (work?.isOutdated()) {
      work.stop.abort();
      toast("Par and perfect were not added, since the document has changed.");
    }
    draw();
  });
  return (rules) => {
    printRules = rules;
    draw();
  };
}
