/** The choice between the document in hand and a file that has changed on disk. Neither is lost. */

/** @import { Store } from "./store.js" */
/** @import { Draft, Opened, View } from "./types.js" */
import { call } from "./api.js";
import { download } from "./delivery.js";
import { byId, bytesOf, make, picture } from "./dom.js";
import { attempt } from "./problems.js";
import { shelve } from "./shelf.js";

/** @typedef {{view: View, lines: string[]}} Side  With the lines that the other side lacks. */

/**
 * @param {Store} store
 * @param {(version: string | null) => Promise<void>} write  Saves over that version of the file.
 */
export async function compare(store, write) {
  const dialog = byId("conflict", HTMLDialogElement);
  const { revision } = store;
  /** @type {Opened & {mine: Side, theirs: Side}} */
  const disk = await call("compare", store.message);
  if (!store.isFile) return;
  const pictures = [disk.mine, disk.theirs].map(({ view }) => view.board?.insert.picture);
  drawSide("mine", "Your version", disk.mine, pictures[0] !== pictures[1]);
  drawSide("theirs", "The version on disk", disk.theirs, pictures[0] !== pictures[1]);

  /** @param {() => Promise<unknown>} decision */
  const decide = (decision) => () => {
    dialog.close();
    // If another tab has edited since, the choice was between other things.
    attempt("Not saved", store.revision === revision ? decision : () => compare(store, write));
  };
  // Both copies are made from what the page holds already, since the studio may have stopped by now.
  byId("keep-mine").onclick = decide(async () => {
    const { name, content } = shelveCopy({ ...revision, draft: disk.draft }, "from disk");
    store.change({ draft: disk.draft });
    store.change(revision);
    await Promise.all([download(name, bytesOf(content)), write(disk.version ?? null)]);
  });
  byId("keep-theirs").onclick = decide(async () => {
    const { name, content } = shelveCopy(revision, "from studio");
    store.change({ draft: disk.draft });
    store.markSaved(store.document, disk.draft, disk.version);
    await download(name, bytesOf(disk.mine.view.file?.content ?? content));
  });
  dialog.showModal();
}

/**
 * Puts a version of FILE on the shelf as a document of its own.
 * @param {{draft: Draft, rules: string}} revision
 * @param {string} note  For its file's name.
 */
export function shelveCopy({ draft, rules }, note) {
  const copy = { ...draft, name: draft.name.replace(/(\.[^.]*)?$/, (suffix) => ` (${note})${suffix}`) };
  shelve(copy, rules, false);
  return copy;
}

/**
 * @param {string} id
 * @param {string} title
 * @param {Side} side
 * @param {boolean} looksOther  Whether the two pictures differ.
 */
function drawSide(id, title, { view: { board }, lines }, looksOther) {
  const hint = (/** @type {string} */ text) => make("p", { className: "hint" }, text);
  const drawn = board
    ? picture(board.insert.picture, `${title}: ${board.name}`)
    : hint("It has problems, and cannot be drawn.");
  const own = lines.length
    ? [hint("Only this one has:"), make("pre", { tabIndex: 0 }, make("code", {}, lines.join("\n")))]
    : [hint("It has no lines that the other lacks.")];
  byId(id).replaceChildren(make("h3", {}, title), ...(looksOther ? [drawn] : []), ...own);
}
