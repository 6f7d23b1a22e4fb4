/** Surprise me: a board that the designer invents is a source like any other. */

/** @import { Purpose, Sources } from "./sources.js" */
/** @import { Store } from "./store.js" */
/** @import { Edits } from "./types.js" */
import { follow, Latest, problemsOf } from "./api.js";
import { allow, byId, onPress } from "./dom.js";
import { promise } from "./gallery.js";
import { problemList } from "./problems.js";
import { messageOf, newSeed, withEdits } from "./store.js";

/**
 * @param {Store} store
 * @param {Sources} sources
 * @returns {(purpose: Purpose) => void} Opens its dialog.
 */
export function mountSurprise(store, sources) {
  const latest = new Latest();
  const dialog = byId("surprise", HTMLDialogElement);
  const progress = byId("surprise-progress", HTMLProgressElement);
  /** @type {Purpose} */
  let purpose = "open";

  /** @param {Purpose} wanted */
  function show(wanted) {
    purpose = wanted;
    byId("surprise-hint").textContent = promise(purpose, store);
    byId("surprise-problems").replaceChildren();
    dialog.showModal();
  }

  async function invent() {
    const difficulty = byId("difficulty").querySelector("input:checked")?.getAttribute("value");
    const { message, revision } = store;
    const order = { ...message, difficulty, seed: newSeed() };
    /** @type {{edits: Edits}} */
    const { edits } = await follow("surprise", order, latest.start(), (news) => {
      if (news.progress) progress.value = news.progress;
    });
    const invented = { ...message, ...messageOf({ ...revision, draft: withEdits(revision.draft, edits) }) };
    if (purpose === "open") await sources.open({ ...invented, alone: true });
    else await sources.put(purpose, { ...invented, board: revision.inHand });
  }

  onPress("surprise-me", () => show("open"));
  dialog.addEventListener("close", () => latest.stop());
  onPress("invent", async () => {
    byId("surprise-problems").replaceChildren();
    progress.removeAttribute("value");
    progress.hidden = false;
    allow("invent", false);
    await invent().catch((error) =>
      byId("surprise-problems").replaceChildren(...problemList(problemsOf(error))),
    );
    progress.hidden = true;
    allow("invent", true);
  });
  return show;
}
