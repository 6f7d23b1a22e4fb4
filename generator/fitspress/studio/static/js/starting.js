/** The dialogs that put another board in hand: the gallery, the designer and the text. */

/** @import { Preview } from "./preview.js" */
/** @import { Draft, Edits, Session } from "./types.js" */
/** @import { Work } from "./work.js" */
import { call, follow, Latest, problemsOf, Refusal } from "./api.js";
import { allow, base64Of, byId, make, onPress, picture, toast } from "./dom.js";
import { attempt, problemList, showTrouble } from "./problems.js";

/**
 * @typedef {{name: string, picture: string}} Thumbnail
 * @typedef {{game: string, title: string, blank: string | null, boards: Thumbnail[]}} Shelf
 */

/**
 * @param {string} id
 * @param {() => Promise<unknown>} prepare
 */
function dialog(id, prepare) {
  const element = byId(id, HTMLDialogElement);
  for (const button of document.querySelectorAll(`[data-opens="${id}"]`)) {
    button.addEventListener("click", () => {
      if (button.ariaDisabled === "true") return;
      attempt("That cannot be opened", () => prepare().then(() => element.showModal()));
    });
  }
  return element;
}

/**
 * @param {Session} session
 * @param {Work} work
 */
export function mountGallery(session, work) {
  /** @param {object} choice */
  const start = async (choice) => {
    /** @type {Draft} */
    const { warnings, ...draft } = await call("start", { ...work.message, ...choice });
    gallery.close();
    work.replace(draft);
    showTrouble("Check how it was read", warnings ?? []);
  };

  /** @param {Shelf} shelf */
  const shelf = ({ game, title, blank, boards }) => {
    const choices = [
      ...(blank ? [{ name: "Blank", picture: blank, board: null }] : []),
      ...boards.map((thumbnail, board) => ({ ...thumbnail, board })),
    ];
    const buttons = choices.map(({ name, picture: svg, board }) => {
      const onclick = () => attempt("That board cannot be used", () => start({ game, board }));
      return make("button", { type: "button", onclick }, picture(svg), name);
    });
    const row = make("div", { className: "shelf", role: "group", ariaLabel: title }, ...buttons);
    return make("section", {}, make("h3", {}, title), row);
  };

  const gallery = dialog("gallery", async () => {
    /** @type {{shelves: Shelf[]}} */
    const { shelves } = await call("gallery");
    byId("shelves").replaceChildren(...shelves.map(shelf));
  });

  /** @param {File | undefined} file */
  const open = (file) =>
    file &&
    attempt(`${file.name} cannot be opened`, async () => {
      if (file.size > session.largestFile) throw tooLarge();
      const content = base64Of(new Uint8Array(await file.arrayBuffer()));
      await start({ upload: { name: file.name, content } });
    });

  const upload = byId("upload", HTMLInputElement);
  onPress("browse", () => upload.click());
  upload.addEventListener("change", async () => {
    await open(upload.files?.[0]);
    upload.value = "";
  });
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    open(file);
  });
}

function tooLarge() {
  const hint = "A board is a few kilobytes: check that this is the right file.";
  const message = "The file is larger than the limit of 1 MB.";
  return new Refusal([{ severity: "error", code: "file-too-large", message, hint }]);
}

/** @param {Work} work */
export function mountSurprise(work) {
  const latest = new Latest();
  const progress = byId("surprise-progress", HTMLProgressElement);
  const surprise = dialog("surprise", async () => byId("surprise-problems").replaceChildren());
  surprise.addEventListener("close", () => latest.stop());
  onPress("invent", async () => {
    const difficulty = byId("difficulty").querySelector("input:checked")?.getAttribute("value");
    const order = { ...work.message, difficulty, seed: Math.floor(Math.random() * 2 ** 31) };
    byId("surprise-problems").replaceChildren();
    progress.removeAttribute("value");
    progress.hidden = false;
    allow("invent", false);
    try {
      /** @type {{edits: Edits}} */
      const { edits } = await follow("surprise", order, latest.start(), (news) => {
        if (news.progress) progress.value = news.progress;
      });
      work.edit(edits);
      surprise.close();
      toast(`Here is ${edits.name}. Undo brings your board back.`);
    } catch (error) {
      byId("surprise-problems").replaceChildren(...problemList(problemsOf(error)));
    }
    progress.hidden = true;
    allow("invent", true);
  });
}

/**
 * @param {Work} work
 * @param {Preview} preview
 */
export function mountSource(work, preview) {
  const area = byId("source-text", HTMLTextAreaElement);
  /** What the text was made from, and how it then read. */
  let opened = { message: work.message, text: "" };
  const source = dialog("source", async () => {
    const { message } = work;
    /** @type {{text: string}} */
    const { text } = await call("text", message);
    // Typing that was not applied is still here if the dialog was closed by mistake.
    if (text !== opened.text) area.value = text;
    opened = { message, text };
    const line = preview.view.problems.find((problem) => problem.line && !problem.file)?.line ?? 1;
    const offset = area.value.split("\n", line - 1).join("\n").length + (line > 1 ? 1 : 0);
    area.setSelectionRange(offset, offset);
  });
  onPress("apply", () =>
    attempt("The text cannot be used", async () => {
      if (area.value !== opened.text)
        work.replace(await call("retype", { ...opened.message, text: area.value }));
      opened.text = area.value;
      source.close();
    }),
  );
  onPress("discard", () => {
    area.value = opened.text;
  });
}
