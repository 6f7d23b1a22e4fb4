/** Saving, and keeping up with FILE and the server as either changes. */

/** @import { Preview } from "./preview.js" */
/** @import { Draft, Problem, Session, View } from "./types.js" */
/** @import { Work } from "./work.js" */
import { call, connection, problemsOf } from "./api.js";
import { allow, byId, bytesOf, download, make, onPress, picture, toast } from "./dom.js";
import { attempt, showTrouble } from "./problems.js";

/** @typedef {{draft: Draft, version: string | null, problems: Problem[]}} Opened */

const POLL = 1000; // ms

/**
 * @param {Session} session
 * @param {Work} work
 * @param {Preview} preview
 * @returns {() => Promise<void>} Saves.
 */
export function mountSaving(session, work, preview) {
  const saves = session.holds === "board";
  const conflict = byId("conflict", HTMLDialogElement);
  let saving = false;
  let missing = work.version === null;
  /** @type {string | undefined} */
  let surroundings;

  function draw() {
    const title = work.form?.name || preview.view.board?.name || "";
    const unsaved = work.unsaved || missing;
    const kept = work.safe ? "Kept in this browser" : "Not kept: download it";
    const onDisk = missing ? "Not saved yet" : "Unsaved changes";
    byId("file-name").textContent = saves ? session.file : work.draft.name || title;
    byId("file-state").textContent = saves ? (unsaved ? onDisk : "Saved") : kept;
    byId("file-state").className = saves && unsaved ? "unsaved" : "";
    document.title = `${saves && unsaved ? "• " : ""}${title ? `${title} – ` : ""}fitspress studio`;
    allow("undo", work.canUndo);
    allow("redo", work.canRedo);
  }

  /** @param {(name: string) => string} rename */
  async function downloadDraft(rename = (name) => name) {
    /** @type {{name: string, content: string}} */
    const { name, content } = await call("export", work.message);
    download(rename(name), bytesOf(content));
  }

  /** @param {string | null} version  What FILE is believed to hold. */
  async function write(version) {
    const { draft } = work;
    saving = true;
    /** @type {{saved: boolean, version: string}} */
    const result = await call("save", { ...work.message, key: session.key, version }).finally(() => {
      saving = false;
    });
    if (!result.saved) return compare();
    missing = false;
    work.markSaved(draft, result.version);
    byId("changed").hidden = true;
    toast(`Saved to ${session.file}`);
  }

  async function compare() {
    /** @type {Opened} */
    const disk = await call("opening");
    const mine = work.draft;
    for (const [id, draft] of Object.entries({ mine, theirs: disk.draft })) {
      /** @type {View} */
      const { board } = await call("view", { draft, rules: work.rules });
      const alt = id === "mine" ? "Your version" : "The version on disk";
      const nothing = make("p", { className: "hint" }, `${alt} has problems, and cannot be drawn.`);
      byId(id).replaceChildren(board ? picture(board.insert.picture, `${alt}: ${board.name}`) : nothing);
    }
    /** @param {() => Promise<void>} decision */
    const decide = (decision) => () => {
      conflict.close();
      attempt("Not saved", decision);
    };
    byId("keep-mine").onclick = decide(async () => {
      download(copyName(disk.draft.name, "from disk"), bytesOf(disk.draft.content));
      work.replace(disk.draft);
      work.replace(mine);
      await write(disk.version);
    });
    byId("keep-theirs").onclick = decide(async () => {
      await downloadDraft((name) => copyName(name, "from studio"));
      take(disk);
    });
    conflict.showModal();
  }

  /** @param {Opened} disk */
  function take({ draft, version }) {
    work.replace(draft);
    work.markSaved(draft, version);
    byId("changed").hidden = true;
  }

  /** @param {() => boolean} [wanted]  Asked once the file is read, since edits may come meanwhile. */
  async function reopen(wanted = () => true) {
    /** @type {Opened} */
    const disk = await call("opening");
    if (!wanted()) return;
    take(disk);
    showTrouble(`Problems in ${session.file}`, disk.problems);
    toast(`${session.file} changed on disk, and was opened again.`);
  }

  async function save() {
    if (saving) return;
    if (saves) return attempt("Not saved", () => write(work.version));
    return attempt("Not downloaded", async () => {
      const { draft } = work;
      await downloadDraft();
      work.markSaved(draft, work.version);
    });
  }

  async function look() {
    const known = work.version;
    /** @type {{key: string, version: string | null, surroundings: string}} */
    const now = await call("disk");
    // Another studio has the port now. This one's work stays in the browser, under its own key.
    if (now.key !== session.key) return location.reload();
    if (now.surroundings !== (surroundings ?? now.surroundings)) {
      Object.assign(session, await call("session"));
      preview.refresh();
    }
    surroundings = now.surroundings;
    const overtaken = () => saving || known !== work.version;
    if (overtaken()) return;
    const changed = now.version !== null && now.version !== known;
    byId("changed").hidden = !(changed && work.unsaved);
    missing = now.version === null;
    draw();
    if (changed && !work.unsaved) await reopen(() => !overtaken() && !work.unsaved);
  }

  async function keepLooking() {
    await look().catch(problemsOf); // the banner says when the server has gone, and Save says the rest
    setTimeout(keepLooking, POLL);
  }

  /** With no server to write the real file, a bare grid holds all that the page knows. */
  function rescue() {
    const { form } = work;
    if (!form) return download(work.draft.name, bytesOf(work.draft.content));
    const { board } = preview.view;
    const { name, label, description, game } = form;
    const scoring = { ...board?.scoring, ...work.draft.edits.scoring?.[board?.rules ?? work.rules] };
    const keys = Object.entries({ name, label, description, game, ...scoring })
      .filter(([, value]) => value !== "")
      .map(([key, value]) => `# ${key} = ${JSON.stringify(value)}`);
    const rows = form.grid.map((row) => row.map((token) => token.padStart(3)).join(" "));
    download("board.txt", [...keys, ...rows, ""].join("\n"));
  }

  if (!saves) byId("save").title = "Download the board's file (Ctrl+S)";
  byId("compare").textContent = saves ? "Compare the two" : "Open it again";
  byId("restart").textContent = session.command;
  onPress("save", save);
  onPress("rescue", rescue);
  onPress("compare", () => attempt("The file cannot be read", saves ? compare : reopen));
  preview.addEventListener("change", draw);
  connection.addEventListener("change", () => {
    byId("stopped").hidden = connection.online;
  });
  addEventListener("beforeunload", (event) => work.unsaved && !work.safe && event.preventDefault());
  keepLooking();
  return save;
}

/**
 * @param {string} name
 * @param {string} note
 */
const copyName = (name, note) => name.replace(/(\.[^.]*)?$/, (suffix) => ` (${note})${suffix}`);
