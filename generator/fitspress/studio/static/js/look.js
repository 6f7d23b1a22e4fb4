/** The credit and the look of a pack, or of a board by itself. */

/** @import { Overview } from "./pack.js" */
/** @import { Preview } from "./preview.js" */
/** @import { Store } from "./store.js" */
/** @import { Act } from "./types.js" */
import { keepArt, whileKeepingArt } from "./art.js";
import { byId, onPress, pictureUrl, whenChanged } from "./dom.js";
import { textField } from "./fields.js";
import { problemList, showTrouble } from "./problems.js";

const TEXTS = ["name", "description", "author", "version", "license"];
const COLOURS = { color: "--navy", accent: "--gold" };
const FILES = ["logo", "cover", "font"];
const LARGEST = 50 * 2 ** 20;

/**
 * @param {Store} store
 * @param {Preview} preview
 * @param {Act} act
 * @returns {(overview: Overview) => void} Draws it.
 */
export function mountLook(store, preview, act) {
  const field = (/** @type {string} */ key) => byId(`look-${key}`, HTMLInputElement);
  /**
   * @param {string} key
   * @param {string} value  Empty text removes the key.
   */
  const set = (key, value) => store.edit({ file: { [key]: value } }, `file ${key}`);

  const texts = TEXTS.map((key) => ({ key, show: textField(field(key), (text) => set(key, text)) }));
  for (const key of Object.keys(COLOURS))
    field(key).addEventListener("input", () => set(key, field(key).value));
  byId("pack-dialog").addEventListener("change", () => store.endGroup());
  for (const key of [...Object.keys(COLOURS), ...FILES]) {
    onPress(`clear-${key}`, () => {
      set(key, "");
      store.endGroup();
      byId(FILES.includes(key) ? `choose-${key}` : `look-${key}`).focus();
    });
  }
  for (const key of FILES) {
    onPress(`choose-${key}`, () => field(key).click());
    field(key).addEventListener("change", async () => {
      const file = field(key).files?.[0];
      if (file) await chooseArt(act, key, file);
      field(key).value = "";
    });
  }

  const drawProblems = whenChanged((/** @type {Overview["problems"]} */ problems) =>
    byId("look-problems").replaceChildren(...problemList(problems)),
  );
  /** @param {string} id */
  const pictureIn = (id) =>
    whenChanged((/** @type {string | null | undefined} */ svg) => {
      if (svg) byId(id, HTMLImageElement).src = pictureUrl(svg);
      byId(id).hidden = !svg;
    });
  const [drawInsert, drawSample] = [pictureIn("look-picture"), pictureIn("look-sample")];

  return ({ problems, sample }) => {
    if (!byId("pack-dialog", HTMLDialogElement).open) return;
    const values = { ...preview.view.keys, ...store.draft.edits.file };
    for (const { key, show } of texts) show(values[key] ?? "");
    for (const [key, usual] of Object.entries(COLOURS)) {
      const digits = (values[key] || getComputedStyle(document.body).getPropertyValue(usual)).replace(
        /[#\s]/g,
        "",
      );
      field(key).value = `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
    }
    for (const key of FILES) byId(`choose-${key}`).textContent = values[key] || "Choose…";
    for (const key of [...Object.keys(COLOURS), ...FILES]) byId(`clear-${key}`).hidden = !values[key];
    drawProblems(problems);
    drawSample(sample);
    drawInsert(preview.view.board?.insert.picture);
  };
}

/**
 * Gives the document a picture or a font.
 * @param {Act} act
 * @param {string} key  Of `[art]`, or a symbol of the board in hand.
 * @param {File} file
 */
export async function chooseArt(act, key, file) {
  /** @type {(severity: "error" | "warning", message: string, hint: string) => void} */
  const say = (severity, message, hint) => showTrouble(file.name, [{ severity, code: "", message, hint }]);
  if (file.size > LARGEST)
    return say("error", "It is larger than the limit of 50 MB.", "Use a smaller file.");
  const kept = await whileKeepingArt(async () => {
    const { digest, kept } = await keepArt(file);
    await act("art", { key, name: file.name, digest });
    return kept;
  });
  if (!kept) say("warning", "This browser cannot keep the file.", "Save before you close the page.");
}
