/**
 * Handing a file to the user. That is a download everywhere but in an app on an iPhone's or iPad's home
 * screen, where a download does nothing or covers the app for good. There it goes to the share sheet.
 */

import { make } from "./dom.js";

/** @type {Record<string, string>} The share sheet offers Print and other apps by a file's type. */
const TYPES = {
  pdf: "application/pdf",
  zip: "application/zip",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};
const UNKNOWN = "application/octet-stream";

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export const fileOf = (name, content) =>
  new File([content], name, { type: TYPES[name.split(".").pop() ?? ""] ?? UNKNOWN });

const needsShareSheet = (/** @type {File} */ file) =>
  "standalone" in navigator && navigator.standalone === true && !!navigator.canShare?.({ files: [file] });

/** With its own type, some browsers would show a PDF in place of the page. */
const addressOf = (/** @type {File} */ file) => URL.createObjectURL(new Blob([file], { type: UNKNOWN }));

/**
 * @param {File} file
 * @returns {Promise<"given" | "declined" | "needs-a-tap">} The share sheet opens only just after a tap.
 */
export async function deliver(file) {
  if (!needsShareSheet(file)) {
    const href = addressOf(file);
    make("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return "given";
  }
  try {
    await navigator.share({ files: [file] });
    return "given";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "declined" : "needs-a-tap";
  }
}

/**
 * A link that gives the file at each click.
 * @param {File} file
 * @param {string} text
 * @param {AbortSignal} [signal]  Aborts when the link has left the page.
 */
export function fileLink(file, text, signal) {
  const link = make("a", { href: addressOf(file), download: file.name }, text);
  link.addEventListener("click", (event) => {
    const isRepeated = event.detail > 1; // a double click wants one file
    if (isRepeated || needsShareSheet(file)) event.preventDefault();
    if (!isRepeated && needsShareSheet(file)) deliver(file);
  });
  // Not at once: a download may have just begun.
  signal?.addEventListener("abort", () => setTimeout(() => URL.revokeObjectURL(link.href), 60_000));
  return link;
}

/**
 * Gives a file that the studio has just made, and asks for one more tap where the share sheet needs it.
 * @param {string} name
 * @param {BlobPart} content
 * @returns {Promise<boolean>} False if the user turned it down.
 */
export async function download(name, content) {
  const file = fileOf(name, content);
  const outcome = await deliver(file);
  if (outcome !== "needs-a-tap") return outcome === "given";

  const title = `${name} is ready`;
  const cancel = make("button", { type: "button" }, "Cancel");
  const save = make("button", { type: "button", className: "primary", autofocus: true }, "Save or share…");
  const heading = make("header", {}, make("h2", {}, title));
  const dialog = make(
    "dialog",
    { id: "delivery", ariaLabel: title },
    heading,
    make("footer", {}, cancel, save),
  );
  cancel.addEventListener("click", () => dialog.close());
  save.addEventListener("click", async () => dialog.close(await deliver(file)));
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed));
  dialog.remove();
  return dialog.returnValue === "given";
}
