/** Saving, and keeping up with FILE and the server as either changes. */

/** @import { Preview } from "./preview.js" */
/** @import { Store } from "./store.js" */
/** @import { Opened, Session } from "./types.js" */
import { call, connection, problemsOf } from "./api.js";
import { compare } from "./conflict.js";
import { download } from "./delivery.js";
import { allow, byId, bytesOf, onPress, toast } from "./dom.js";
import { attempt } from "./problems.js";
import { rescue } from "./rescue.js";
import { showOpened } from "./starting.js";

const POLL = 1000; // ms

/**
 * @param {Session} session
 * @param {Store} store
 * @param {Preview} preview
 * @param {Opened} opened
 * @returns {() => Promise<void>} Saves.
 */
export function mountSaving(session, store, preview, opened) {
  const saves = session.holds === "board";
  let saving = false;
  /** The last look at FILE: its version, and the version that the store then had. */
  let found = { version: opened.version, known: store.disk.version, readable: true };
  /** @type {string | undefined} */
  let surroundings;

  /** What is true of FILE. A look from before the last Save, in any tab, says nothing. */
  function state() {
    if (!found.readable) return "unreadable";
    const version = found.known === store.disk.version ? found.version : store.disk.version;
    if (version === null) return "missing";
    if (version !== store.disk.version) return "changed";
    return store.unsaved ? "unsaved" : "saved";
  }

  /** Following the disk adds a step, so it must wait while there is work in hand or a step to redo. */
  const mayFollow = () => !store.unsaved && !store.can("board", 1);

  function draw() {
    const title = store.form?.name || preview.view.board?.name || "";
    const words = {
      unreadable: "Cannot be read",
      missing: "Not saved yet",
      changed: "Changed on disk",
      unsaved: "Unsaved changes",
      saved: "Saved",
    };
    const kept = store.safe ? "Kept in this browser" : "Not kept: download it";
    const due = saves && state() !== "saved";
    byId("file-name").textContent = saves ? session.file : store.draft.name || title;
    byId("file-state").textContent = saves ? words[state()] : kept;
    byId("file-state").className = due || (!saves && !store.safe) ? "unsaved" : "";
    document.title = `${due ? "• " : ""}${title ? `${title} – ` : ""}fitspress studio`;
    byId("changed").hidden = state() !== "changed" || mayFollow() || !connection.online;
    byId("stopped").hidden = connection.online;
    byId("stopped-kept").hidden = !store.safe;
    byId("unkept").hidden = store.safe || !store.unsaved;
  }

  /** @param {string | null} version  What FILE is believed to hold. */
  async function write(version) {
    const { draft } = store;
    saving = true;
    /** @type {{saved: boolean, version: string}} */
    const result = await call("save", { ...store.message, key: session.key, version }).finally(() => {
      saving = false;
    });
    if (!result.saved) return compare(store, write);
    found = { version: result.version, known: result.version, readable: true };
    store.markSaved(draft, result.version);
    toast(`Saved to ${session.file}`);
  }

  /** @param {() => boolean} [wanted]  Asked once the file is read, since edits may come meanwhile. */
  async function reopen(wanted = () => true) {
    /** @type {Opened} */
    const disk = await call("opening");
    if (!wanted()) return;
    store.change({ draft: disk.draft });
    store.markSaved(disk.draft, disk.version);
    showOpened(session, store, disk);
    toast(`${session.file} changed on disk, and was opened again.`);
  }

  async function save() {
    if (saving) return;
    if (saves) return attempt("Not saved", () => write(store.disk.version));
    return attempt("Not downloaded", async () => {
      const { draft } = store;
      /** @type {{name: string, content: string}} */
      const { name, content } = await call("export", store.message);
      download(name, bytesOf(content));
      store.markSaved(draft, store.disk.version);
    });
  }

  async function look() {
    const known = store.disk.version;
    /** @type {{key: string, version: string | null, surroundings: string}} */
    const now = await call("disk");
    // Another studio has the port now. This one's work stays in the browser, under its own key.
    if (now.key !== session.key) return location.reload();
    if (now.surroundings !== (surroundings ?? now.surroundings)) {
      Object.assign(session, await call("session"));
      preview.refresh();
    }
    surroundings = now.surroundings;
    const overtaken = () => saving || known !== store.disk.version;
    if (overtaken()) return;
    found = { version: now.version, known, readable: true };
    const alike = saves && preview.current && preview.view.file?.version === now.version;
    if (alike && state() !== "saved") store.markSaved(store.draft, now.version);
    else if (state() === "changed" && mayFollow()) await reopen(() => !overtaken() && mayFollow());
  }

  async function keepLooking() {
    await look().catch((error) => {
      problemsOf(error); // the banner says when the server has gone, and Save says the rest
      if (connection.online) found.readable = false;
    });
    draw();
    setTimeout(keepLooking, POLL);
  }

  if (!saves) byId("save").title = "Download the board's file (Ctrl+S)";
  byId("compare").textContent = saves ? "Compare the two" : "Open it again";
  byId("restart").textContent = session.command;
  onPress("save", save);
  allow("save", true);
  onPress("rescue", () => rescue(store, preview));
  onPress("compare", () => attempt("The file cannot be read", saves ? () => compare(store, write) : reopen));
  preview.addEventListener("change", draw);
  addEventListener("beforeunload", (event) => store.unsaved && !store.safe && event.preventDefault());
  if (!session.site) keepLooking();
  return save;
}
