/** A row of pieces or cards, from which some are selected, and the bar of what can then be done with them. */

/** @import { Placed, Thing } from "./game-types.js" */
import { byId, make, picture, styled, whenChanged } from "./dom.js";
import { problemList } from "./problems.js";

/**
 * @typedef {object} Tool
 * @property {string} label
 * @property {(things: Thing[]) => unknown} use
 * @property {(things: Thing[]) => boolean} [suits]
 */

/**
 * Makes the buttons in an element one stop for Tab, with the arrow keys to move among them.
 * @param {HTMLElement} element
 */
export function withArrowKeys(element) {
  const buttons = () => [...element.querySelectorAll("button")];
  element.addEventListener("focusin", ({ target }) => {
    for (const button of buttons()) button.tabIndex = button === target ? 0 : -1;
  });
  element.addEventListener("keydown", (event) => {
    const all = buttons();
    const index = all.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const top = (/** @type {Element | undefined} */ button) => button?.getBoundingClientRect().top;
    const across = all.filter((button) => top(button) === top(all[0])).length;
    /** @type {Record<string, number>} */
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across };
    const wanted = { Home: 0, End: all.length - 1 }[event.key] ?? index + (steps[event.key] ?? Number.NaN);
    if (Number.isNaN(wanted) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    all[wanted]?.focus();
  });
}

/** @param {Thing} thing */
export function faceOf({ picture: svg, width, height, title, text }) {
  if (!svg) return make("span", { className: "face words" }, make("b", {}, title), text ?? "");
  const isPiece = width !== undefined && height !== undefined;
  const image = isPiece ? styled(picture(svg), { width, height }) : picture(svg);
  return make("span", { className: isPiece ? "face piece" : "face" }, image);
}

/** @type {Rack | null} Only one rack has a selection at a time. */
let inUse = null;

export class Rack {
  #list;
  #tools;
  #fallback;
  /** @type {Thing[]} */
  #things = [];
  /** @type {Set<number>} */
  #selected = new Set();
  #focused = 0;
  #drawTiles = whenChanged((/** @type {Thing[]} */ things) => this.#build(things));
  #drawProblems;

  /**
   * @param {string} part
   * @param {Tool[]} tools  The last one removes, and is also on the Delete key.
   */
  constructor(part, tools) {
    this.#list = byId(`rack-${part}`);
    this.#fallback = byId(`add-${part}`);
    this.#tools = tools;
    this.#drawProblems = whenChanged((/** @type {Placed[]} */ problems) =>
      byId(`problems-${part}`).replaceChildren(...problemList(problems)),
    );
    withArrowKeys(this.#list);
    this.#list.closest("section")?.addEventListener("keydown", ({ key, target }) => {
      if (inUse === this && key === "Escape") this.#letGo();
      if (!["Delete", "Backspace"].includes(key) || !this.#list.contains(/** @type {Node} */ (target)))
        return;
      if (!this.#selected.size) this.#toggle(this.#focused);
      this.#use(tools.at(-1));
    });
  }

  static clearSelection() {
    if (!inUse) return;
    const rack = inUse;
    inUse = null;
    rack.#selected.clear();
    rack.#drawSelection();
  }

  /**
   * @param {Thing[]} things
   * @param {Placed[]} problems
   * @param {(thing: Thing) => (Node | string)[]} [caption]  Figures to write below one.
   */
  draw(things, problems, caption = () => []) {
    this.#drawTiles(things);
    for (const [index, thing] of things.entries()) {
      const item = this.#list.children[index];
      const own = problems.filter((problem) => problem.index === index);
      const worst = own.find(({ severity }) => severity === "error") ?? own[0];
      item?.setAttribute("data-severity", worst?.severity ?? "");
      item?.querySelector(".tag")?.replaceChildren(worst?.tag ?? "");
      item?.querySelector(".caption")?.replaceChildren(...caption(thing));
    }
    // Cards that are alike have the same problem, which is written out once.
    this.#drawProblems([...new Map(problems.map((problem) => [problem.message, problem])).values()]);
  }

  /** @param {Thing[]} things */
  #build(things) {
    const hadFocus = this.#list.contains(document.activeElement);
    if (inUse === this) Rack.clearSelection();
    this.#things = things;
    this.#focused = Math.max(0, Math.min(this.#focused, things.length - 1));
    const items = things.map((thing, index) => {
      const { title, copies = 1, text } = thing;
      const [tag, caption] = ["tag", "caption"].map((className) =>
        make("span", { className, id: `${this.#list.id}-${index}-${className}` }),
      );
      const times = copies > 1 ? make("span", { className: "times" }, `×${copies}`) : "";
      const name = thing.cells && thing.picture ? make("b", {}, title) : "";
      const button = make(
        "button",
        { type: "button", ariaPressed: "false" },
        faceOf(thing),
        name,
        times,
        tag ?? "",
      );
      button.ariaLabel = `${title}${copies > 1 ? `, ${copies} of them` : ""}${text ? `: ${text}` : ""}`;
      button.setAttribute("aria-describedby", `${tag?.id} ${caption?.id}`);
      button.tabIndex = index === this.#focused ? 0 : -1;
      button.addEventListener("click", () => this.#toggle(index));
      button.addEventListener("focus", () => {
        this.#focused = index;
      });
      return make("li", {}, button, caption ?? "");
    });
    this.#list.replaceChildren(...items);
    if (hadFocus) this.#focus();
  }

  #focus() {
    (this.#list.querySelectorAll("button")[this.#focused] ?? this.#fallback).focus({ preventScroll: true });
  }

  #letGo() {
    this.#focus();
    Rack.clearSelection();
  }

  /** @param {number} index */
  #toggle(index) {
    if (inUse !== this) Rack.clearSelection();
    if (!this.#selected.delete(index)) this.#selected.add(index);
    inUse = this.#selected.size ? this : null;
    this.#focused = index;
    this.#drawSelection();
  }

  get #chosen() {
    return this.#things.filter((_, index) => this.#selected.has(index));
  }

  /** @param {Tool | undefined} tool */
  #use(tool) {
    const things = this.#chosen;
    this.#letGo();
    tool?.use(things);
  }

  #drawSelection() {
    for (const [index, button] of this.#list.querySelectorAll("button").entries()) {
      button.ariaPressed = `${this.#selected.has(index)}`;
    }
    const bar = byId("rack-tools");
    bar.hidden = !this.#selected.size;
    if (bar.hidden) return;
    const buttons = this.#tools
      .filter(({ suits }) => suits?.(this.#chosen) ?? true)
      .map((tool) => make("button", { type: "button", onclick: () => this.#use(tool) }, tool.label));
    const cancel = make(
      "button",
      { type: "button", className: "link", onclick: () => this.#letGo() },
      "Cancel",
    );
    bar.replaceChildren(make("span", {}, `${this.#selected.size} selected`), ...buttons, cancel);
    this.#list.after(bar); // so that Tab leads to it
  }
}
