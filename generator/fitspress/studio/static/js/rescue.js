/** A copy of the work while the studio has stopped, and cannot write the edits into the file. */

/** @import { Preview } from "./preview.js" */
/** @import { Store } from "./store.js" */
/** @import { Edits } from "./types.js" */
import { download } from "./delivery.js";
import { bytesOf, toast } from "./dom.js";

/**
 * @param {Store} store
 * @param {Preview} preview
 */
export function rescue(store, preview) {
  const { name, content, later } = bestCopy(store, preview);
  download(name, content);
  if (!Object.keys(later).length) return;
  download("later changes.txt", JSON.stringify(later, null, 1));
  toast("Your last changes could not be written into the copy, so they are listed in a second file.");
}

/**
 * @param {Store} store
 * @param {Preview} preview
 * @returns {{name: string, content: BlobPart, later: Edits}} `later` are the edits that it lacks.
 */
function bestCopy({ draft, form }, { view: { file, board } }) {
  const { text, ...edits } = draft.edits;
  if (!file || file.content !== draft.content || text !== undefined) {
    return { name: draft.name || "board.toml", content: text ?? bytesOf(draft.content), later: edits };
  }
  // The file as Python last wrote it, with each cell that was painted since then put in its place.
  const painted = (form?.grid ?? []).flatMap((row, y) =>
    row.flatMap((token, x) =>
      token === board?.form.grid[y]?.[x] ? [] : [{ token, at: file.cells[y]?.[x] }],
    ),
  );
  const fits = form?.grid.length === file.cells.length && painted.every(({ at }) => at);
  const characters = [...file.text]; // Python counts in code points
  for (const { token, at = null } of fits ? painted.reverse() : []) {
    if (at) characters.splice(at[0], at[1] - at[0], token);
  }
  const { grid: _, ...others } = edits;
  return { name: file.name, content: characters.join(""), later: fits ? others : edits };
}
