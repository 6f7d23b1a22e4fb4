/** A document that is still a sheet, such as a FILE that ends in .csv. It may be two boards, and holds no zones. */

/** @import { Preview } from "./preview.js" */
/** @import { Sources } from "./sources.js" */
/** @import { Store } from "./store.js" */
/** @import { Act } from "./types.js" */
import { doubtIn, pickReading } from "./choosing.js";
import { byId, onPress } from "./dom.js";

/** Says that a sheet cannot hold what the user is about to add, and offers a copy that can. */
export const offerTomlCopy = () => byId("converting", HTMLDialogElement).showModal();

/**
 * @param {Store} store
 * @param {Preview} preview
 * @param {Sources} sources
 * @param {Act} act
 * @returns {() => Promise<void>} Asks which board the sheet is.
 */
export function mountSheet(store, preview, sources, act) {
  async function ask() {
    const { revision } = store;
    const doubt = doubtIn(preview.view.problems);
    const reading = doubt ? await pickReading(doubt) : null;
    if (reading !== null && revision === store.revision) await act("reading", { reading });
  }

  let askedAbout = "";
  preview.addEventListener("change", () => {
    if (!preview.current || askedAbout === store.id) return;
    askedAbout = store.id;
    if (!document.querySelector("dialog[open]")) ask();
  });
  onPress("convert", () => sources.open({ ...store.message, alone: true }, "It cannot be copied yet"));
  return ask;
}
