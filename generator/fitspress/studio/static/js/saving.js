/** Saving, and keeping up with FILE and the server as either changes. */

/** @import { Preview } from "./preview.js" */
/** @import { ShelvedDocument } from "./shelf.js" */
/** @import { Store } from "./store.js" */
/** @import { Opened, Session } from "./types.js" */
import { call, connection, problemsOf } from "./api.js";
import { doubtIn, pickReading } from "./choosing.js";
import { compare, shelveCopy } from "./conflict.js";
import { download } from "./delivery.js";
import { allow, byId, bytesOf, onPress, toast, whenChanged } from "./dom.js";
import { isOpening } from "./links.js";
import { askToPersist, persistence } from "./persistence.js";
import { attempt, showTrouble } from "./problems.js";
import { rescue } from "./rescue.js";
import { withItsArt } from "./sources.js";
import { messageOf } from "./store.js";

const POLL = 1000; // ms
const FILE_STATES = {
  unreadable: "Cannot be read",
  missing: "Not saved yet",
  changed: "Changed on disk",
  unsaved: "Unsaved changes",
  saved: "Saved",
};

/**
 * Gives the user a document as one file.
 * @param {Store} store
 * @param {ShelvedDocument} shelved
 */
export function exportDocument(store, shelved) {
  return attempt("Not saved", async () => {
    const { revision } = shelved;
    /** @type {{name: string, content: string}} */
    const { name, content } = await call("export", messageOf(revision));
    if (await download(name, bytesOf(content))) store.markDownloaded(shelved, revision.draft);
  });
}

/**
 * @param {Session} session
 * @param {Store} store
 * @param {Preview} preview
 * @param {Opened} opened
 */
export function mountSaving(session, store, preview, opened) {
  const saves = () => store.isFile && session.holds === "board";
  const knownVersion = () => store.document.facts.version ?? null;
  let saving = false;
  /** The last look at FILE: its version, and the version that its document then had. */
  let found = { version: opened.version ?? null, known: knownVersion(), readable: true };
  /** @type {string | null | undefined} A version of FILE that arrived while there were edits here too. */
  let disputed;
  /** @type {string | undefined} */
  let surroundings;
  let hasAskedToPersist = false;

  /** What is true of FILE. A look from before the last Save, in any tab, says nothing. */
  function state() {
    if (!found.readable) return "unreadable";
    const version = found.known === knownVersion() ? found.version : knownVersion();
    if (version === null) return "missing";
    if (version !== knownVersion()) return "changed";
    return store.unsaved ? "unsaved" : "saved";
  }

  /** Someone who undoes their edits to have a look must still be able to redo them. */
  const mayFollow = () => !store.unsaved && !(disputed === found.version && store.can("board", 1));

  /** How safe a document is that Save gives as a download. */
  function keptState() {
    if (store.document.isInAFile) return "Saved";
    if (!store.document.safe) return "Not kept: save it";
    return persistence.granted ? "Kept in this browser" : "Only in this browser";
  }

  function facts() {
    const { safe, title, facts } = store.document;
    const isChanged = store.isFile && state() === "changed";
    if (isChanged && store.unsaved) disputed = found.version;
    const isOwn = !store.document.isInAFile && !facts.offered;
    return {
      title,
      name: saves() ? session.file : store.draft.name || title,
      words: saves() ? FILE_STATES[state()] : keptState(),
      isDue: saves() && state() !== "saved",
      isAtRisk: !saves() && isOwn && !(safe && persistence.granted),
      isInConflict: isChanged && !mayFollow() && connection.online,
      saves: saves(),
      unsaved: store.unsaved,
      online: connection.online,
      safe,
      isOwn,
    };
  }

  const show = whenChanged((/** @type {ReturnType<typeof facts>} */ now) => {
    byId("file-name").textContent = now.name;
    byId("file-state").textContent = now.words;
    byId("file-state").className = now.isDue || now.isAtRisk ? "unsaved" : "";
    byId("save").title = now.saves ? `Save to ${session.file} (Ctrl+S)` : "Download it as a file (Ctrl+S)";
    document.title = `${now.isDue ? "• " : ""}${now.title} – fitspress studio`;
    byId("changed").hidden = !now.isInConflict;
    byId("changed-too").textContent = now.unsaved
      ? "You have edits here too."
      : "You have undone your edits here.";
    byId("stopped").hidden = now.online;
    byId("stopped-kept").hidden = !now.safe;
    byId("unkept").hidden = now.safe || !now.isOwn;
    if (now.isOwn && !now.saves && !hasAskedToPersist) hasAskedToPersist = !!askToPersist();
  });
  const draw = () => show(facts());

  /** @param {string | null} version  What FILE is believed to hold. */
  async function write(version) {
    const { document, revision, message } = store;
    saving = true;
    /** @type {{saved: boolean, version: string}} */
    const result = await call("save", { ...message, version }).finally(() => {
      saving = false;
    });
    if (!result.saved) return compare(store, write);
    found = { version: result.version, known: result.version, readable: true };
    store.markSaved(document, revision.draft, result.version);
    toast(`Saved to ${session.file}`);
  }

  /**
   * Makes FILE as it is on disk the next step of its document.
   * @param {Opened} disk
   * @param {() => boolean} [wanted]  Asked at the last moment, since edits may come meanwhile.
   */
  function takeDisk(disk, wanted = () => true) {
    return withItsArt(disk, () => {
      if (!store.isFile || !wanted()) return false;
      if (store.unsaved) shelveCopy(store.revision, "from studio");
      store.change({ draft: disk.draft });
      store.markSaved(store.document, disk.draft, disk.version);
      return true;
    });
  }

  /** Says what was wrong when FILE was opened, or asks which board it is. */
  async function review(/** @type {Opened} */ { problems }) {
    const doubt = doubtIn(problems);
    if (!doubt) return showTrouble(`Problems in ${session.file}`, problems);
    const reading = await pickReading(doubt);
    if (reading !== null) await takeDisk(await call("open", { again: true, readings: [reading] }));
  }

  /** @param {() => boolean} [wanted] */
  async function reopen(wanted) {
    /** @type {Opened} */
    const disk = await call("opening");
    if (!(await takeDisk(disk, wanted))) return;
    toast(`${session.file} changed on disk, and was opened again.`);
    attempt("The file cannot be read", () => review(disk));
  }

  async function save() {
    if (saving || isOpening()) return;
    await (saves()
      ? attempt("Not saved", () => write(knownVersion()))
      : exportDocument(store, store.document));
  }

  async function look() {
    const [{ id }, known] = [store, knownVersion()];
    /** @type {{key: string, version: string | null, surroundings: string}} */
    const now = await call("disk");
    // Another studio has the port now. This one's work stays on the shelf.
    if (now.key !== session.key) return location.reload();
    if (now.surroundings !== (surroundings ?? now.surroundings)) {
      Object.assign(session, await call("session"));
      preview.refresh();
    }
    surroundings = now.surroundings;
    const isOvertaken = () => saving || id !== store.id || known !== knownVersion();
    if (!store.isFile || isOvertaken()) return;
    found = { version: now.version, known, readable: true };
    const isAlike = saves() && preview.current && preview.view.file?.version === now.version;
    if (isAlike && state() !== "saved") store.markSaved(store.document, store.draft, now.version);
    else if (state() === "changed" && mayFollow()) await reopen(() => !isOvertaken() && mayFollow());
  }

  async function keepLooking() {
    await look().catch((error) => {
      problemsOf(error); // the banner says when the server has gone, and Save says the rest
      if (connection.online) found.readable = false;
    });
    draw();
    setTimeout(keepLooking, POLL);
  }

  byId("compare").textContent = session.holds === "board" ? "Compare the two" : "Open it again";
  byId("restart").textContent = session.command;
  onPress("save", save);
  allow("save", true);
  onPress("rescue", () => rescue(store, preview));
  onPress("compare", () =>
    attempt("The file cannot be read", () => (saves() ? compare(store, write) : reopen())),
  );
  preview.addEventListener("change", draw);
  persistence.addEventListener("change", draw);
  addEventListener(
    "beforeunload",
    (event) => facts().isOwn && !store.document.safe && event.preventDefault(),
  );
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== "s") return;
    event.preventDefault();
    save();
  });
  if (!session.site) keepLooking();
  if (!store.isFile) return;
  if (store.document.facts.offered) attempt("The file cannot be read", () => review(opened));
  if (!saves()) toast(`The studio leaves ${session.file} as it is, so Save gives a download.`);
  else if (store.unsaved) toast("Your unsaved changes are back as you left them.");
}
