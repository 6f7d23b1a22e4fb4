/** Edit as text. Each key is an edit of the document, so there is no other copy of the text to lose. */

/** @import { Preview } from "./preview.js" */
/** @import { Store } from "./store.js" */
/** @import { Revision } from "./types.js" */
import { connection } from "./api.js";
import { byId, onPress, toast } from "./dom.js";
import { drawVerdict } from "./problems.js";

/**
 * @param {Store} store
 * @param {Preview} preview
 */
export function mountSource(store, preview) {
  const dialog = byId("source", HTMLDialogElement);
  const area = () => byId("source-text", HTMLTextAreaElement);
  const showVerdict = drawVerdict(byId("source-problems"), preview);
  /** @type {{before: Revision, after: Revision} | null} The typing that Cancel would take back. */
  let typing = null;
  let fresh = false;

  /** @returns {string | undefined} Nothing while Python has yet to write the latest edits into it. */
  const text = () => store.typed ?? (preview.current ? preview.view.file?.text : undefined);

  /**
   * The browser's Undo would bring back what a box held before, and so undo all that was done since. A new
   * box has no such past.
   * @param {string} value
   */
  function renew(value) {
    const box = Object.assign(/** @type {HTMLTextAreaElement} */ (area().cloneNode()), { value });
    const hadFocus = document.activeElement === area();
    area().replaceWith(box);
    if (hadFocus) box.focus();
  }

  function draw() {
    if (!dialog.open) return;
    const now = text();
    if (area().value !== (now ?? "")) renew(now ?? "");
    area().readOnly = now === undefined;
    const why = connection.online ? "Reading…" : "The studio has stopped.";
    const lack = preview.current
      ? "The last edit cannot be written into this file. Close this, and undo it."
      : why;
    area().placeholder = now === undefined ? lack : "";
    showVerdict();
    if (!fresh || now === undefined) return;
    fresh = false;
    const line = preview.view.problems.find((problem) => problem.line && !problem.file)?.line ?? 1;
    const offset = now.split("\n", line - 1).join("\n").length + (line > 1 ? 1 : 0);
    area().setSelectionRange(offset, offset);
  }

  for (const button of document.querySelectorAll('[data-opens="source"]')) {
    button.addEventListener("click", () => {
      typing = null;
      fresh = true;
      store.endGroup();
      renew("");
      dialog.showModal();
      draw();
    });
  }
  dialog.addEventListener("close", () => dialog.open || renew(""));
  dialog.addEventListener("input", () => {
    const before = typing?.after === store.revision ? typing.before : store.revision;
    store.type(area().value, "text");
    typing = { before, after: store.revision };
  });
  onPress("discard", () => {
    dialog.close();
    if (typing?.after !== store.revision) return;
    store.change(typing.before);
    toast("Your typing is cancelled. Undo brings it back.");
  });
  preview.addEventListener("change", draw);
}
