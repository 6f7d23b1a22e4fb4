/** Fields that show a value of the store, and are left alone while they are typed in. */

import { clamp, make } from "./dom.js";

/** @type {EventTarget | null} A number that is half typed, such as "0" or "-", must not be corrected. */
let typing = null;
addEventListener(
  "keydown",
  (event) => {
    if (event.ctrlKey || event.metaKey) typing = null; // Undo must show
  },
  true,
);

/**
 * @param {{least: number, most: number}} range
 * @param {string} name
 * @param {(value: number) => void} take
 */
export function numberField({ least, most }, name, take) {
  const input = make("input", { type: "number", min: `${least}`, max: `${most}`, ariaLabel: name });
  let known = 0;
  const read = () => input.value && take(clamp(Math.round(input.valueAsNumber), least, most));
  /** @param {number} value */
  const show = (value) => {
    known = value;
    if (input !== typing) input.value = `${value}`;
  };
  input.addEventListener("input", () => {
    typing = input;
    read();
  });
  input.addEventListener("blur", () => {
    typing = null;
    show(known);
  });
  /** @param {number} by */
  const nudge = (by) => {
    const button = make("button", { type: "button", tabIndex: -1 }, by < 0 ? "−" : "+");
    button.ariaLabel = `${by < 0 ? "Lower" : "Raise"}: ${name}`;
    button.addEventListener("click", () => {
      typing = null;
      input.stepUp(by);
      read();
    });
    return button;
  };
  /** The field between a button that lowers it and one that raises it. */
  const stepper = () => make("span", { className: "stepper" }, nudge(-1), input, nudge(1));
  return { input, show, stepper };
}

/**
 * A field of one line, even if it wraps.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {(text: string) => void} take
 * @returns {(text: string) => void} Shows a text.
 */
export function textField(input, take) {
  input.addEventListener("input", () => {
    // Pasted lines are joined where they are, so that the caret stays in its place.
    for (const { index } of input.value.matchAll(/\n/g)) input.setRangeText(" ", index, index + 1);
    take(input.value);
  });
  input.addEventListener("keydown", (event) => {
    if (event instanceof KeyboardEvent && event.key === "Enter") event.preventDefault();
  });
  return (text) => {
    // The file drops a space at the end, but the next word may be about to follow it.
    const isTyped = input === document.activeElement && input.value.trim() === text.trim();
    if (input.value !== text && !isTyped) input.value = text;
  };
}
