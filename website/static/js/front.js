/** The front page: it shows the order, and asks for its files. The usual ones are ready on the host. */

/** @import { Recipe } from "./front-data.js" */
import { byId, make, offer } from "./dom.js";
import { getFile, Refused, refuse } from "./downloads.js";
import { slow } from "./engine.js";
import { data, described, language, refusal, text } from "./front-data.js";
import { NameList } from "./name-list.js";
import { keepOffline } from "./offline.js";
import { keyOf, order } from "./order.js";
import { usualPaper } from "./visitor.js";

/** @typedef {Record<"game" | "craft" | "players" | "paper" | "theme", string>} Choice */

const HEAD_START = 3000; // ms for the visitor's own download, before the rest of the site is fetched
const PENCIL = "pencil";
const PAPER_SIZE = /^\s*[\d.]+\D*[x×]\s*[\d.]+/;

const kit = byId("kit", HTMLFormElement);
const pad = byId("pad", HTMLFormElement);
const link = byId("download", HTMLAnchorElement);
const namesField = /** @type {HTMLTextAreaElement} */ (pad.elements.namedItem("names"));
const boxed = /** @type {HTMLInputElement} */ (pad.elements.namedItem("boxed"));
const nameList = new NameList(language);
const menu = (/** @type {string} */ name) => /** @type {HTMLSelectElement} */ (kit.elements.namedItem(name));
const cards = (/** @type {string} */ name) =>
  [...kit.querySelectorAll("input")].filter((c) => c.name === name);
const titleOf = (/** @type {string} */ value) =>
  kit.querySelector(`[value="${value}"] + b`)?.textContent ?? "";

/** @type {[string, string][]} */
const USUAL_PAPERS = [...menu("paper").options].map(({ value, text }) => [value, text]);
const USUAL = {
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
const mostPlayers = (game, craft) => data.games[game.split("/")[0] ?? ""]?.mostPlayers[craft] ?? 0;

/**
 * The order, as far as this page offers it. An edition that cannot serve so many players gives way to the
 * usual one, but stays in the order, so that it comes back with fewer players.
 * @returns {Choice}
 */
function choice() {
  const { product, edition = "", "pad.style": style, paper = "", ...kept } = order.values;
  /** @type {(name: "players" | "theme") => string} */
  const offered = (name) => [...menu(name).options].find((o) => o.value === kept[name])?.value ?? USUAL[name];
  const base = data.games[kept.game ?? ""]?.base;
  const game = cards("game").find(({ value }) => value === base)?.value ?? USUAL.game;
  const [players, wanted] = [offered("players"), product === "pad" && style === PENCIL ? PENCIL : edition];
  return {
    game,
    craft: Number(players) <= mostPlayers(game, wanted) ? wanted : USUAL.craft,
    players,
    paper: Object.hasOwn(data.papers, paper) || PAPER_SIZE.test(paper) ? paper : USUAL.paper,
    theme: offered("theme"),
  };
}

const stemOf = (/** @type {Choice} */ { game, craft, players, paper, theme }) =>
  [game.replace("/", "-"), craft, players, paper, ...(theme === USUAL.theme ? [] : [theme])].join("-");

/** @param {Choice} choice */
function optionsFor({ game, craft, players, paper, theme }) {
  const recipe = /** @type {Recipe} */ (data.orders[craft]?.[paper] ?? data.orders[craft]?.[USUAL.paper]);
  /** @type {Record<string, string>} */
  const chosen = { ...recipe.chosen, paper, theme };
  if (Number(players) > data.oneTable) delete chosen.large_pieces; // a room needs the pages to hold up
  return { product: recipe.product, game, players, chosen };
}

function draw() {
  const now = choice();
  for (const card of cards("game")) card.checked = card.value === now.game;
  for (const card of cards("craft")) {
    const most = mostPlayers(now.game, card.value);
    const effort = data.ready[stemOf({ ...now, craft: card.value, theme: USUAL.theme })];
    card.checked = card.value === now.craft;
    card.disabled = Number(now.players) > most;
    const note = card.disabled ? text("tooMany", { players: most }) : effort && described(effort).join("\n");
    card.parentElement?.querySelector("small")?.replaceChildren(note ?? "");
  }
  menu("players").value = now.players;
  menu("theme").value = now.theme;
  /** @type {[string, string]} It may be one that only the Print screen offers. */
  const paper = [now.paper, data.papers[now.paper] ?? now.paper];
  offer(menu("paper"), [...new Map([...USUAL_PAPERS, paper])], now.paper);

  const isReady = stemOf(now) in data.ready;
  link.download = `${stemOf(now)}-${language}.pdf`;
  link.href = isReady ? `${data.folder}/${link.download}` : "#";
  byId("advice").textContent = text(isReady ? "actualSize" : "toOrder");
  const { chosen, ...rest } = optionsFor(now);
  const keyed = Object.entries(chosen).map(([name, value]) => [keyOf(rest.product, name), value]);
  byId("more", HTMLAnchorElement).search = `${new URLSearchParams([...Object.entries(rest), ...keyed])}`;

  if (namesField.value !== (order.values.names ?? "")) namesField.value = order.values.names ?? "";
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
  else if (name === "names") order.chooseNames(value);
  else if (name) order.choose({ [name]: name === "boxed" ? `${boxed.checked}` : value });
}

/**
 * A game, a pack or one board, in the edition that was chosen.
 * @param {Element} part  Of the page: where to show how it goes.
 * @param {string} title
 * @param {Choice} wanted
 */
function getKit(part, title, wanted) {
  const { game, craft, players, paper } = wanted;
  const most = mostPlayers(game, craft);
  if (Number(players) > most) {
    const onclick = () => getKit(part, title, { ...wanted, players: `${most}` });
    const button = make("button", { type: "button", onclick }, text("printFor", { players: most }));
    return refuse(part, refusal("too-many-players", { game: title, players: most }), button);
  }
  const [name, effort] = [`${stemOf(wanted)}-${language}.pdf`, data.ready[stemOf(wanted)]];
  getFile(part, {
    name,
    title: `${title} · ${titleOf(craft)}`,
    details: [text("players", { players }), data.papers[paper] ?? paper, ...inkNote()],
    options: optionsFor(wanted),
    ready: effort && { address: `${data.folder}/${name}`, effort },
  });
}

const inkNote = () => (choice().theme === USUAL.theme ? [] : [menu("theme").selectedOptions[0]?.text ?? ""]);

function getPad() {
  const { game, paper, theme, ...now } = choice();
  const { names = "", columns = "" } = order.values;
  // Until the visitor says how many play, the names do.
  const players = order.values.players && now.players;
  const rules = boxed.checked ? "published" : "standard";
  /** @param {AbortSignal} signal */
  const check = async (signal) => {
    const found = await nameList.read(names, columns, signal);
    const unprintable = found.unprintable.join(", ");
    if (found.trouble.length) throw new Refused(found.trouble);
    if (unprintable) throw new Refused(refusal("unsettable-text", { names: unprintable }));
    const people = Math.max(found.names.length, Number(players ?? 0)) || USUAL.players;
    return [
      text("players", { players: people }),
      ...(Number(people) > data.oneTable ? [text("sheetEach")] : []),
    ];
  };
  showNames();
  getFile(pad, {
    name: `${game}-pad.pdf`,
    title: `${titleOf(game)} · ${text("padTitle")}`,
    details: [data.papers[paper] ?? paper, ...inkNote()],
    options: { product: "pad", game, rules, players, columns, chosen: { paper, theme, language, names } },
    check,
  });
}

/** Only Python can read a list, so this waits until the visitor is at the field. */
function showNames() {
  if (order.values.names?.trim() && slow.state === "idle") slow.start();
  nameList.show();
}

async function storeSite() {
  byId("not-kept").hidden = true;
  const outcome = await keepOffline();
  byId("kept").hidden = outcome !== "kept";
  byId("not-kept").hidden = outcome !== "failed";
}

/**
 * @param {Element} element
 * @param {() => void} action
 */
function onSingleClick(element, action) {
  element.addEventListener("click", (event) => {
    event.preventDefault();
    if (/** @type {MouseEvent} */ (event).detail < 2) action(); // a double click wants one file
  });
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
  const menus = [...kit.querySelectorAll("select")].filter(
    (each) => each.selectedOptions[0] !== (each.querySelector("[selected]") ?? each.options[0]),
  );
  for (const control of [...inputs, ...menus, ...(namesField.value ? [namesField] : [])]) choose(control);
}

takeEarlyChoices();
takeDefaults();
draw();
order.addEventListener("change", draw);
addEventListener("pageshow", takeDefaults);

for (const form of [kit, pad]) {
  form.addEventListener("input", ({ target }) => choose(/** @type {HTMLInputElement} */ (target)));
  form.addEventListener("submit", (event) => event.preventDefault());
}
// A card that is checked only because another gave way fires no "input" when it is chosen.
for (const card of cards("craft")) card.addEventListener("click", () => chooseCraft(card.value));
namesField.closest("label")?.after(nameList.element);
let namesInView = false;
new IntersectionObserver((entries) => {
  namesInView = entries.at(-1)?.isIntersecting ?? false;
  if (namesInView) showNames();
}).observe(pad);
order.addEventListener("change", () => (namesInView || pad.contains(document.activeElement)) && showNames());

onSingleClick(link, () => getKit(kit, titleOf(choice().game), choice()));
onSingleClick(byId("download-pad"), getPad);
for (const shelf of document.querySelectorAll(".shelf")) {
  for (const button of shelf.querySelectorAll("button")) {
    const { game = "", title = "" } = button.dataset;
    onSingleClick(button, () => getKit(shelf, title, { ...choice(), game }));
  }
}
// The studio is opened for a board, and that is what its Print screen will offer, in the edition on show.
for (const opener of document.querySelectorAll(".shelf a, #to-studio")) {
  opener.addEventListener("click", () => {
    chooseCraft(choice().craft);
    order.choose({ subject: undefined });
  });
}

byId("keep-again").addEventListener("click", storeSite);
setTimeout(storeSite, HEAD_START);
