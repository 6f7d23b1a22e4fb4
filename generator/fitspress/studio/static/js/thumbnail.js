/** A small picture of a grid that needs no Python, so that My work can be drawn before the engine has loaded. */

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

/** @param {{grid: string[][], zoneMap?: string[][] | null} | null} form */
export function thumbnail(form) {
  if (!form) return make("span", { className: "thumbnail unknown", ariaHidden: "true" }, "?");
  const { grid, zoneMap } = form;
  const cells = grid.flatMap((row, y) =>
    row.map((token, x) => {
      const zone = zoneMap?.[y]?.[x] ?? DOT;
      return make("span", {}, zone === DOT ? "" : imageOf(zone, zoneImage), imageOf(token, markImage));
    }),
  );
  const picture = make("span", { className: "thumbnail", ariaHidden: "true" }, ...cells);
  return styled(picture, { columns: grid[0]?.length ?? 1, rows: grid.length });
}
