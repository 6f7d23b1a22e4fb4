/** Undo and Redo. They act on what the view shows: the round in Play, and elsewhere the document. */

/** @import { Preview } from "./preview.js" */
/** @import { Store } from "./store.js" */
import { allow, onPress, toast } from "./dom.js";
import { isOpening } from "./links.js";

/** Fields that show the store. The browser's own history of them knows nothing of any other change. */
const OF_THE_STORE = "#fields, #game-name, #pack-dialog, #source:not([open])";

/**
 * @param {Store} store
 * @param {Preview} preview
 */
export function mountUndoing(store, preview) {
  const part = () => (document.body.dataset.view === "play" ? "round" : "board");

  /** Whether a control that undoes is in reach. */
  function isAtHand() {
    const dialogs = [...document.querySelectorAll("dialog[open]")];
    return (
      document.body.dataset.view !== "print" &&
      !isOpening() &&
      dialogs.every(({ id }) => id === "pack-dialog")
    );
  }

  /** @param {-1 | 1} direction */
  function step(direction) {
    toast(""); // it may have promised something of the step that is now undone
    store.step(part(), direction);
  }

  function draw() {
    for (const id of ["undo", "undo-in-pack"]) allow(id, store.can(part(), -1));
    allow("redo", store.can(part(), 1));
  }

  for (const id of ["undo", "undo-in-pack"]) onPress(id, () => step(-1));
  onPress("redo", () => step(1));
  store.addEventListener("change", draw);
  addEventListener("hashchange", draw);
  draw();

  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key) || !isAtHand()) return;
    event.preventDefault();
    step(key === "y" || event.shiftKey ? 1 : -1);
  });

  // The browser's Undo also comes from its menu, or from shaking a phone, and goes to whichever field was
  // typed in last, even one that is now hidden or shows another board.
  const isBrowsersUndo = (/** @type {Event} */ event) =>
    event instanceof InputEvent &&
    event.inputType.startsWith("history") &&
    event.target instanceof Element &&
    !!event.target.closest(OF_THE_STORE);
  addEventListener("beforeinput", (event) => {
    if (!isBrowsersUndo(event)) return;
    event.preventDefault();
    if (isAtHand()) step(event.inputType === "historyRedo" ? 1 : -1);
  });
  addEventListener(
    "input",
    (event) => {
      if (!isBrowsersUndo(event)) return;
      event.stopImmediatePropagation();
      preview.refresh(); // which shows the store's value again
    },
    true,
  );
}
