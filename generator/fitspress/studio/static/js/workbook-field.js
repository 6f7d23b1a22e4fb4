/** The Print screen's field for a tournament's workbook. The order keeps the file, so a reload does too. */

/** @import { Control } from "./option-fields.js" */
/** @import { Field } from "./types.js" */
import { base64Of, make, toast } from "./dom.js";

const LARGEST = 2 ** 20; // bytes, as in Python

/**
 * Its text is the file's content in base64, a colon, and its name.
 * @param {Field} field
 * @returns {Control}
 */
export function workbookField({ name, label }) {
  const picker = make("input", { type: "file", name, accept: ".xlsx,.ods", hidden: true });
  const choose = make("button", { type: "button", id: "choose-workbook", onclick: () => picker.click() });
  const remove = make("button", { type: "button", id: "remove-workbook", className: "link" }, "Remove");
  const note = make("span", { className: "hint" });
  const element = make(
    "fieldset",
    { className: "workbook whole" },
    make("legend", {}, label),
    picker,
    choose,
    remove,
    note,
  );
  let kept = "";
  const become = (/** @type {string} */ text) => {
    kept = text;
    element.dispatchEvent(new Event("input"));
  };
  picker.addEventListener("input", (event) => event.stopPropagation()); // the file is not read yet
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const content = file.size > LARGEST ? null : await file.arrayBuffer().catch(() => null);
    picker.value = ""; // so that the same file can be chosen again, once it has more scores
    if (content) become(`${base64Of(new Uint8Array(content))}:${file.name}`);
    else toast(`${file.name} cannot be read, or is larger than 1 MB. Choose the tournament's workbook.`);
  });
  remove.addEventListener("click", () => {
    become("");
    choose.focus();
  });
  return {
    element,
    read: () => kept,
    show(text) {
      kept = text;
      remove.hidden = !text;
      choose.textContent = text ? "Choose it again…" : "Choose the workbook…";
      note.textContent = text
        ? `${text.slice(text.indexOf(":") + 1)}, as it was when you chose it.`
        : "Once it has scores: to let people come and go, or for a final.";
    },
  };
}
