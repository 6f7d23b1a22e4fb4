/** The front page's fields, which show the order and change it. */

/** @import { Recipe } from "./front-data.js" */
import { byId, offer } from "./dom.js";
import { data, described, language, text } from "./front-data.js";
import { keyOf, order } from "./order.js";
import { usualPaper } from "./visitor.js";

/** @typedef {Record<"game" | "craft" | "players" | "paper" | "theme", string> & {large: boolean}} Choice */

const PENCIL = "pencil";
const PAPER_SIZE = /^\s*[\d.]+\D*[x×]\s*[\d.]+/;

const kit = byId("kit", HTMLFormElement);
const pad = byId("pad", HTMLFormElement);
const link = byId("download", HTMLAnchorElement);
const namesField = /** @type {HTMLTextAreaElement} */ (pad.elements.namedItem("names"));
const lesson = byId("lesson", HTMLFormElement);
const pupilsField = /** @type {HTMLTextAreaElement} */ (lesson.elements.namedItem("pupils"));
export const lessonGame = /** @type {HTMLSelectElement} */ (lesson.elements.namedItem("lesson.game"));
const boxed = /** @type {HTMLInputElement} */ (pad.elements.namedItem("boxed"));
const largePrint = /** @type {HTMLInputElement} */ (kit.elements.namedItem("large_print"));
const menu = (/** @type {string} */ name) => /** @type {HTMLSelectElement} */ (kit.elements.namedItem(name));
const cards = (/** @type {string} */ name) =>
  [...kit.querySelectorAll("input")].filter((card) => card.name === name);
export const titleOf = (/** @type {string} */ value) =>
  kit.querySelector(`[value="${value}"] + b`)?.textContent ?? "";

/** The paper, and the ink and the size of the print unless they are the usual ones, in words. */
export function materials() {
  const { theme, large } = choice();
  const menus = ["paper", ...(theme === USUAL.theme ? [] : ["theme"])];
  return [
    ...menus.map((name) => menu(name).selectedOptions[0]?.text ?? ""),
    ...(large ? [text("large")] : []),
  ];
}

/** @type {[string, string][]} */
const USUAL_PAPERS = [...menu("paper").options].map(({ value, text }) => [value, text]);
export const USUAL = {
  game: cards("game").find((card) => card.defaultChecked)?.value ?? "",
  craft: cards("craft").find((card) => card.defaultChecked)?.value ?? "",
  players: menu("players").querySelector("[selected]")?.textContent ?? "",
  paper: usualPaper(),
  theme: "color",
};

/**
 * @param {string} game  A game's, a pack's or a board's name.
 * @param {string} craft
 */
export const mostPlayers = (game, craft) => data.games[game.split("/")[0] ?? ""]?.mostPlayers[craft] ?? 0;

/**
 * Why a craft cannot be had with the other choices, or nothing if it can.
 * @param {string} craft
 * @param {Pick<Choice, "game" | "players" | "large">} others
 */
function obstacle(craft, { game, players, large }) {
  const most = mostPlayers(game, craft);
  if (Number(players) > most) return text("tooMany", { players: most });
  return large && data.notLarge.includes(craft) ? text("notLarge") : "";
}

/**
 * The order, as far as this page offers it. An edition that cannot serve so many players, or large print,
 * gives way to the usual one. It stays in the order, so that it comes back when it can.
 * @returns {Choice}
 */
export function choice() {
  const { product, edition = "", "pad.style": style, paper = "", ...kept } = order.values;
  /** @type {(name: "players" | "theme") => string} */
  const offered = (name) => [...menu(name).options].find((o) => o.value === kept[name])?.value ?? USUAL[name];
  const base = data.games[kept.game ?? ""]?.base;
  const game = cards("game").find(({ value }) => value === base)?.value ?? USUAL.game;
  const [players, wanted] = [offered("players"), product === "pad" && style === PENCIL ? PENCIL : edition];
  const large = kept.large_print === "true";
  return {
    game,
    craft: obstacle(wanted, { game, players, large }) ? USUAL.craft : wanted,
    large,
    players,
    paper: Object.hasOwn(data.papers, paper) || PAPER_SIZE.test(paper) ? paper : USUAL.paper,
    theme: offered("theme"),
  };
}

export const stemOf = (/** @type {Choice} */ { game, craft, players, paper, theme, large }) =>
  [game.replace("/", "-"), craft, players, paper, theme !== USUAL.theme && theme, large && "large"]
    .filter(Boolean)
    .join("-");

/** @param {Choice} choice */
export function optionsFor({ game, craft, players, paper, theme, large }) {
  const recipe = /** @type {Recipe} */ (data.orders[craft]?.[paper] ?? data.orders[craft]?.[USUAL.paper]);
  /** @type {Record<string, string>} */
  const chosen = { ...recipe.chosen, paper, theme, large_print: `${large}` };
  if (large) delete chosen.size; // each sheet takes a whole page
  if (Number(players) > data.oneTable) delete chosen.large_pieces; // a room needs the pages to hold up
  return { product: recipe.product, game, players, chosen };
}

/** @param {Recipe} recipe  It is given under the order's keys, for the Print screen. */
function asChoices({ product, chosen }) {
  const options = Object.entries(chosen).map(([name, value]) => [keyOf(product, name), value]);
  return { product, ...Object.fromEntries(options) };
}

function draw() {
  const now = choice();
  for (const card of cards("game")) card.checked = card.value === now.game;
  for (const card of cards("craft")) {
    const reason = obstacle(card.value, now);
    const effort = data.ready[stemOf({ ...now, craft: card.value, theme: USUAL.theme })];
    card.checked = card.value === now.craft;
    card.disabled = !!reason;
    const note = reason || (effort && described(effort).join("\n"));
    card.parentElement?.querySelector("small")?.replaceChildren(note ?? "");
  }
  menu("players").value = now.players;
  menu("theme").value = now.theme;
  largePrint.checked = now.large;
  /** @type {[string, string]} It may be one that only the Print screen offers. */
  const paper = [now.paper, data.papers[now.paper] ?? now.paper];
  offer(menu("paper"), [...new Map([...USUAL_PAPERS, paper])], now.paper);

  const isReady = stemOf(now) in data.ready;
  link.download = `${stemOf(now)}-${language}.pdf`;
  link.href = isReady ? `${data.folder}/${link.download}` : "#";
  byId("advice").textContent = text(isReady ? "actualSize" : "toOrder");
  const all = { game: now.game, players: now.players, ...asChoices(optionsFor(now)) };
  byId("more", HTMLAnchorElement).search = `${new URLSearchParams(all)}`;

  const tournament = {
    game: now.game,
    paper: now.paper,
    language,
    product: "pad",
    "pad.style": "tournament",
  };
  byId("to-tournament", HTMLAnchorElement).search = `${new URLSearchParams(tournament)}`;

  for (const field of [namesField, pupilsField]) {
    if (field.value !== (order.values.names ?? "")) field.value = order.values.names ?? "";
  }
  const forLesson = [...lessonGame.options].find(({ value }) => value === order.values[lessonGame.name]);
  if (forLesson) lessonGame.value = forLesson.value;
  boxed.checked = order.values.boxed === "true";
}

/** @param {string} craft */
function chooseCraft(craft) {
  if (craft === PENCIL) return order.choose({ product: "pad", "pad.style": PENCIL });
  const wasPencil = order.values["pad.style"] === PENCIL;
  const pencil = { "pad.style": undefined, "pad.size": undefined, "pad.large_pieces": undefined };
  order.choose({ product: "kit", edition: craft, ...(wasPencil && pencil) });
}

/** @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} control */
function choose({ name, value }) {
  if (name === "craft") chooseCraft(value);
  else if (name === "names" || name === "pupils") order.chooseNames(value);
  else if (name === "large_print") order.choose({ [name]: `${largePrint.checked}`, "pad.size": undefined });
  else if (name) order.choose({ [name]: name === "boxed" ? `${boxed.checked}` : value });
}

/** What is on show becomes the order, so that the Print screen starts from it. */
function takeDefaults() {
  const followsVisitor = "languages" in document.documentElement.dataset;
  order.choose({ edition: order.values.edition ?? USUAL.craft, ...(!followsVisitor && { language }) });
}

/** On a slow line, the visitor may have chosen before this script arrived. */
function takeEarlyChoices() {
  const inputs = [...document.querySelectorAll("input")].filter(
    (each) => each.checked && !each.defaultChecked,
  );
  const menus = [...kit.querySelectorAll("select"), lessonGame].filter(
    (each) => each.selectedOptions[0] !== (each.querySelector("[selected]") ?? each.options[0]),
  );
  const lists = [namesField, pupilsField].filter((field) => field.value);
  for (const control of [...inputs, ...menus, ...lists]) choose(control);
}

export function mountForm() {
  takeEarlyChoices();
  takeDefaults();
  draw();
  order.addEventListener("change", draw);
  addEventListener("pageshow", takeDefaults);

  for (const form of [kit, lesson, pad]) {
    form.addEventListener("input", ({ target }) => choose(/** @type {HTMLInputElement} */ (target)));
    form.addEventListener("submit", (event) => event.preventDefault());
  }
  // A card that is checked only because another gave way fires no "input" when it is chosen.
  for (const card of cards("craft")) card.addEventListener("click", () => chooseCraft(card.value));
  // The studio is opened for a board, and that is what its Print screen will offer, in the edition on show.
  for (const opener of document.querySelectorAll(".shelf li a, #to-studio, #to-game")) {
    opener.addEventListener("click", () => {
      chooseCraft(choice().craft);
      order.choose({ ...asChoices(optionsFor(choice())), subject: undefined });
    });
  }
}
