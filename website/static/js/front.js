/** The front page. The usual choices are files already, and the engine makes the rest. */

import { follow, Latest, problemsOf } from "./api.js";
import { download } from "./delivery.js";
import { byId, make } from "./dom.js";
import { slow } from "./engine.js";
import { reachable } from "./host.js";
import { keepOffline } from "./offline.js";
import { usualPaper } from "./visitor.js";

/**
 * @typedef {{product: string, chosen: Record<string, string>, counter: string}} Order
 * @typedef {{sheets: number, minutes?: number | null}} Effort
 * @typedef {Record<"game" | "craft" | "players" | "paper" | "theme", string>} Choice
 * @typedef {{product: string, game: string, chosen: Record<string, string>}} Options
 */

/**
 * @type {{ready: Record<string, Effort>, folder: string, orders: Record<string, Record<string, Order>>,
 *   mostPlayers: Record<string, number>, texts: Record<string, string>}}
 */
const { ready, folder, orders, mostPlayers, texts } = JSON.parse(byId("data").textContent);
const HEAD_START = 3000; // ms for the visitor's own download, before the rest of the site is fetched
const ONE_TABLE = 8; // players
const language = document.documentElement.lang;
const kit = byId("kit", HTMLFormElement);
const pad = byId("pad", HTMLFormElement);
const link = byId("download", HTMLAnchorElement);
const latest = new Latest();

/**
 * @param {string} key
 * @param {Record<string, unknown>} fields
 */
const text = (key, fields = {}) => (texts[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => `${fields[name]}`);

const choice = () => /** @type {Choice} */ (Object.fromEntries(new FormData(kit)));

const keyOf = (/** @type {Choice} */ { game, craft, players, paper, theme }) =>
  [game, craft, players, paper, ...(theme === "color" ? [] : [theme])].join("-");

/** @param {number} minutes  An estimate, so a long one is given in half hours. */
function duration(minutes) {
  const [unit, amount] = minutes < 90 ? ["minute", minutes] : ["hour", Math.round(minutes / 30) / 2];
  return new Intl.NumberFormat(language, { style: "unit", unit }).format(amount);
}

/** @param {Effort} effort */
const described = ({ sheets, minutes }) =>
  [text("sheets", { sheets }), minutes && text("time", { time: duration(minutes) })]
    .filter(Boolean)
    .join(" · ");

/**
 * @param {Element} part  Of the page.
 * @param {(Node | string)[]} content
 */
const say = (part, ...content) => part.querySelector(".outcome")?.replaceChildren(...content);

/**
 * @param {Choice} choice
 * @returns {Options}
 */
function optionsFor({ game, craft, players, paper, theme }) {
  const order = /** @type {Order} */ (orders[craft]?.[paper]);
  /** @type {Record<string, string>} */
  const chosen = { ...order.chosen, theme, [order.counter]: players };
  if (Number(players) > ONE_TABLE) delete chosen.large_pieces; // a room needs the pages to hold up
  return { product: order.product, game, chosen };
}

function draw() {
  const players = Number(choice().players);
  const crafts = [...kit.querySelectorAll("input")].filter(({ name }) => name === "craft");
  for (const input of crafts) input.disabled = players > (mostPlayers[input.value] ?? 0);
  if (crafts.some((input) => input.checked && input.disabled)) {
    Object.assign(crafts.filter((input) => !input.disabled).pop() ?? {}, { checked: true });
  }
  const now = choice();
  for (const input of crafts) {
    const effort = ready[keyOf({ ...now, craft: input.value, theme: "color" })];
    const limit = text("tooMany", { players: mostPlayers[input.value] });
    const note = input.disabled ? limit : effort ? described(effort).replace(" · ", "\n") : "";
    input.parentElement?.querySelector("small")?.replaceChildren(note);
  }
  const isReady = keyOf(now) in ready;
  link.href = isReady ? `${folder}/${keyOf(now)}-${language}.pdf` : "#";
  const { product, game, chosen } = optionsFor(now);
  byId("more", HTMLAnchorElement).search = `${new URLSearchParams({ product, game, ...chosen })}`;
  link.download = `${keyOf(now)}-${language}.pdf`;
  say(kit, text(isReady ? "actualSize" : "toOrder"));
}

/**
 * Has the engine make a PDF, and downloads it.
 * @param {Element} part  Of the page: where to show how it goes.
 * @param {{options: Options, rules?: string}} message
 * @param {string} [name]
 */
async function makeToOrder(part, message, name) {
  const signal = latest.start();
  const showProgress = () => {
    const loading = slow.state === "loading" && slow.percent < 100;
    const words = loading ? text("loading", { percent: slow.percent }) : text("making");
    const bar = make("progress", { max: 100, ariaLabel: words, ...(loading && { value: slow.percent }) });
    if (slow.state === "failed") say(part, make("p", { className: "problem" }, text("failed")));
    else say(part, bar, words);
  };
  const clear = () => say(part);
  signal.addEventListener("abort", clear);
  slow.addEventListener("change", showProgress, { signal });
  slow.start();
  showProgress();
  try {
    /** @type {Effort & {files: {name: string, address: string}[]}} */
    const printed = await follow("print", message, signal);
    for (const file of printed.files) {
      make("a", { href: await reachable(file.address, signal), download: name ?? file.name }).click();
    }
    say(part, `${described(printed)}. ${text("actualSize")}`);
  } catch (error) {
    const reasons = problemsOf(error).map(({ message }) => make("span", { lang: "en" }, message));
    if (signal.aborted) return;
    say(part, make("p", { className: "problem" }, make("b", {}, text("refused")), ...reasons));
  }
  slow.removeEventListener("change", showProgress);
  signal.removeEventListener("abort", clear);
}

/** With no network, or after a new release, a ready file is out of reach. The engine makes the same one. */
async function getKit() {
  const [now, address, name] = [choice(), link.href, link.download];
  const signal = latest.start();
  if (keyOf(now) in ready) {
    say(kit, make("progress", { ariaLabel: link.text }));
    const content = await fetch(address, { signal })
      .then((response) => (response.ok ? response.blob() : null))
      .catch(() => null);
    if (signal.aborted) return;
    draw();
    if (content) return download(name, content);
  }
  await makeToOrder(kit, { options: optionsFor(now) }, name);
}

link.addEventListener("click", (event) => {
  event.preventDefault();
  if (event.detail < 2) getKit(); // a double click wants one file
});
kit.addEventListener("input", () => {
  latest.stop();
  draw();
});
pad.addEventListener("submit", (event) => {
  event.preventDefault();
  const { game, paper, theme } = choice();
  const { names, boxed } = Object.fromEntries(new FormData(pad));
  const options = { product: "pad", game, chosen: { paper, theme, language, names: `${names}` } };
  makeToOrder(pad, { options, rules: boxed ? "published" : "standard" });
});
for (const shelf of document.querySelectorAll(".shelf")) {
  const button = shelf.querySelector("button");
  button?.addEventListener("click", () =>
    makeToOrder(shelf, { options: optionsFor({ ...choice(), game: button.dataset.game ?? "" }) }),
  );
}

/** @type {HTMLSelectElement} */ (kit.elements.namedItem("paper")).value = usualPaper();
draw();
addEventListener("pageshow", draw); // the browser may have put back earlier choices
setTimeout(async () => {
  byId("kept").hidden = !(await keepOffline());
}, HEAD_START);
