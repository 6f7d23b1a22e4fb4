/** Calls to the server, and whether it is still there. */

/** @import { Problem } from "./types.js" */
import { artFor } from "./art.js";
import { request } from "./host.js";

/** The server said no, or could not be reached. */
export class Refusal extends Error {
  /** @param {Problem[]} problems */
  constructor(problems) {
    super(problems.map((problem) => problem.message).join(" "));
    this.problems = problems;
  }
}

/** @type {Problem} */
const STOPPED = {
  severity: "error",
  code: "stopped",
  message: "The studio has stopped.",
  hint: "Start the studio again, then try once more.",
};

/** Fires "change" when `online` does. */
export const connection = Object.assign(new EventTarget(), { online: true });

/** @param {boolean} online */
function note(online) {
  if (online === connection.online) return;
  connection.online = online;
  connection.dispatchEvent(new Event("change"));
}

/**
 * @template T
 * @param {Promise<T>} transfer
 * @param {AbortSignal} [signal]
 */
async function received(transfer, signal) {
  try {
    const result = await transfer;
    signal?.throwIfAborted();
    return result;
  } catch (error) {
    if (signal?.aborted) throw error;
    note(false);
    throw new Refusal([STOPPED]);
  }
}

/**
 * @param {string} name
 * @param {object} [message]
 * @param {AbortSignal} [signal]
 */
async function send(name, message, signal) {
  const large = message && ("art" in message || "upload" in message) ? { "X-With-Art": "yes" } : undefined;
  const post = {
    method: "POST",
    cache: /** @type {const} */ ("no-store"),
    headers: { "Content-Type": "application/json", ...large },
  };
  const init = message ? { ...post, body: JSON.stringify(message) } : {};
  const response = await received(request(`/api/${name}`, { ...init, signal }), signal);
  note(true);
  if (!response.ok) throw new Refusal((await received(response.json(), signal)).problems);
  return response;
}

/**
 * @template T
 * @param {string} name
 * @param {object} [message]  With none, the request is a GET.
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function call(name, message, signal) {
  return withArt(message, async (whole) => received((await send(name, whole, signal)).json(), signal));
}

/**
 * Pictures and fonts are large, so they go only to a Python that says that it lacks them.
 * @template T
 * @param {object | undefined} message
 * @param {(message?: object) => Promise<T>} ask
 */
async function withArt(message, ask) {
  try {
    return await ask(message);
  } catch (error) {
    if (!message || !(error instanceof Refusal) || error.problems[0]?.code !== "art-not-sent") throw error;
    return ask({ ...message, art: await artFor(message) });
  }
}

/**
 * Long work, which stops on the server too when `signal` aborts. Nothing is heard after that.
 * @template Result, [News={progress?: number, warming?: boolean}]
 * @param {string} name
 * @param {object} message
 * @param {AbortSignal} signal
 * @param {(news: News) => void} [hear]
 * @returns {Promise<Result>}
 */
export function follow(name, message, signal, hear) {
  return withArt(message, async (whole) => reports(await send(name, whole, signal), signal, hear));
}

/**
 * @param {Response} response
 * @param {AbortSignal} signal
 * @param {(news: any) => void} [hear]
 * @returns {Promise<any>} The last.
 */
async function reports({ body }, signal, hear) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  while (reader) {
    const { value, done } = await received(reader.read(), signal);
    if (done) break;
    const lines = (pending + value).split("\n");
    pending = lines.pop() ?? "";
    for (const news of lines.map((line) => JSON.parse(line))) {
      if (news.done) return news;
      if (news.problems) throw new Refusal(news.problems);
      hear?.(news);
    }
  }
  note(false);
  throw new Refusal([STOPPED]);
}

/**
 * What went wrong with a call: nothing, if it was aborted. Any other error is a bug, and is thrown on.
 * @param {unknown} error
 */
export function problemsOf(error) {
  if (error instanceof Refusal) return error.problems;
  if (error instanceof DOMException && error.name === "AbortError") return [];
  throw error;
}

/** Work of which only the latest matters: starting one abandons the one before. */
export class Latest {
  #controller = new AbortController();

  stop() {
    this.#controller.abort();
  }

  start() {
    this.stop();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
