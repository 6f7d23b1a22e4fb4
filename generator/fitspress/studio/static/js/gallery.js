/** The dialog that offers boards and files, and says beforehand what will become of the one that is chosen. */

/** @import { Preview } from "./preview.js" */
/** @import { Purpose, Sources } from "./sources.js" */
/** @import { Store } from "./store.js" */
/** @import { Session } from "./types.js" */
import { call } from "./api.js";
import { byId, make, onPress, picture } from "./dom.js";
import { listedDocuments } from "./my-work.js";
import { attempt } from "./problems.js";
import { thumbnail } from "./thumbnail.js";

/**
 * @typedef {object} Offered  A game or a pack, with its boards.
 * @property {string} game
 * @property {string} title
 * @property {number} width
 * @property {number} height
 * @property {number} pieces  How many each player holds.
 * @property {string | null} blank  The picture of a blank board.
 * @property {{name: string, picture: string}[]} boards
 */

export const TITLES = { open: "Start from…", add: "Add to this pack", replace: "Replace this board" };

/**
 * What will happen to the board that the user is about to choose.
 * @param {Purpose} purpose
 * @param {Store} store
 */
export function promise(purpose, store) {
  const { title, facts } = store.document;
  const board = store.form?.name ? `“${store.form.name}”` : "this board";
  const others = store.revision.inHand === undefined ? "" : " The other boards stay as they are.";
  const stays = facts.offered && !facts.file ? "" : ` “${title}” stays under My work.`;
  return {
    open: `It opens as a new document.${stays}`,
    add: `It becomes board ${store.revision.boards.length + 1} of “${title}”.${others}`,
    replace: `It takes the place of ${board}.${others}`,
  }[purpose];
}

/**
 * @param {Session} session
 * @param {Store} store
 * @param {Preview} preview
 * @param {Sources} sources
 * @param {(purpose: Purpose) => void} surprise  Opens the designer's dialog.
 */
export function mountGallery(session, store, preview, sources, surprise) {
  const dialog = byId("gallery", HTMLDialogElement);
  /** @type {Purpose} */
  let chosenPurpose = "open";
  const purpose = () => (dialog.open ? chosenPurpose : "open");

  /**
   * The engine may still be loading, and someone who sees nothing happen presses again.
   * @param {() => unknown} action
   */
  const oneAtATime = (action) => async () => {
    if (dialog.ariaBusy === "true") return;
    dialog.ariaBusy = "true";
    try {
      await action();
    } finally {
      dialog.ariaBusy = "false";
    }
  };

  /** @type {(title: string, choices: [picture: Node, name: string, action: () => unknown][]) => Node[]} */
  function section(title, choices) {
    const buttons = choices.map(([image, name, action]) =>
      make("button", { type: "button", onclick: oneAtATime(action) }, image, name),
    );
    const row = make("div", { className: "shelf", role: "group", ariaLabel: title }, ...buttons);
    return buttons.length ? [make("section", {}, make("h3", {}, title), row)] : [];
  }

  /**
   * @param {Offered} offered
   * @param {boolean} withBlank
   */
  function gameSection({ game, title, blank, boards }, withBlank) {
    const choices = [
      ...(blank && withBlank ? [{ name: "Blank", picture: blank, board: null }] : []),
      ...boards.map((each, board) => ({ ...each, board })),
    ];
    const take = (/** @type {number | null} */ board) => () =>
      sources.fromGallery(purpose(), { game, board });
    return section(
      title,
      choices.map(({ name, picture: svg, board }) => [picture(svg), name, take(board)]),
    );
  }

  /** @param {Purpose} wanted */
  async function show(wanted) {
    /** @type {{games: Offered[]}} */
    const { games } = await call("gallery");
    const grid = store.form?.grid ?? [];
    // All the boards of a pack are of one size.
    const isForPack = wanted === "add" || (wanted === "replace" && typeof preview.view.inHand === "number");
    /** @type {(width?: number, height?: number) => boolean} */
    const suits = (width, height) => !isForPack || (width === grid[0]?.length && height === grid.length);
    const sections = games.flatMap((each) =>
      suits(each.width, each.height) ? gameSection(each, !isForPack) : [],
    );
    if (wanted !== "open") {
      const others = listedDocuments(session, store).filter(({ id, revision: { draft } }) => {
        const rows = draft.edits.grid ?? draft.form?.grid;
        return id !== store.id && suits(rows?.[0]?.length, rows?.length);
      });
      const own = section(
        "My work",
        others.map(({ title, revision: { draft } }) => [
          thumbnail(draft),
          title,
          () => attempt("Nothing was changed", () => sources.fromDocument(wanted, draft)),
        ]),
      );
      const blank = thumbnail({ form: { grid: grid.map((row) => row.map(() => ".")) } });
      sections.unshift(
        ...section("New", isForPack ? [[blank, "Blank", () => sources.put(wanted, {})]] : []),
        ...own,
      );
    }
    chosenPurpose = wanted;
    byId("gallery-title").textContent = TITLES[wanted].replace("pack", preview.view.isGame ? "game" : "pack");
    byId("gallery-hint").textContent = promise(wanted, store);
    byId("invent-instead").hidden = wanted === "open" || !preview.view.board;
    byId("shelves").replaceChildren(...sections);
    dialog.showModal();
  }

  for (const button of document.querySelectorAll("button[data-purpose]")) {
    const wanted = /** @type {Purpose} */ (button.getAttribute("data-purpose"));
    onPress(button.id, () => attempt("The boards cannot be listed", () => show(wanted)));
  }
  onPress("invent-instead", () => {
    dialog.close();
    surprise(chosenPurpose);
  });

  const upload = byId("upload", HTMLInputElement);
  for (const id of ["browse", "browse-from-work"]) onPress(id, () => upload.click());
  upload.addEventListener("change", async () => {
    await sources.fromFiles(purpose(), [...(upload.files ?? [])]);
    upload.value = "";
  });
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length) event.preventDefault();
    sources.fromFiles(purpose(), files);
  });
}
