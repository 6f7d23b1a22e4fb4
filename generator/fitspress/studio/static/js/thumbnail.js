/** A small picture of a grid that needs no Python, so that My work can be drawn before the engine has loaded. */

/** @import { Form } from "./types.js" */
import { artFor } from "./art.js";
import { make, styled } from "./dom.js";
import { DOT, markImage, zoneImage } from "./palette.js";

/**
 * A cell that could not be read has no picture, and stays empty.
 * @param {string} token
 * @param {(token: string) => HTMLImageElement} draw
 */
function imageOf(token, draw) {
  if (!/^(\.|-?\w{1,2})$/.test(token)) return "";
  const image = draw(token);
  image.addEventListener("error", () => image.remove());
  return image;
}

/**
 * Puts a user's picture in the place of each of a symbol's marks, if this browser has it and can show it.
 * @param {HTMLElement[]} cells
 * @param {string} name  Of its file.
 * @param {string} digest
 */
async function showOwnPicture(cells, name, digest) {
  const content = (await artFor({ digest }))[digest];
  // Browsers tell every kind of picture by its bytes, except SVG.
  const src = `data:image/${/\.svg$/i.test(name) ? "svg+xml" : "png"};base64,${content ?? ""}`;
  for (const cell of cells) {
    const own = make("img", { src, alt: "", draggable: false });
    own.addEventListener("load", () => cell.lastElementChild?.replaceWith(own));
  }
}

/**
 * @typedef {Pick<Form, "grid"> & Partial<Pick<Form, "zoneMap" | "symbolLooks">>} Shown
 * @param {{form: Shown | null, edits?: Partial<Shown>, files?: Record<string, string>}} draft
 */
export function thumbnail({ form, edits, files = {} }) {
  if (!form) return make("span", { className: "thumbnail unknown", ariaHidden: "true" }, "?");
  const { grid, zoneMap, symbolLooks } = { ...form, ...edits };
  const cells = grid.flatMap((row, y) =>
    row.map((token, x) => {
      const zone = zoneMap?.[y]?.[x] ?? DOT;
      return make("span", {}, zone === DOT ? "" : imageOf(zone, zoneImage), imageOf(token, markImage));
    }),
  );
  const tokens = grid.flat();
  for (const [symbol, { picture: name = "" }] of Object.entries(symbolLooks ?? {})) {
    const marked = cells.filter((_, index) => tokens[index] === symbol);
    if (Object.hasOwn(files, name)) showOwnPicture(marked, name, `${files[name]}`);
  }
  const picture = make("span", { className: "thumbnail", ariaHidden: "true" }, ...cells);
  return styled(picture, { columns: grid[0]?.length ?? 1, rows: grid.length });
}
