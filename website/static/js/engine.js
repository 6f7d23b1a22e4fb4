/** Python in two workers: one for quick answers, and one for long work, so that neither waits for the other. */

import { paint } from "./painter.js";

/**
 * @typedef {{withSolver: boolean, locale: string}} Start
 * @typedef {{address: string, body: string, ticket: string}} Request
 * @typedef {{status: number, type: string, content: BlobPart}} Reply
 * @typedef {{loaded?: number, failed?: string, ready?: boolean, line?: string, reply?: Reply}} FromWorker
 */

/**
 * @typedef {object} Task
 * @property {string} address
 * @property {string} body
 * @property {number} turn  One of `TURNS`.
 * @property {(line: string) => void} hear
 * @property {(reply: Reply) => void} finish
 */

/** The lowest goes first. Work in the background is stopped for any other, and begins again afterwards. */
export const TURNS = { first: 0, later: 1, background: 2 };
const PATIENCE = 4000; // ms that cancelled work may hold up other work, before its worker is replaced
const STALLED = 60_000; // ms in which not one percent of the engine arrives

const OUT_OF_ORDER = JSON.stringify({
  problems: [
    {
      severity: "error",
      code: "system-error",
      message: "The browser stopped this work. It may have run out of memory.",
      hint: "Close other tabs, or ask for less at once, and try again.",
    },
  ],
});

/** Fires "change" when `state` or `percent` does. */
class Lane extends EventTarget {
  /** @type {"idle" | "loading" | "failed" | "ready"} */
  state = "idle";
  percent = 0;
  #withSolver;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Task[]} */
  #waiting = [];
  /** @type {{task: Task | null, ticket: string} | null} The task is null once it has been cancelled. */
  #running = null;
  #timer = 0;
  #stallTimer = 0;

  /** @param {boolean} withSolver */
  constructor(withSolver) {
    super();
    this.#withSolver = withSolver;
    addEventListener("online", () => this.state === "failed" && this.start());
  }

  /** Loads Python, unless that has been done. Tasks wait through a failure, until this is called again. */
  start() {
    if (this.state === "loading" || this.state === "ready") return;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = async ({ data, ports }) =>
      data.pictures ? ports[0]?.postMessage(await paint(data.pictures)) : this.#heard(data);
    this.#worker.onerror = () => (this.state === "ready" ? this.#replace() : this.#fail());
    this.#worker.postMessage({ withSolver: this.#withSolver, locale: navigator.language });
    this.percent = 0;
    this.#become("loading");
  }

  /**
   * @param {Task} task
   * @param {AbortSignal | null} [signal]
   */
  add(task, signal) {
    signal?.addEventListener("abort", () => {
      this.#waiting = this.#waiting.filter((other) => other !== task);
      if (this.#running?.task === task) this.#cancel();
    });
    this.#waiting.push(task);
    const running = this.#running?.task;
    if (running?.turn === TURNS.background && task.turn < running.turn) {
      this.#waiting.push(running);
      this.#cancel();
    }
    this.#next();
  }

  #cancel() {
    if (!this.#running) return;
    this.#running.task = null;
    URL.revokeObjectURL(this.#running.ticket);
    this.#next();
  }

  #next() {
    if (this.state !== "ready" || !this.#waiting.length) return;
    if (this.#running) {
      if (!this.#running.task) this.#timer ||= setTimeout(() => this.#replace(), PATIENCE);
      return;
    }
    const task = this.#waiting.sort((one, other) => one.turn - other.turn).shift();
    if (!task) return;
    this.#running = { task, ticket: URL.createObjectURL(new Blob(["wanted"])) };
    this.#worker?.postMessage({ address: task.address, body: task.body, ticket: this.#running.ticket });
  }

  /** @param {FromWorker} message */
  #heard({ loaded, failed, ready, line, reply }) {
    if (loaded) {
      this.percent = loaded;
      this.#become("loading");
    }
    if (failed) this.#fail();
    if (ready) this.#become("ready");
    if (line) this.#running?.task?.hear(line);
    if (reply) this.#finish(reply);
    this.#next();
  }

  /** @param {Reply} reply */
  #finish(reply) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    URL.revokeObjectURL(this.#running?.ticket ?? "");
    this.#running?.task?.finish(reply);
    this.#running = null;
  }

  #fail() {
    this.#worker?.terminate();
    this.#become("failed");
  }

  #replace() {
    this.#worker?.terminate();
    this.#finish({ status: 500, type: "application/json", content: OUT_OF_ORDER });
    this.state = "idle";
    this.start();
  }

  /** @param {Lane["state"]} state */
  #become(state) {
    this.state = state;
    clearTimeout(this.#stallTimer);
    if (state === "loading" && this.percent < 100) this.#stallTimer = setTimeout(() => this.#fail(), STALLED);
    this.dispatchEvent(new Event("change"));
  }
}

export const quick = new Lane(false);
export const slow = new Lane(true);

/** @param {Lane} lane */
export function start(lane) {
  // The second waits for the first, and then finds most of its files in the browser's cache.
  if (lane === slow && quick.state === "loading") {
    quick.addEventListener("change", () => start(slow), { once: true });
  } else if (lane.state === "idle") lane.start();
}
