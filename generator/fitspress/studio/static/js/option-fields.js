/** The Print screen's fields, which are the options that Python declares for each product. */

/** @import { Texts } from "./order.js" */
/** @import { Field, Session } from "./types.js" */
import { allow, byId, capitalised, make, offer, onPress } from "./dom.js";
import { NameList } from "./name-list.js";
import { keyOf, order } from "./order.js";
import { workbookField } from "./workbook-field.js";

/** @typedef {{element: HTMLElement, read: () => string, show: (text: string) => void}} Control */

const OTHER = "other…";
const WORKBOOK = keyOf("pad", "results");
/** While a workbook brings the players, the field of names is for those who join, and is kept apart. */
const JOINING = keyOf("pad", "joining");
const NEED_A_WORKBOOK = ["leave", "final"];
/** Each workbook starts without these, since it brings some, and the rest were meant for the last one. */
const STALE = ["joining", ...NEED_A_WORKBOOK, "games", "seed", "players", "title"];

/**
 * @param {Field} field
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @returns {Control}
 */
function typed({ name, label, placeholder }, input) {
  Object.assign(input, { name, placeholder: capitalised(placeholder), autocomplete: "off" });
  const show = (/** @type {string} */ text) => {
    if (input !== document.activeElement || !document.hasFocus()) input.value = text;
  };
  return { element: make("label", {}, label, input), read: () => input.value, show };
}

/**
 * @param {Field} field
 * @returns {Control}
 */
function choice({ name, label, choices, control }) {
  const select = make("select", { name });
  const own = make("input", { ariaLabel: `Other ${label.toLowerCase()}`, hidden: true });
  own.placeholder = "Width x height";
  /** @type {[string, string][]} */
  const all = control === "choice" ? choices : [...choices, [OTHER, "Other…"]];
  const isWide = choices.some(([, text]) => text.length > 24);
  select.addEventListener("input", () => {
    own.hidden = select.value !== OTHER;
  });
  return {
    element: make(
      "div",
      { className: isWide ? "choice whole" : "choice" },
      make("label", {}, label, select),
      own,
    ),
    read: () => (select.value === OTHER ? own.value : select.value),
    show(text) {
      const listed = choices.some(([value]) => value === text);
      const waiting = !own.hidden && (own === document.activeElement || !own.value);
      if (waiting) return;
      own.hidden = listed || control === "choice";
      own.value = own.hidden ? "" : text;
      offer(select, all, own.hidden ? text : OTHER);
    },
  };
}

/**
 * @param {Field} field
 * @returns {Control}
 */
function several({ name, label, choices }) {
  const boxes = choices.map(([value]) => make("input", { type: "checkbox", name, value }));
  const chips = boxes.map((box, index) => make("label", {}, box, choices[index]?.[1] ?? ""));
  return {
    element: make("fieldset", { className: "chips whole" }, make("legend", {}, label), ...chips),
    read: () => boxes.flatMap((box) => (box.checked ? [box.value] : [])).join(","),
    show(text) {
      for (const box of boxes) box.checked = text.split(",").includes(box.value);
    },
  };
}

/** @type {Record<Field["control"], (field: Field) => Control>} */
const CONTROLS = {
  choice,
  "choice-or-text": choice,
  several,
  file: workbookField,
  number: (field) => typed(field, make("input", { inputMode: "numeric" })),
  text: (field) => typed(field, make("input")),
  lines(field) {
    const control = typed(field, make("textarea", { rows: 3 }));
    control.element.className = "whole";
    return control;
  },
  switch({ name, label }) {
    const box = make("input", { type: "checkbox", name });
    return {
      element: make("label", { className: "switch whole" }, box, label),
      read: () => `${box.checked}`,
      show(text) {
        box.checked = text === "true";
      },
    };
  },
};

export class OptionFields {
  #session;
  /** @type {Texts} What the last PDF was really made with, since one default may depend on another option. */
  #used = {};
  /** @type {{field: Field, control: Control}[]} */
  #rows = [];
  #product = "";
  #names = new NameList("en");

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    onPress("reset-options", () => {
      const rare = this.#rows.filter(({ field }) => field.rare);
      this.#used = {};
      order.choose(
        Object.fromEntries(rare.map(({ field }) => [keyOf(this.#product, field.name), undefined])),
      );
    });
  }

  /** The options of the product on show that the user has set. */
  get chosen() {
    const pairs = this.#rows.map(({ field }) => [field.name, this.#textOf(field)]);
    const isSet = (/** @type {unknown} */ name) => name !== "results" || this.hasWorkbook;
    return Object.fromEntries(pairs.filter(([name, text]) => text !== undefined && isSet(name)));
  }

  /** Whether a tournament is under way: a workbook is chosen, and the style on show takes one. */
  get hasWorkbook() {
    const styles = this.#rows.find(({ field }) => field.name === "results")?.field.when.style ?? [];
    return !!order.values[WORKBOOK] && styles.includes(order.values[keyOf("pad", "style")] ?? "");
  }

  /** @param {Texts} values */
  used(values) {
    this.#used = values;
    this.show(this.#product);
  }

  /** @param {string} product */
  show(product) {
    const fresh = product !== this.#product;
    if (fresh) this.#layOut(product);
    const values = Object.fromEntries(this.#rows.map(({ field }) => [field.name, this.#valueOf(field)]));
    for (const { field, control } of this.#rows) {
      control.show(values[field.name] ?? "");
      const needs = Object.entries(field.when);
      control.element.hidden =
        needs.some(([name, any]) => !any.includes(values[name] ?? "")) ||
        (NEED_A_WORKBOOK.includes(field.name) && !this.hasWorkbook);
      const caption = field.name === "names" && control.element.querySelector("label")?.firstChild;
      if (caption) caption.textContent = this.hasWorkbook ? "Who joins" : field.label;
    }
    this.#names.element.hidden = this.hasWorkbook;
    if ("names" in values) this.#names.show();
    // An option that is out of sight must not change the print in silence.
    const set = this.#rows.filter(({ field, control }) => {
      const text = this.#textOf(field);
      return field.rare && !control.element.hidden && (text ?? field.value) !== field.value;
    });
    byId("rare-set").textContent = set.map(({ field }) => field.label).join(", ");
    allow("reset-options", set.length > 0);
  }

  /** @param {Field} field */
  #textOf({ name }) {
    return order.values[name === "names" && this.hasWorkbook ? JOINING : keyOf(this.#product, name)];
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  #choose(name, text) {
    if (name === "results") {
      this.#used = {};
      const stale = STALE.map((each) => [keyOf("pad", each), undefined]);
      order.choose({ ...Object.fromEntries(stale), [WORKBOOK]: text || undefined });
    } else if (name !== "names") order.choose({ [keyOf(this.#product, name)]: text });
    else if (this.hasWorkbook) order.choose({ [JOINING]: text });
    else order.chooseNames(text);
  }

  /** @param {Field} field */
  #valueOf(field) {
    return this.#textOf(field) ?? (this.#used[field.name] || field.value);
  }

  /** @param {string} product */
  #layOut(product) {
    this.#product = product;
    this.#used = {};
    this.#rows = (this.#session.printForms[product] ?? []).map((field) => {
      const control = CONTROLS[field.control](field);
      if (field.rare) {
        const help = make("small", { className: "hint" }, field.help);
        control.element = make("div", { className: "whole" }, control.element, help);
      } else control.element.title = field.help;
      control.element.addEventListener("input", () => this.#choose(field.name, control.read()));
      if (field.name === "names") {
        control.element = make("div", { className: "whole" }, control.element, this.#names.element);
      }
      return { field, control };
    });
    const elements = (/** @type {boolean} */ rare) =>
      this.#rows.filter(({ field }) => field.rare === rare).map(({ control }) => control.element);
    byId("usual-options").replaceChildren(...elements(false));
    byId("rare-options").replaceChildren(...elements(true));
  }
}
