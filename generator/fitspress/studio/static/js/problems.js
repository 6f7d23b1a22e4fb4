/** Problems as the page shows them. */

/** @import { Problem } from "./types.js" */
import { problemsOf } from "./api.js";
import { byId, counted, make } from "./dom.js";

const MOST_SHOWN = 12;

/** @type {Record<string, string>} What the page calls each scoring key. */
export const SCORING_NAMES = {
  dot: "Each visible dot",
  full_row: "Each full row",
  set_size: "Symbols in a set",
  full_set: "Each whole set",
  broken_set: "A broken set",
  symbols_fill_rows: "Symbols fill rows",
};

/** @param {Problem} problem */
function item({ severity, message, hint, file, line, quote, cells }) {
  const place = [file, line && `line ${line}`].filter(Boolean).join(", ");
  const inText = line && !cells?.length;
  const named = (/** @type {string} */ key) => (SCORING_NAMES[key] ? `“${SCORING_NAMES[key]}”` : key);
  const element = make(
    "div",
    { className: `problem ${severity}` },
    make("span", { className: "unseen" }, `${severity}: `),
    make("b", {}, message),
    make("span", {}, inText ? hint : hint.replace(/\w+_\w+/g, named)),
  );
  if (inText) element.append(make("code", {}, quote ? `${place}: ${quote.trim()}` : place));
  return element;
}

/** @param {Problem[]} problems */
export function problemList(problems) {
  const more = problems.length - MOST_SHOWN;
  const rest = more > 0 ? [make("p", { className: "hint" }, `And ${counted(more, "other")}.`)] : [];
  return [...problems.slice(0, MOST_SHOWN).map(item), ...rest];
}

/**
 * @param {string} title
 * @param {Problem[]} problems
 */
export function showTrouble(title, problems) {
  if (!problems.length) return;
  byId("trouble-title").textContent = title;
  byId("trouble-problems").replaceChildren(...problemList(problems));
  byId("trouble", HTMLDialogElement).showModal();
}

/**
 * Runs `action`, and says why if the server refuses it.
 * @param {string} title
 * @param {() => Promise<unknown>} action
 */
export async function attempt(title, action) {
  try {
    await action();
  } catch (error) {
    showTrouble(title, problemsOf(error));
  }
}
