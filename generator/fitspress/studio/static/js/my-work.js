/** My work: the documents on the shelf, with how safe each is. */

/** @import { ShelvedDocument } from "./shelf.js" */
/** @import { Store } from "./store.js" */
/** @import { Session, View } from "./types.js" */
import { call, problemsOf } from "./api.js";
import { deleteUnusedArt } from "./art.js";
import { answerTo, byId, counted, iconButton, make, onPress, redraw } from "./dom.js";
import { forgetEarlierWork } from "./earlier-releases.js";
import { askToPersist, persistence } from "./persistence.js";
import { exportDocument } from "./saving.js";
import { allDocuments, TEXT } from "./shelf.js";
import { messageOf, settle } from "./store.js";
import { thumbnail } from "./thumbnail.js";

const SAFETY = {
  unkept:
    "This browser cannot keep your work: its storage is full or switched off. Save each document to a file.",
  granted: "This browser keeps these until you delete them, or clear its data for this address.",
  refused:
    "This browser may clear this list when it needs room, and Safari does so after seven days without a visit. " +
    "Save to a file what you want to keep.",
};

/**
 * All but any board that the studio only offered.
 * @param {Session} session
 * @param {Store} store
 */
export const listedDocuments = (session, store) =>
  allDocuments().filter(
    ({ id, facts }) => !facts.offered || id === store.id || (session.file && id === session.key),
  );

/** @param {number} time */
function when(time) {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return new Date(time).toLocaleString("en-GB", isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
}

/**
 * @param {Session} session
 * @param {Store} store
 */
export function mountMyWork(session, store) {
  const dialog = byId("my-work", HTMLDialogElement);
  const list = byId("documents");
  const isFile = (/** @type {ShelvedDocument} */ { id }) => !!session.file && id === session.key;

  /** @param {ShelvedDocument} shelved */
  function fileState(shelved) {
    const { file } = shelved.facts;
    if (shelved.neverSaved) return "Never saved to a file";
    if (file && !shelved.unsaved) return `Saved in ${file}`;
    if (shelved.isInAFile) return "Saved to a file";
    return file ? `${file} lacks its last changes` : "Changed since it was saved";
  }

  /** @param {ShelvedDocument} shelved */
  function row(shelved) {
    const { title, time, revision } = shelved;
    const kind = revision.inHand === undefined ? "A board" : counted(revision.boards.length, "board");
    const isAtRisk = !shelved.isInAFile && !(persistence.granted && shelved.safe);
    const words = make(
      "span",
      { className: "words" },
      make("b", {}, title),
      make("small", {}, `${kind} · ${when(time)}`),
      make("small", { className: isAtRisk ? "at-risk" : "" }, fileState(shelved)),
    );
    const open = make("button", { type: "button", className: "document" }, thumbnail(revision.draft), words);
    open.ariaCurrent = `${shelved.id === store.id}`;
    open.addEventListener("click", () => {
      dialog.close();
      store.take(shelved);
    });
    // FILE is saved by Save, and is the studio's to keep for as long as it runs.
    const tools = [
      iconButton("drop", `Save ${title} to a file`, () => exportDocument(store, shelved)),
      iconButton("bin", `Delete ${title}`, () => remove(shelved)),
    ];
    const item = make(
      "li",
      {},
      open,
      make("span", { className: "tools" }, ...(isFile(shelved) ? [] : tools)),
    );
    item.dataset.id = shelved.id;
    return item;
  }

  function draw() {
    if (!dialog.open) return;
    const documents = listedDocuments(session, store);
    redraw(list, documents.map(row), (focused) => {
      const item = list.querySelector(`[data-id="${focused.closest("li")?.dataset.id}"]`);
      return item?.querySelector(focused.dataset.tool ? `[data-tool="${focused.dataset.tool}"]` : "button");
    });
    const state = documents.every(({ safe }) => safe)
      ? persistence.granted
        ? "granted"
        : "refused"
      : "unkept";
    byId("safety").textContent = SAFETY[state];
    byId("safety").dataset.state = state;
  }

  /** @param {ShelvedDocument} shelved */
  async function remove(shelved) {
    const loss = shelved.neverSaved
      ? "It has never been saved to a file, so it will be gone for good."
      : !shelved.isInAFile
        ? "Its file stays, but its last changes, its history and its rounds will be gone for good."
        : "Its file stays. Its history and its rounds will be gone for good.";
    byId("deleting-title").textContent = `Delete “${shelved.title}”?`;
    byId("deleting-loss").textContent = loss;
    if ((await answerTo(byId("deleting", HTMLDialogElement))) !== "delete") return;
    shelved.erase();
    forgetEarlierWork(shelved.id);
    if (shelved.id === store.id) store.take();
    draw();
    list.querySelector("button")?.focus();
    await deleteUnusedArt();
  }

  /** Work from an earlier release has no title, and perhaps no picture, until Python has read it. */
  async function readUnread() {
    for (const shelved of listedDocuments(session, store)) {
      const step = shelved.history.step(TEXT);
      if (!step || step.value.title !== undefined || shelved.id === store.id) continue;
      settle(shelved, step, /** @type {View} */ (await call("view", messageOf(step.value))));
      draw();
    }
  }

  onPress("open-my-work", () => {
    dialog.showModal();
    draw();
    list.querySelector("button")?.focus();
    askToPersist();
    readUnread().catch(problemsOf);
  });
  onPress("delete", () => byId("deleting", HTMLDialogElement).close("delete"));
  store.addEventListener("change", draw);
  persistence.addEventListener("change", draw);
}
