/** Under a field of names: who was found in it, which lines were left out, and which column is meant. */

import { call, Latest, problemsOf } from "./api.js";
import { make } from "./dom.js";
import { order } from "./order.js";

/**
 * @typedef {object} Reading  Its texts are in the language that was asked for.
 * @property {string[]} names
 * @property {string} found  How many there are.
 * @property {string} leftOut  How many lines are not names.
 * @property {string[]} lines  Each of those, with the reason.
 * @property {string} question  Over the columns.
 * @property {{value: string, label: string, chosen: boolean}[]} columns
 * @property {string[]} trouble  Why the list cannot be read, and what to do; empty if it can.
 * @property {string[]} unprintable  The names with letters that our own font lacks.
 */

const PAUSE = 200; // ms after the last key
const EVERY_COLUMN = "all";

export class NameList {
  element = make("div", { className: "name-list", role: "status" });
  #language;
  #latest = new Latest();
  #asked = "";
  #timer = 0;

  /** @param {string} language */
  constructor(language) {
    this.#language = language;
  }

  /** Brings it up to date with the order. */
  show() {
    const { names = "", columns = "" } = order.values;
    const wanted = JSON.stringify([names, columns]);
    if (wanted === this.#asked) return;
    this.#asked = wanted;
    const signal = this.#latest.start();
    clearTimeout(this.#timer);
    this.element.ariaBusy = `${!!names.trim()}`;
    if (!names.trim()) return this.element.replaceChildren();
    this.#timer = setTimeout(async () => {
      try {
        this.#draw(await this.read(names, columns, signal));
      } catch (error) {
        if (!problemsOf(error).length) return;
        this.#asked = "";
        this.element.replaceChildren();
      }
      this.element.ariaBusy = "false";
    }, PAUSE);
  }

  /**
   * @param {string} text
   * @param {string} columns
   * @param {AbortSignal} signal
   * @returns {Promise<Reading>}
   */
  read(text, columns, signal) {
    return call("names", { text, columns, language: this.#language }, signal);
  }

  /** @param {Reading} reading */
  #draw({ names, found, leftOut, lines, question, columns, trouble }) {
    const focused = this.element.querySelector("input:focus")?.getAttribute("value");
    /** @type {(title: string, texts: string[], className: string) => HTMLElement[]} */
    const listed = (title, texts, className) => {
      const items = texts.map((text) => make("li", {}, text));
      const list = make("ul", { className, tabIndex: 0, ariaLabel: title }, ...items);
      return texts.length ? [make("b", {}, title), list] : [];
    };
    const [cause, nextStep = ""] = trouble;
    this.element.replaceChildren(
      ...(cause ? [make("p", { className: "problem warning" }, make("b", {}, cause), nextStep)] : []),
      ...(columns.length ? [columnChoice(question, columns)] : []),
      ...listed(found, names, "people"),
      ...listed(leftOut, lines, "left-out"),
    );
    [...this.element.querySelectorAll("input")].find(({ value }) => value === focused)?.focus();
  }
}

/**
 * @param {string} question
 * @param {Reading["columns"]} columns
 */
function columnChoice(question, columns) {
  const boxes = columns.map(({ value, chosen }) =>
    make("input", { type: "checkbox", value, checked: chosen }),
  );
  const labels = boxes.map((box, n) => make("label", { className: "switch" }, box, columns[n]?.label ?? ""));
  // In the order in which they were ticked, which is the order in which a name's parts are joined.
  let ticked = order.values.columns?.split(",") ?? columns.filter((c) => c.chosen).map((c) => c.value);
  for (const box of boxes) {
    box.addEventListener("change", () => {
      const others = ticked.filter((value) => value && value !== box.value && value !== EVERY_COLUMN);
      ticked = !box.checked ? others : box.value === EVERY_COLUMN ? [box.value] : [...others, box.value];
      order.choose({ columns: ticked.join(",") });
    });
  }
  return make("fieldset", { className: "columns" }, make("legend", {}, question), ...labels);
}
