/** Problems as the page shows them. */

/** @import { Preview } from "./preview.js" */
/** @import { Problem, Session } from "./types.js" */
import { connection, problemsOf } from "./api.js";
import { byId, counted, make, whenChanged } from "./dom.js";

/** @typedef {() => unknown} Ask  Shows the boards that a sheet could be, for the user to pick one. */

const MOST_SHOWN = 12;

/** @type {Session["scoring"]} */
let scoring = {};

/**
 * From now on, a hint calls each scoring key what the form calls it.
 * @param {Session} session
 */
export function nameKeys(session) {
  scoring = session.scoring;
}

/**
 * @param {Problem} problem
 * @param {Ask} [ask]
 */
function item({ severity, message, hint, file, line, quote, cells, readings }, ask) {
  const place = [file, line && `line ${line}`].filter(Boolean).join(", ");
  const inText = line && !cells?.length;
  const named = (/** @type {string} */ key) => (scoring[key] ? `“${scoring[key].label}”` : key);
  const element = make(
    "div",
    { className: `problem ${severity}` },
    make("span", { className: "unseen" }, `${severity}: `),
    make("b", {}, message),
  );
  if (readings?.length && ask) {
    const button = make("button", { type: "button", onclick: ask }, "Pick the board…");
    element.append(make("div", { className: "answers" }, button));
    return element;
  }
  element.append(make("span", {}, inText ? hint : hint.replace(/\w+_\w+/g, named)));
  if (inText) element.append(make("code", {}, quote ? `${place}: ${quote.trim()}` : place));
  return element;
}

/**
 * @param {Problem[]} problems
 * @param {Ask} [ask]
 */
export function problemList(problems, ask) {
  const more = problems.length - MOST_SHOWN;
  const rest = more > 0 ? [make("p", { className: "hint" }, `And ${counted(more, "other")}.`)] : [];
  return [...problems.slice(0, MOST_SHOWN).map((problem) => item(problem, ask)), ...rest];
}

/**
 * @param {HTMLElement} element
 * @param {Preview} preview
 * @param {Ask} [ask]
 * @returns {() => void} Shows there what `check` says of the board in hand.
 */
export function drawVerdict(element, preview, ask) {
  const draw = whenChanged((/** @type {Problem[] | string} */ problems) => {
    /** @type {(kind: string, text: string) => HTMLElement} */
    const plain = (kind, text) => make("p", { className: `problem ${kind}` }, make("b", {}, text));
    if (typeof problems === "string") element.replaceChildren(plain("unknown", problems));
    else if (problems.length) element.replaceChildren(...problemList(problems, ask));
    else element.replaceChildren(plain("fine", "No problems: ready to print"));
  });
  return () => {
    element.ariaBusy = `${!preview.current}`;
    if (preview.current) draw(preview.view.problems);
    else if (!connection.online) draw("Not checked since the studio stopped");
    else if (!preview.of) draw("Not checked yet");
  };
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
 * @template T
 * @param {string} title
 * @param {() => Promise<T>} action
 */
export async function attempt(title, action) {
  try {
    return await action();
  } catch (error) {
    showTrouble(title, problemsOf(error));
    return undefined;
  }
}
