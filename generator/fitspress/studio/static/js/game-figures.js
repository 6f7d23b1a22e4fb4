/** What the Game screen writes under its cards and its pieces: the figures of simulated games, and the room. */

/** @import { CardFigures, Room, Thing } from "./game-types.js" */
import { figure, make, styled } from "./dom.js";

const MOST_PICKS = 4;

/** @param {number} share */
const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {number} points */
const rounded = (points) => Math.round(points * 10) / 10;

/** @param {number} points */
const tenths = (points) => figure(rounded(points).toFixed(1));

/** @param {number} share */
const meter = (share) => styled(make("span", { className: "meter" }), { share: Math.min(1, share) });

/** @type {(name: string, value: string) => HTMLElement} */
const line = (name, value) => make("span", {}, make("span", {}, name), " ", make("b", {}, value));

/**
 * @param {Thing} card
 * @param {Record<string, number> | undefined} means  By start piece.
 */
export function startCaption({ value }, means) {
  const mean = means?.[`${value}`];
  if (!means || mean === undefined) return [];
  const behind = tenths(rounded(Math.max(...Object.values(means))) - rounded(mean));
  return [
    make("strong", {}, tenths(mean)),
    make("small", {}, behind === "0.0" ? "The best" : `${behind} behind`),
  ];
}

/**
 * @param {Thing} card
 * @param {CardFigures | undefined} figures
 */
export function buildCaption({ isPlain }, figures) {
  if (!figures) return [make("small", {}, "Not in this round")];
  const { passed, picks, gainIfEarly } = figures;
  if (passed === null) return [make("small", {}, "Never of use")];
  const gain = gainIfEarly === null ? "" : `${gainIfEarly >= 0.05 ? "+" : ""}${tenths(gainIfEarly)}`;
  const taken = Object.entries(isPlain ? {} : picks).sort(([, one], [, other]) => other - one);
  return [
    meter(passed),
    line("Passed", percent(passed)),
    gain && line("If early", gain),
    ...taken.slice(0, MOST_PICKS).map(([piece, share]) => line(piece, percent(share))),
  ];
}

/** @param {Room} room */
export function roomLines({ squares, cells }) {
  const most = Math.max(squares, cells, 1);
  return [
    make("span", {}, make("b", {}, `${squares}`), " squares to drop"),
    meter(squares / most),
    make("span", {}, make("b", {}, `${cells}`), " cells to fill"),
    meter(cells / most),
  ];
}
