/**
 * The one way in. A file, a link, a gallery board and a blank board are each a source, and the user says what
 * for: to open as a new document, to add to the pack, or to replace the board in hand.
 */

/** @import { Overview } from "./pack.js" */
/** @import { Store } from "./store.js" */
/** @import { Act, Draft, Opened, Problem } from "./types.js" */
import { call, problemsOf } from "./api.js";
import { keepArt, whileKeepingArt } from "./art.js";
import { doubtIn, pickBoard, pickReading } from "./choosing.js";
import { base64Of, bytesOf, picture, toast } from "./dom.js";
import { attempt, showTrouble } from "./problems.js";
import { shelve } from "./shelf.js";

/** @typedef {"open" | "add" | "replace"} Purpose */

const LARGEST = 100 * 2 ** 20; // a spec with its pictures and its font, or a kit's PDF

/** @type {Problem} */
const TOO_LARGE = {
  severity: "error",
  code: "file-too-large",
  message: "That is larger than the limit of 100 MB.",
  hint: "A board is a few kilobytes: check that this is the right file.",
};

/**
 * Python's document for a source. For a sheet that could be two boards, the user is asked first.
 * @param {object} source
 * @param {number[]} readings  The answers so far.
 * @returns {Promise<Opened | null>} Null if the user picks neither.
 */
async function read(source, readings = []) {
  try {
    return await call("open", { ...source, readings });
  } catch (error) {
    const doubt = doubtIn(problemsOf(error));
    if (!doubt) throw error;
    const reading = await pickReading(doubt);
    return reading === null ? null : read(source, [...readings, reading]);
  }
}

/**
 * Keeps the pictures and the font that a document came with, and then lets `use` refer to them.
 * @template T
 * @param {Opened} opened
 * @param {() => T} use
 */
export const withItsArt = ({ art }, use) =>
  whileKeepingArt(async () => {
    await Promise.all(Object.values(art).map((content) => keepArt(new Blob([bytesOf(content)]))));
    return use();
  });

export class Sources {
  #store;
  #act;

  /**
   * @param {Store} store
   * @param {Act} act
   */
  constructor(store, act) {
    this.#store = store;
    this.#act = act;
  }

  /**
   * Opens it as a new document.
   * @param {object} source
   * @param {string} [refused]  The heading over any reasons why not.
   */
  open(source, refused = "That cannot be opened") {
    return attempt(refused, async () => {
      const opened = await read(source);
      if (!opened) return;
      const before = this.#store.document;
      const shelved = await withItsArt(opened, () => shelve(opened.draft, opened.rules, "upload" in source));
      closeDialogs();
      this.#store.take(shelved);
      const wasOwn = before.exists && (before.facts.file || !before.facts.offered);
      if (wasOwn && before !== shelved) toast(`“${before.title}” stays under My work.`);
      showTrouble("Check how it was read", opened.problems);
    });
  }

  /**
   * @param {Purpose} purpose
   * @param {{game?: string, board?: number | null}} choice  A board of the gallery, or a blank one.
   */
  fromGallery(purpose, choice) {
    return purpose === "open" ? this.open(choice) : this.put(purpose, choice);
  }

  /**
   * @param {Purpose} purpose
   * @param {File[]} files  Chosen or dropped together.
   */
  async fromFiles(purpose, files) {
    const refused = `${files.length === 1 ? files[0]?.name : "These files"} cannot be opened`;
    if (!files.length) return;
    if (files.reduce((sum, { size }) => sum + size, 0) > LARGEST) return showTrouble(refused, [TOO_LARGE]);
    const contents = await Promise.all(files.map((file) => file.arrayBuffer())).catch(() => null);
    if (!contents) return showTrouble(refused, [UNREADABLE]);
    const upload = Object.fromEntries(
      contents.map((content, index) => [files[index]?.name, base64Of(new Uint8Array(content))]),
    );
    if (purpose === "open") return this.open({ upload }, refused);
    await attempt(refused, async () => {
      const opened = await read({ upload });
      if (opened) await this.fromDocument(purpose, opened.draft);
    });
  }

  /**
   * Takes one board of another document. If that has several, the user is asked which.
   * @param {"add" | "replace"} purpose
   * @param {Draft} draft
   */
  async fromDocument(purpose, { form: _, ...draft }) {
    const { id } = this.#store;
    /** @type {Overview} */
    const { pack } = await call("pack", { draft, art: {} });
    const boards = (pack?.boards ?? []).map(({ name, picture: svg }) => ({
      name,
      picture: svg ? picture(svg) : new Text(),
    }));
    const verb = purpose === "add" ? "is added" : "takes the place of this one";
    const explanation = `“${pack?.name}” has ${boards.length} boards. Only the one that you pick ${verb}.`;
    const board = boards.length > 1 ? await pickBoard("Which board?", explanation, boards) : 0;
    if (board !== null && id === this.#store.id) await this.put(purpose, { draft, board });
  }

  /**
   * Changes one board of the document in hand, or nothing.
   * @param {"add" | "replace"} purpose
   * @param {object} from
   */
  async put(purpose, from) {
    const name = this.#store.form?.name;
    if (!(await this.#act(purpose, { from }))) return;
    closeDialogs();
    if (purpose === "replace") toast(`${name ? `“${name}”` : "The board"} is replaced. Undo brings it back.`);
  }
}

/** @type {Problem} */
const UNREADABLE = {
  severity: "error",
  code: "cannot-read",
  message: "The browser could not read it.",
  hint: "If it is a folder, open it and drop the files that are in it.",
};

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.id !== "trouble") dialog.close();
}
