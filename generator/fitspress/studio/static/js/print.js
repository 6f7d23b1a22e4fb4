/** Choosing what to print, and downloading it. */

/** @import { Preview } from "./preview.js" */
/** @import { Pdf } from "./printed.js" */
/** @import { Store } from "./store.js" */
/** @import { Problem, Session } from "./types.js" */
import { connection, follow, Latest, problemsOf } from "./api.js";
import { byId, counted, make } from "./dom.js";
import { OptionFields } from "./option-fields.js";
import { order } from "./order.js";
import { downloadLink, otherFormats } from "./printed.js";
import { problemList } from "./problems.js";
import { Proofs } from "./proofs.js";
import { Subject } from "./subject.js";

/**
 * @typedef {object} Printed
 * @property {Pdf[]} files
 * @property {[name: string, label: string][]} formats
 * @property {number} sheets
 * @property {number} slides
 * @property {string[]} notes  On a tournament.
 * @property {string} rules  The rule set that was printed, which a workbook may have brought.
 * @property {string} sides
 * @property {string} paper
 * @property {number | null} minutes  To build it.
 * @property {Record<string, string>} values  Of its options.
 * @property {string} command
 * @property {string} needs  What must be done before that command gives the same file.
 * @property {boolean} lacksResults  A board has no par and perfect, and the document could hold them.
 */

const PAUSE = 150; // ms, so that typing or arrowing through choices does not start a book for each

/**
 * @param {Session} session
 * @param {Store} store
 * @param {Preview} preview
 * @param {(rules: string) => void} offerResults
 * @returns {(shown: boolean) => void}
 */
export function mountPrint(session, store, preview, offerResults) {
  const form = byId("order", HTMLFormElement);
  const latest = new Latest();
  const products = /** @type {RadioNodeList} */ (form.elements.namedItem("product"));
  const subject = new Subject(session, store, preview, form);
  const fields = new OptionFields(session);
  const proofs = new Proofs(again);
  const notes = make("ul", { id: "print-notes", ariaLabel: "About this tournament" });
  byId("more-options").before(notes);
  let shown = false;
  let timer = 0;
  let made = "";

  /** Shows the order, and gives it as Python takes it. */
  function drawForm() {
    products.value = order.values.product ?? "kit";
    const product = products.value;
    const { game, rules } = subject.show();
    byId("board-only").hidden = !!game || product !== "kit";
    fields.show(product);
    const { players } = order.values;
    const columns = fields.hasWorkbook ? undefined : order.values.columns;
    return { product, game, rules, players, columns, chosen: fields.chosen };
  }

  /** Nothing stays on offer that is not what the form says. */
  function withdraw() {
    latest.stop();
    clearTimeout(timer);
    proofs.show([]);
    const idle = make("button", { type: "button", className: "primary", disabled: true }, "Download");
    byId("downloads").replaceChildren(idle);
    byId("print-summary").textContent = "";
    byId("formats").replaceChildren();
    notes.replaceChildren();
    offerResults("");
    byId("same").hidden = byId("print-problems").hidden = true;
  }

  /** @param {Problem[]} problems */
  function drawRefusal(problems) {
    const title = make("h2", {}, "This cannot be printed yet");
    byId("print-problems").replaceChildren(title, ...problemList(problems));
    byId("print-problems").hidden = false;
    byId("making").hidden = true;
    byId("print-summary").textContent = problems[0]?.message ?? ""; // on a phone, the rest is out of sight
  }

  /** @param {{options: object}} message */
  async function print(message) {
    const progress = byId("making-progress", HTMLProgressElement);
    const signal = latest.start();
    try {
      /** @type {Printed} */
      const printed = await follow("print", message, signal, (news) => {
        if (news.progress) progress.value = news.progress;
      });
      if (fields.hasWorkbook && printed.rules !== subject.show().rules) subject.chooseRules(printed.rules);
      const ready = await Promise.all(printed.files.map((file) => downloadLink(file, signal))).catch(
        () => null,
      );
      if (signal.aborted) return;
      if (!ready) {
        timer = setTimeout(again, 1000); // it has expired already
        return;
      }
      byId("downloads").replaceChildren(...ready);
      const { needs, command } = printed;
      byId("print-summary").textContent = summary(printed);
      notes.replaceChildren(...printed.notes.map((note) => make("li", {}, note)));
      byId("same-when").textContent = needs
        ? `${needs} Then, in a terminal:`
        : "The same file from a terminal:";
      byId("command").textContent = command;
      byId("same").hidden = false;
      byId("formats").replaceChildren(...otherFormats(printed.formats, message, signal));
      if (printed.lacksResults && products.value !== "puzzles") offerResults(printed.rules);
      fields.used(printed.values);
      proofs.show(printed.files, signal);
    } catch (error) {
      if (!signal.aborted) drawRefusal(problemsOf(error));
    }
  }

  function update() {
    if (!shown) return;
    const options = drawForm();
    const message = { ...store.message, options };
    const wanted = JSON.stringify([message, preview.epoch, connection.online, store.unsaved]);
    if (wanted === made) return;
    made = wanted;
    withdraw();
    byId("making").hidden = false;
    byId("making-text").textContent =
      options.product === "puzzles" ? "Proving puzzles…" : "Laying out pages…";
    byId("making-progress").removeAttribute("value");
    timer = setTimeout(() => print(message), PAUSE);
  }

  function again() {
    made = "";
    withdraw();
    update();
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener(
    "input",
    ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      if (name === "product" || name === "game") proofs.index = 0;
      if (name === "product") order.choose({ product: value });
    },
    true,
  );
  order.addEventListener("change", update);
  preview.addEventListener("change", update);

  return (now) => {
    shown = now;
    again();
  };
}

/** @param {Printed} printed */
function summary({ sheets, paper, sides, minutes, slides }) {
  const sentences = [];
  if (sheets) sentences.push(`${counted(sheets, "sheet")} of ${paper}, ${sides}. Print at actual size.`);
  if (minutes) sentences.push(`About ${roughly(minutes)} to build.`);
  if (slides) sentences.push(`${counted(slides, "slide")}, to show on a full screen.`);
  return sentences.join(" ");
}

/** @param {number} minutes */
const roughly = (minutes) =>
  minutes < 90 ? counted(minutes, "minute") : counted(Math.round(minutes / 30) / 2, "hour");
