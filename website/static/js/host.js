/** Takes the place of the studio's own `host.js`: on the site, workers answer where the server would. */

import { Refusal } from "./api.js";
import { quick, slow, start, TURNS } from "./engine.js";
import { usualPaper } from "./visitor.js";

const APP = new URL("../../", import.meta.url);
const THUMBNAIL = /^\/pdf\/\w+\/\d+$/;
const UNASKED = ["/api/analysis", "/api/pack-pars"]; // the page starts these by itself
const LONG_WORK = document.documentElement.dataset.longWork?.split(" ") ?? [];

/** @type {import("./types.js").Problem} */
const GONE = {
  severity: "error",
  code: "system-error",
  message: "The browser lost the file that it had made.",
  hint: "Close other tabs, and try again.",
};

/**
 * As `fetch`.
 * @param {string} address
 * @param {RequestInit} init
 */
export async function request(address, { body, signal }) {
  const name = address.replace("/api/", "");
  if (!body) return madeEarlier(name === "session" ? `session-${usualPaper()}` : name);
  if (LONG_WORK.includes(name)) return streamed(address, `${body}`, signal);
  const first = name === "view" && quick.state !== "ready" && (await firstView(JSON.parse(`${body}`)));
  // The front page starts only the slow worker, and a phone is spared a second Python there.
  const lane = quick.state === "idle" && slow.state !== "idle" && name === "names" ? slow : quick;
  return first || whole(lane, address, `${body}`, signal);
}

/** Answers that are the same for every visitor were worked out when the site was built. */
const madeEarlier = (/** @type {string} */ name) => fetch(new URL(`api/${name}.json`, APP));

/**
 * The board that the studio opens with is drawn at once, while Python loads.
 * @param {{draft: {name: string, content: string, edits: object}, rules: string}} message
 */
async function firstView({ draft, rules }) {
  const opening = (await (await madeEarlier("opening")).json()).draft;
  const untouched = draft.content === opening.content && !Object.keys(draft.edits).length;
  return untouched && draft.name === opening.name && rules === "standard" && madeEarlier("view");
}

/**
 * @param {typeof quick} lane
 * @param {string} address
 * @param {string} body
 * @param {AbortSignal | null} [signal]
 * @returns {Promise<Response>}
 */
function whole(lane, address, body, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason));
    /** @param {import("./engine.js").Reply} reply */
    const finish = ({ status, type, content }) =>
      resolve(new Response(new Blob([content], { type }), { status }));
    const turn = THUMBNAIL.test(address) ? TURNS.later : TURNS.first;
    lane.add({ address, body, turn, hear() {}, finish }, signal);
    start(lane);
  });
}

/**
 * @param {string} address
 * @param {string} body
 * @param {AbortSignal | null} [signal]
 */
function streamed(address, body, signal) {
  signal?.throwIfAborted();
  const lines = new ReadableStream({
    start(stream) {
      const hear = (/** @type {string} */ line) => stream.enqueue(new TextEncoder().encode(line));
      /** @param {import("./engine.js").Reply} reply */
      const finish = async ({ status, content }) => {
        const refusal = status === 200 ? "" : `${await new Blob([content]).text()}\n`;
        if (signal?.aborted) return;
        hear(refusal);
        stream.close();
      };
      signal?.addEventListener("abort", () => stream.error(signal.reason));
      const turn = UNASKED.includes(address) ? TURNS.background : TURNS.first;
      slow.add({ address, body, turn, hear, finish }, signal);
    },
  });
  start(slow);
  return new Response(lines);
}

/**
 * @param {string} address
 * @param {AbortSignal} signal
 */
export async function printedFile(address, signal) {
  const response = await whole(slow, address, "", signal);
  if (!response.ok) throw new Refusal([GONE]);
  return response.blob();
}

/**
 * An address at which the browser finds a page's picture, until `signal` aborts.
 * @param {string} address
 * @param {AbortSignal} signal
 */
export async function reachable(address, signal) {
  const local = URL.createObjectURL(await printedFile(address, signal));
  signal.addEventListener("abort", () => URL.revokeObjectURL(local));
  return local;
}

/**
 * @param {unknown} _session
 * @param {import("./store.js").Store} store
 */
export const mountHost = async (_session, store) => (await import("./site.js")).mountSite(store);
