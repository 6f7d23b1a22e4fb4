/** What the site's builder wrote into the front page, with its texts in the page's language. */

import { byId } from "./dom.js";

/**
 * @typedef {{sheets: number, minutes?: number | null}} Effort
 * @typedef {{product: string, chosen: Record<string, string>}} Recipe
 *
 * @typedef {object} Data
 * @property {Record<string, Effort>} ready  The ready PDFs, by GAME-CRAFT-PLAYERS-PAPER.
 * @property {string} folder  Where they are.
 * @property {Record<string, Record<string, Recipe>>} orders  By craft and paper.
 * @property {Record<string, {base: string, mostPlayers: Record<string, number>}>} games
 * @property {Record<string, string>} papers
 * @property {number} oneTable  The most players that one score sheet has columns for.
 * @property {string[]} notLarge  The crafts that do not come in large print.
 * @property {Record<string, string>} texts
 * @property {Record<string, string[]>} refusals  By code: the cause, and the next step.
 */

/** @type {Data} */
export const data = JSON.parse(byId("data").textContent);
export const language = document.documentElement.lang;

/**
 * @param {string} template
 * @param {Record<string, unknown>} fields
 */
const filled = (template, fields) => template.replace(/\{(\w+)\}/g, (_, name) => `${fields[name]}`);

/**
 * @param {string} key
 * @param {Record<string, unknown>} fields
 */
export const text = (key, fields = {}) => filled(data.texts[key] ?? "", fields);

/**
 * @param {string} code
 * @param {Record<string, unknown>} fields
 */
export const refusal = (code, fields = {}) =>
  (data.refusals[code] ?? data.refusals.other ?? []).map((template) => filled(template, fields));

/** @param {number} minutes  An estimate, so a long one is given in half hours. */
function duration(minutes) {
  const [unit, amount] = minutes < 90 ? ["minute", minutes] : ["hour", Math.round(minutes / 30) / 2];
  return new Intl.NumberFormat(language, { style: "unit", unit }).format(amount);
}

/** @param {Effort} effort */
export const described = ({ sheets, minutes }) => [
  text("sheets", { sheets }),
  ...(minutes ? [text("time", { time: duration(minutes) })] : []),
];
