/** Painting the layer in hand, with a mouse, a finger or the keyboard. */

/** @import { Analysis } from "./analysis.js" */
/** @import { Spot } from "./easel.js" */
/** @import { Preview } from "./preview.js" */
/** @import { Store } from "./store.js" */
/** @import { Session } from "./types.js" */
import { byId, toast } from "./dom.js";
import { mountEasel } from "./easel.js";
import { asPrinted, DOT, isLetter, mountPalette } from "./palette.js";
import { offerTomlCopy } from "./sheet.js";

const SIDEWAYS = 20; // pixels: a browser has begun to scroll before a finger has gone so far
const SAME_NUMBER = 1500; // ms between two keys
const UNREAD_MAP = "That map is not the size of the grid. Put it right in Edit as text.";

/** @type {Record<string, Spot>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/**
 * @param {Session} session
 * @param {Store} store
 * @param {Preview} preview
 * @param {Analysis} analysis
 */
export function mountPaint(session, store, preview, analysis) {
  const { layer, brush } = mountPalette(session, preview);
  const { cursor, moveCursor, spotAt, moveTo } = mountEasel(session, store, preview, analysis);
  const table = byId("cells");
  /** @type {{at: Spot, x: number, token: string, waiting: boolean} | null} */
  let stroke = null;
  /** The number that is being typed, with the cell and the time of its last key. */
  let typed = { text: "", at: "", time: 0 };

  /**
   * @param {Spot[]} spots
   * @param {string} token
   */
  function paint(spots, token, group = "") {
    const { form } = store;
    if (!form) return;
    if (layer() !== "grid" && preview.view.board?.isSheet) {
      stroke = null;
      return offerTomlCopy();
    }
    if (form[layer()] === null) return toast(UNREAD_MAP);
    const rows = form[layer()] ?? form.grid.map((row) => row.map(() => DOT));
    const due = spots.filter(([x, y]) => (rows[y]?.[x] ?? token) !== token);
    if (!due.length) return;
    const painted = rows.map((row, y) =>
      row.map((old, x) => (due.some((spot) => spot[0] === x && spot[1] === y) ? token : old)),
    );
    // A zone's points go with its last cell, and come back with its next.
    const isNewZone = layer() === "zoneMap" && token !== DOT && !form.zones?.[token];
    const zone = isNewZone && store.lastKnown(({ zones }) => zones?.[token]);
    store.edit({ [layer()]: painted, ...(zone && { zones: { ...form.zones, [token]: zone } }) }, group);
  }

  table.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button === 1) return;
    table.setPointerCapture(event.pointerId);
    // A finger may be about to scroll, so it paints only once it lifts or moves sideways.
    const waiting = event.pointerType === "touch";
    stroke = { at: spotAt(event), x: event.clientX, token: event.button === 2 ? DOT : brush(), waiting };
    typed.text = "";
    store.endGroup();
    moveCursor(stroke.at);
    if (!waiting) paint([stroke.at], stroke.token, "stroke");
  });
  table.addEventListener("pointermove", (event) => {
    if (!stroke || !event.isPrimary) return;
    if (stroke.waiting && Math.abs(event.clientX - stroke.x) < SIDEWAYS) return;
    const from = stroke.at;
    stroke = { ...stroke, at: spotAt(event), waiting: false };
    paint([from, ...between(from, stroke.at)], stroke.token, "stroke");
  });
  table.addEventListener("pointerup", (event) => {
    const tapped = stroke?.waiting && `${spotAt(event)}` === `${stroke.at}`;
    if (stroke && tapped && event.isPrimary) paint([stroke.at], stroke.token, "stroke");
  });
  table.addEventListener("lostpointercapture", ({ isPrimary }) => {
    if (isPrimary) stroke = null;
  });
  table.addEventListener("contextmenu", (event) => event.preventDefault());
  // A screen reader's activation sends a click and no pointer.
  table.addEventListener(
    "click",
    (event) => event.detail === 0 && moveTo(event) && paint([cursor()], brush()),
  );
  table.addEventListener("focusin", moveTo);

  /** @param {KeyboardEvent} event */
  function typeNumber({ key, timeStamp: time }) {
    const [x, y] = cursor();
    const at = `${cursor()}`;
    const sofar = at === typed.at && time - typed.time < SAME_NUMBER ? typed.text : "";
    const longer = key === "-" ? `-${sofar}` : sofar + key;
    const goesOn = sofar && Math.abs(Number(longer)) <= session.largestNumber;
    if (!goesOn) store.endGroup();
    typed = { text: goesOn ? longer : key, at, time };
    // A minus by itself changes the sign of what is there.
    const value = typed.text === "-" ? -Number(store.form?.grid[y]?.[x]) || -5 : Number(typed.text);
    paint([cursor()], `${value}`, "typing");
  }

  /** @param {string} key */
  function tokenFor(key) {
    if (key === " " || key === "Enter") return brush();
    if ([DOT, "Delete", "Backspace"].includes(key)) return DOT;
    if (layer() === "letterMap") return isLetter(key) ? asPrinted(key) : undefined;
    const known = layer() === "grid" ? Object.keys(session.tokens) : session.zones;
    return known.find((token) => token.toLowerCase() === key.toLowerCase());
  }

  table.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [x, y] = cursor();
    const step = STEPS[event.key];
    const token = tokenFor(event.key);
    if (step) moveCursor([x + step[0], y + step[1]], true);
    else if (token) paint([cursor()], token);
    else if (layer() === "grid" && /^[-0-9]$/.test(event.key)) typeNumber(event);
    else return;
    if (step || token) typed.text = "";
    event.preventDefault();
  });
}

/**
 * The cells on the way to `to`, since a quick hand crosses several between two events.
 * @param {Spot} from
 * @param {Spot} to
 * @returns {Spot[]}
 */
function between([x, y], [toX, toY]) {
  const count = Math.max(Math.abs(toX - x), Math.abs(toY - y));
  return Array.from({ length: count }, (_, index) => {
    const share = (index + 1) / count;
    return [Math.round(x + (toX - x) * share), Math.round(y + (toY - y) * share)];
  });
}
