/** Small helpers for the page. Text only ever goes in as text nodes, never as markup. */

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`The page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<NoInfer<HTMLElementTagNameMap[Tag]>>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Record<string, number>} variables  CSS custom properties, without their dashes.
 */
export function styled(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, `${value}`);
  return element;
}

/** @param {string} svg */
export const pictureUrl = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** @param {string} svg */
export const picture = (svg, alt = "") => make("img", { src: pictureUrl(svg), alt, draggable: false });

/** @param {number | string} value */
export const figure = (value) => `${value}`.replace("-", "−");

/** @param {number} value */
export const signed = (value) => (value > 0 ? `+${value}` : figure(value));

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * Offers these choices, with `wanted` selected if it is one of them and else the first.
 * @param {HTMLSelectElement} select
 * @param {[value: string, label: string][]} choices
 * @param {string} wanted
 */
export function offer(select, choices, wanted) {
  const now = [...select.options].map((option) => [option.value, option.text]);
  if (JSON.stringify(now) !== JSON.stringify(choices)) {
    select.replaceChildren(...choices.map(([value, label]) => new Option(label, value)));
  }
  const index = choices.findIndex(([value]) => value === wanted);
  select.selectedIndex = Math.max(0, index);
}

/**
 * Unlike `disabled`, this leaves a button with the keyboard's focus if it has it.
 * @param {string} id
 * @param {boolean} usable
 */
export function allow(id, usable) {
  byId(id).ariaDisabled = `${!usable}`;
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onPress(id, action) {
  const button = byId(id);
  button.addEventListener("click", () => button.ariaDisabled !== "true" && action());
}

/**
 * @param {string} symbol  One of the page's sprites.
 * @param {string} label
 * @param {false | (() => unknown)} action  False while it cannot be used.
 */
export function iconButton(symbol, label, action) {
  const button = make("button", { type: "button", className: "quiet icon", title: label });
  const icon = /** @type {SVGElement} */ (byId("undo").firstElementChild?.cloneNode(true));
  icon.firstElementChild?.setAttribute("href", `#i-${symbol}`);
  Object.assign(button, { ariaLabel: label, ariaDisabled: `${!action}`, onclick: action || null });
  button.dataset.tool = symbol;
  button.append(icon);
  return button;
}

/**
 * Replaces an element's buttons, and gives the keyboard's focus to the one that `successor` finds.
 * @param {HTMLElement} element
 * @param {HTMLElement[]} children
 * @param {(focused: HTMLElement) => Element | null | undefined} successor
 */
export function redraw(element, children, successor) {
  const focused = document.activeElement;
  const had = focused instanceof HTMLElement && element.contains(focused);
  element.replaceChildren(...children);
  const next = had && successor(focused);
  if (next instanceof HTMLElement) next.focus();
}

/**
 * Shows a dialog that asks a question.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>} What it was closed with, which is empty if the user gave no answer.
 */
export async function answerTo(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  return dialog.returnValue;
}

/**
 * Draws only what is new, so that a screen reader does not say the same thing at every key.
 * @template T
 * @param {(value: T) => void} draw
 */
export function whenChanged(draw) {
  let last = "";
  return (/** @type {T} */ value) => {
    const now = JSON.stringify([value]);
    if (now !== last) draw(value);
    last = now;
  };
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const element = byId("toast");
  // An open dialog covers all that is not in it.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("main"))?.append(element);
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 2000 + 50 * text.length);
}

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

/** @param {Uint8Array} bytes */
export function base64Of(bytes) {
  const piece = 3 * 2 ** 12; // a multiple of three, so that the pieces' base64 can be joined
  const starts = Array.from({ length: Math.ceil(bytes.length / piece) }, (_, index) => index * piece);
  return starts.map((start) => btoa(String.fromCharCode(...bytes.subarray(start, start + piece)))).join("");
}
