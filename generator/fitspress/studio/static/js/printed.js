/** The files that Print has made, and the pictures of their pages. On the site, a worker holds them. */

/** @typedef {{name: string, address: string, pages: number}} Pdf */

import { follow } from "./api.js";
import { download, fileLink, fileOf } from "./delivery.js";
import { make, pictureUrl } from "./dom.js";
import { printedFile, reachable } from "./host.js";
import { attempt } from "./problems.js";

const BLANK = pictureUrl('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 210 297"/>');

/**
 * @param {HTMLImageElement} image
 * @param {string} address
 * @param {AbortSignal} signal
 */
export async function showPage(image, address, signal) {
  image.dataset.address = address;
  const source = await reachable(address, signal).catch(() => "");
  if (source && !signal.aborted && image.dataset.address === address) image.src = source;
}

/**
 * A page's small picture, which is drawn only once it comes into view.
 * @param {string} address
 * @param {string} alt
 * @param {AbortSignal} signal
 */
export function thumbnail(address, alt, signal) {
  const image = make("img", { alt, src: BLANK });
  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    showPage(image, address, signal);
  });
  watcher.observe(image);
  signal.addEventListener("abort", () => watcher.disconnect());
  return image;
}

/**
 * @param {Pdf} file
 * @param {AbortSignal} signal
 */
export async function downloadLink({ name, address }, signal) {
  // Python keeps only its latest files, so one that is on offer is held here.
  const link = fileLink(fileOf(name, await printedFile(address, signal)), `Download ${name}`, signal);
  link.className = "button primary";
  return link;
}

/**
 * A menu that downloads the same product in another format, as a ZIP file.
 * @param {[name: string, label: string][]} formats
 * @param {{options: object}} message  What the PDF was made from.
 * @param {AbortSignal} signal
 */
export function otherFormats(formats, message, signal) {
  const first = new Option("Other formats…", "");
  const choices = formats.map(([name, label]) => new Option(label, name));
  const menu = make("select", { id: "other-formats", ariaLabel: "Other format" }, first, ...choices);
  const button = make("button", { type: "button", id: "zip", disabled: true }, "Get ZIP");
  menu.addEventListener("change", () => {
    button.disabled = !menu.value;
  });
  button.addEventListener("click", async () => {
    if (button.ariaDisabled === "true") return;
    Object.assign(button, { ariaDisabled: "true", textContent: "Making…" });
    await attempt("That format cannot be made", async () => {
      const options = { ...message.options, format: menu.value };
      /** @type {{files: Pdf[]}} */
      const { files } = await follow("print", { ...message, options }, signal);
      for (const { name, address } of files) await download(name, await printedFile(address, signal));
    });
    Object.assign(button, { ariaDisabled: "false", textContent: "Get ZIP" });
  });
  return formats.length ? [menu, button] : [];
}
