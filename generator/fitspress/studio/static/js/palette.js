/** The brushes of each layer, and what each token looks like and is called. */

/** @import { Preview } from "./preview.js" */
/** @import { Board, Session } from "./types.js" */
import { byId, capitalised, clamp, make, onPress, picture, signed, toast, whenChanged } from "./dom.js";

export const DOT = ".";
export const WALL = "X";
export const LAYERS = /** @type {const} */ (["grid", "zoneMap", "letterMap"]);
const NUMBERS = ["1", "2", "3", "5", "-1", "-3", "-5"];

/** @typedef {(typeof LAYERS)[number]} Layer */

/** @param {string} text  Whether a map can hold it in a cell: `#` would start a comment there. */
export const isLetter = (text) => /^[^\s#.]$/u.test(text);

/**
 * @param {Session} session
 * @param {string} token
 * @param {Board | null} [board]  For the names of its symbols.
 * @returns {string} Nothing for the text of a cell that could not be read.
 */
export function tokenName({ tokens, largestNumber }, token, board) {
  const kind = Object.hasOwn(tokens, token) && tokens[token];
  if (kind) {
    const isOneOfMany = Object.values(tokens).filter((each) => each === kind).length > 1;
    const own = board?.form.symbolLooks?.[token]?.name;
    return capitalised(isOneOfMany ? `${kind} ${token}` : kind) + (own ? `, ${own}` : "");
  }
  const value = Number(token);
  if (`${value}` !== token || !Number.isInteger(value) || Math.abs(value) > largestNumber) return "";
  return value ? `${value > 0 ? "Bonus" : "Penalty"} ${signed(value)}` : "Zero";
}

/** @param {string} name */
const art = (name) =>
  make("img", { src: new URL(`../../art/${name}.svg`, import.meta.url).href, alt: "", draggable: false });

/**
 * @param {string} token
 * @param {Board | null} [board]  For the pictures of its symbols.
 */
export function markImage(token, board) {
  const own = board && Object.hasOwn(board.symbolPictures, token) && board.symbolPictures[token];
  return own ? picture(own) : art(`mark/${token === DOT ? "dot" : token}`);
}

/** @param {string} key */
export const zoneImage = (key) => art(`zone/${key}`);

/**
 * @param {Session} session
 * @param {Preview} preview
 * @returns {{layer: () => Layer, brush: () => string}} What is in hand.
 */
export function mountPalette(session, preview) {
  const { tokens, symbols, zones, largestNumber } = session;
  const chosen = (/** @type {string} */ name) => {
    const input = byId("palette").querySelector(`[name="${name}"]:checked`);
    return input instanceof HTMLInputElement ? input.value : DOT;
  };
  const layer = () => /** @type {Layer} */ (chosen("layer"));

  /**
   * @param {string} name  Of its layer's brushes.
   * @param {string} value
   * @param {string} title
   * @param {(Node | string)[]} look
   */
  const brush = (name, value, title, ...look) =>
    make(
      "label",
      { className: "brush", title },
      make("input", { type: "radio", name, value, ariaLabel: title }),
      ...look,
    );
  const corner = (/** @type {string} */ text) => make("small", { ariaHidden: "true" }, text);
  const mark = (/** @type {string} */ token) =>
    brush(
      "brush",
      token,
      tokenName(session, token),
      markImage(token),
      symbols.includes(token) ? corner(token) : "",
    );
  const eraser = (/** @type {string} */ name, /** @type {string} */ title) =>
    brush(name, DOT, title, make("span", { className: "eraser" }, "None"));

  /**
   * @param {string} name
   * @param {string} value
   */
  function pick(name, value) {
    const inputs = [...byId("palette").querySelectorAll("input")];
    const input = inputs.find((each) => each.name === name && each.value === value);
    if (input) input.checked = true;
    return input;
  }

  const rack = byId("brushes");
  rack.append(...[...new Set([DOT, ...NUMBERS, ...Object.keys(tokens)])].map(mark));
  pick("brush", "2");
  const drawSymbols = whenChanged(() => {
    const { board } = preview.view;
    for (const input of rack.querySelectorAll("input")) {
      const label = input.parentElement;
      if (!label || !symbols.includes(input.value)) continue;
      label.title = input.ariaLabel = tokenName(session, input.value, board);
      label.querySelector("img")?.replaceWith(markImage(input.value, board));
    }
  });
  preview.addEventListener("change", () => {
    const { board } = preview.view;
    if (board) drawSymbols([board.form.symbolLooks, board.symbolPictures]);
  });
  const own = byId("own-number", HTMLInputElement);
  own.min = `${-largestNumber}`;
  own.max = `${largestNumber}`;
  own.addEventListener("input", () => {
    if (Number.isNaN(own.valueAsNumber)) return;
    const token = `${clamp(Math.round(own.valueAsNumber), -largestNumber, largestNumber)}`;
    if (pick("brush", token)) return;
    rack.querySelector(".own")?.remove();
    rack.appendChild(mark(token)).classList.add("own");
    pick("brush", token);
  });

  const zone = (/** @type {string} */ key) => brush("zone", key, `Zone ${key}`, zoneImage(key), corner(key));
  byId("zone-brushes").append(...zones.map(zone), eraser("zone", "No zone"));
  pick("zone", zones[0] ?? DOT);
  onPress("to-zone-points", () => {
    const row =
      document.getElementById(`zone-${chosen("zone")}`) ?? byId("zone-rules").querySelector("input");
    if (!row) return toast("Paint a zone first. Then give it points.");
    row.closest(".own-rule")?.scrollIntoView({ block: "center" });
    row.closest(".own-rule")?.querySelector("select")?.focus({ preventScroll: true });
  });

  const letter = byId("own-letter", HTMLInputElement);
  const shown = make("b", { className: "letter" }, letter.value);
  byId("letter-brushes").append(brush("letter", "own", "Letter", shown), eraser("letter", "No letter"));
  pick("letter", "own");
  letter.addEventListener("input", (event) => {
    const typed = [...((event instanceof InputEvent && event.data) || letter.value).normalize()]
      .filter(isLetter)
      .at(-1);
    if (!typed || (event instanceof InputEvent && event.isComposing && !isLetter(event.data ?? ""))) return;
    letter.value = shown.textContent = asPrinted(typed);
    pick("letter", "own");
  });

  const showLayer = () => {
    for (const part of byId("palette").querySelectorAll("[data-layer]")) {
      part.classList.toggle("idle", part.getAttribute("data-layer") !== layer());
    }
  };
  byId("layers").addEventListener("change", showLayer);
  showLayer();
  const brushes = {
    grid: () => chosen("brush"),
    zoneMap: () => chosen("zone"),
    letterMap: () => (chosen("letter") === DOT ? DOT : (shown.textContent ?? DOT)),
  };
  return { layer, brush: () => brushes[layer()]() };
}

/** @param {string} letter  In its capital, if it has one. */
export const asPrinted = (letter) => (isLetter(letter.toUpperCase()) ? letter.toUpperCase() : letter);
