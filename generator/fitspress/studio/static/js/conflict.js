/** The choice between the board in hand and a file that has changed on disk. Both end up in the history. */

/** @import { Store } from "./store.js" */
/** @import { Draft, Opened, View } from "./types.js" */
import { call } from "./api.js";
import { download } from "./delivery.js";
import { byId, bytesOf, make, picture } from "./dom.js";
import { attempt } from "./problems.js";

/** @typedef {{view: View, lines: string[]}} Side  With the lines that the other side lacks. */

/**
 * @param {Store} store
 * @param {(version: string | null) => Promise<void>} write  Saves over that version of the file.
 */
export async function compare(store, write) {
  const dialog = byId("conflict", HTMLDialogElement);
  const { board } = store;
  /** @type {Opened & {mine: Side, theirs: Side}} */
  const disk = await call("compare", store.message);
  const pictures = [disk.mine, disk.theirs].map(({ view }) => view.board?.insert.picture);
  drawSide("mine", "Your version", disk.mine, pictures[0] !== pictures[1]);
  drawSide("theirs", "The version on disk", disk.theirs, pictures[0] !== pictures[1]);

  /** @param {() => Promise<void>} decision */
  const decide = (decision) => () => {
    dialog.close();
    // If another tab has edited since, the choice was between other things.
    attempt("Not saved", store.board === board ? decision : () => compare(store, write));
  };
  byId("keep-mine").onclick = decide(async () => {
    downloadCopy(disk.draft, "from disk");
    store.change({ draft: disk.draft });
    store.change(board);
    await write(disk.version);
  });
  byId("keep-theirs").onclick = decide(async () => {
    const { message } = store;
    store.change({ draft: disk.draft });
    store.markSaved(disk.draft, disk.version);
    downloadCopy(await call("export", message), "from studio");
  });
  dialog.showModal();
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

/**
 * @param {Pick<Draft, "name" | "content">} file
 * @param {string} note
 */
function downloadCopy({ name, content }, note) {
  download(
    name.replace(/(\.[^.]*)?$/, (suffix) => ` (${note})${suffix}`),
    bytesOf(content),
  );
}
