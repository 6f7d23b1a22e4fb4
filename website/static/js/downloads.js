/**
 * The files that the front page is asked for. Each gets a row under its button, which shows how it is going
 * and then stays as a link. The engine makes them in turn, and a later one never stops an earlier one.
 */

/** @import { Effort } from "./front-data.js" */
/** @import { Pdf } from "./printed.js" */
import { follow, problemsOf } from "./api.js";
import { deliver, fileLink, fileOf } from "./delivery.js";
import { make } from "./dom.js";
import { slow } from "./engine.js";
import { described, refusal, text } from "./front-data.js";
import { printedFile } from "./host.js";

/**
 * @typedef {object} Wish
 * @property {string} name  Of the file.
 * @property {string} title
 * @property {string[]} details
 * @property {object} options  For the `print` call.
 * @property {{address: string, effort: Effort}} [ready]  The same file on the host.
 * @property {{title: string, advice: string}} [second]  A file that comes with the first.
 * @property {(signal: AbortSignal) => Promise<string[]>} [check]  Gives more details, or throws `Refused`.
 */

/** Its `reasons` are the cause and the next step, in the page's language. */
export class Refused extends Error {
  /** @param {string[]} reasons */
  constructor(reasons) {
    super(reasons.join(" "));
    this.reasons = reasons;
  }
}

const SILENCE = 8000; // ms without a byte from the host, after which the engine makes the file

/** @type {Map<string, {row: HTMLElement, files?: File[]}>} By the options of each. */
const jobs = new Map();
/** @type {Promise<unknown>} Python keeps only its latest files, so each is fetched before the next is made. */
let engineFree = Promise.resolve();

/**
 * @param {Element} part  Of the page.
 * @param {HTMLElement} row  It takes the place of earlier refusals.
 */
function addRow(part, row) {
  const list = part.querySelector(".outcome");
  for (const old of list?.querySelectorAll(":scope > .problem") ?? []) old.remove();
  list?.prepend(row);
  row.scrollIntoView({ block: "nearest" });
}

/**
 * @param {string[]} reasons  The cause, and the next step.
 * @param {Node[]} buttons
 */
const problem = ([cause = "", nextStep = ""], ...buttons) =>
  make("p", { className: "problem" }, make("b", {}, cause), make("span", {}, nextStep), ...buttons);

/**
 * @param {Element} part
 * @param {string[]} reasons
 * @param {Node[]} buttons
 */
export const refuse = (part, reasons, ...buttons) => addRow(part, problem(reasons, ...buttons));

/**
 * @param {Element} part
 * @param {Wish} wish
 */
export async function getFile(part, wish) {
  const key = JSON.stringify(wish.options);
  const earlier = jobs.get(key);
  if (earlier) {
    addRow(part, earlier.row);
    if (earlier.files) earlier.files.forEach(deliver);
    else if (slow.state === "failed") slow.start();
    return;
  }
  const work = new AbortController();
  const progress = make("div");
  const cancel = make("button", { type: "button" }, text("cancel"));
  const row = make("div", { className: "job" }, make("b", {}, wish.title), progress, cancel);
  cancel.addEventListener("click", () => {
    work.abort();
    jobs.delete(key);
    row.remove();
  });
  jobs.set(key, { row });
  addRow(part, row);
  try {
    const { content, others = [], effort, details = [] } = await obtain(wish, progress, work.signal);
    const file = fileOf(wish.name, content);
    const about = [...details, ...wish.details, ...described(effort)].join(" · ");
    row.replaceChildren(fileLink(file, wish.title), make("span", {}, `${about}. ${text("actualSize")}`));
    const { title = "", advice = "" } = wish.second ?? {};
    for (const other of others) row.append(fileLink(other, title), make("span", {}, advice));
    jobs.set(key, { row, files: [file, ...others] });
    [file, ...others].forEach(deliver); // if the browser wants a tap first, the link is there for it
  } catch (error) {
    if (work.signal.aborted) return;
    jobs.delete(key);
    row.replaceWith(
      problem(error instanceof Refused ? error.reasons : refusal(problemsOf(error)[0]?.code ?? "")),
    );
  } finally {
    work.abort();
  }
}

/**
 * With no network, or after a new release, a ready file is out of reach. The engine makes the same one.
 * @param {Wish} wish
 * @param {HTMLElement} progress
 * @param {AbortSignal} signal
 * @returns {Promise<{content: Blob, others?: File[], effort: Effort, details?: string[]}>}
 */
async function obtain({ title, options, ready, check }, progress, signal) {
  if (ready) {
    progress.replaceChildren(make("progress", { ariaLabel: title }));
    const content = await fetched(ready.address).catch(() => null);
    signal.throwIfAborted();
    if (content) return { content, effort: ready.effort };
  }
  slow.start();
  showEngine(progress);
  slow.addEventListener("change", () => showEngine(progress), { signal });
  const made = engineFree.then(async () => {
    const details = await check?.(signal);
    /** @type {Effort & {files: [Pdf, ...Pdf[]]}} */
    const effort = await follow("print", { options }, signal);
    const [first, ...rest] = effort.files;
    const others = rest.map(async ({ name, address }) => fileOf(name, await printedFile(address, signal)));
    return {
      content: await printedFile(first.address, signal),
      others: await Promise.all(others),
      effort,
      details,
    };
  });
  engineFree = made.catch(() => {});
  return made;
}

/** @param {HTMLElement} progress */
function showEngine(progress) {
  if (slow.state === "failed") {
    return progress.replaceChildren(make("p", { className: "problem" }, text("failed")));
  }
  const loading = slow.state === "loading" && slow.percent < 100;
  const words = loading ? text("loading", { percent: slow.percent }) : text("making");
  const bar = make("progress", { max: 100, ariaLabel: words, ...(loading && { value: slow.percent }) });
  progress.replaceChildren(bar, words);
}

/**
 * A PDF from the host. It fails if the host falls silent, but never because the line is slow.
 * @param {string} address
 */
async function fetched(address) {
  const silence = new AbortController();
  let timer = 0;
  const waitAgain = () => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), SILENCE);
  };
  waitAgain();
  const response = await fetch(address, { signal: silence.signal });
  const reader = response.body?.getReader();
  const chunks = [];
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    chunks.push(next.value);
    waitAgain();
  }
  clearTimeout(timer);
  const content = new Blob(chunks);
  // Some hosts answer for a missing file with a page, and call that a success.
  return response.ok && (await content.slice(0, 4).text()) === "%PDF" ? content : null;
}
