/** The front page's buttons, which ask for the order's files. The usual ones are ready on the host. */

/** @import { Choice } from "./front-form.js" */
import { byId, make } from "./dom.js";
import { getFile, Refused, refuse } from "./downloads.js";
import { slow } from "./engine.js";
import { data, language, refusal, text } from "./front-data.js";
import {
  choice,
  lessonGame,
  materials,
  mostPlayers,
  mountForm,
  optionsFor,
  stemOf,
  titleOf,
  USUAL,
} from "./front-form.js";
import { NameList } from "./name-list.js";
import { keepOffline } from "./offline.js";
import { order } from "./order.js";

const HEAD_START = 3000; // ms for the visitor's own download, before the rest of the site is fetched

const pad = byId("pad");
const lesson = byId("lesson");
const nameList = new NameList(language);

/**
 * A game, a pack or one board, in the edition that was chosen.
 * @param {Element} part  Of the page: where to show how it goes.
 * @param {string} title
 * @param {Choice} wanted
 */
function getKit(part, title, wanted) {
  const { game, craft, players } = wanted;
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
    details: [text("players", { players }), ...materials()],
    options: optionsFor(wanted),
    ready: effort && { address: `${data.folder}/${name}`, effort },
  });
}

/**
 * How many people a list has. One that cannot be printed is refused in the page's language.
 * @param {string} names
 * @param {string} columns
 * @param {AbortSignal} signal
 */
async function countNames(names, columns, signal) {
  const found = await nameList.read(names, columns, signal);
  const unprintable = found.unprintable.join(", ");
  if (found.trouble.length) throw new Refused(found.trouble);
  if (unprintable) throw new Refused(refusal("unsettable-text", { names: unprintable }));
  return found.names.length;
}

function getLesson() {
  const { paper, theme, large, ...now } = choice();
  const { names = "", columns = "" } = order.values;
  const game = lessonGame.value;
  // A few players were chosen for a kit at home, and say nothing about the class.
  const players = !names.trim() && Number(now.players) > data.oneTable ? now.players : undefined;
  const chosen = { style: "lesson", paper, theme, language, names, large_print: `${large}` };
  showNames(lesson);
  getFile(lesson, {
    name: `${game}-lesson.pdf`,
    title: `${titleOf(game)} · ${text("lessonSheets")}`,
    details: materials(),
    options: { product: "pad", game, players, columns, chosen },
    check: (signal) => countNames(names, columns, signal).then(() => []),
    second: { title: `${titleOf(game)} · ${text("slides")}`, advice: text("showSlides") },
  });
}

function getPad() {
  const { game, paper, theme, large, ...now } = choice();
  const { names = "", columns = "" } = order.values;
  // Until the visitor says how many play, the names do.
  const players = order.values.players && now.players;
  const rules = order.values.boxed === "true" ? "published" : "standard";
  /** @param {AbortSignal} signal */
  const check = async (signal) => {
    const people = Math.max(await countNames(names, columns, signal), Number(players ?? 0)) || USUAL.players;
    return [
      text("players", { players: people }),
      ...(Number(people) > data.oneTable ? [text("sheetEach")] : []),
    ];
  };
  showNames(pad);
  getFile(pad, {
    name: `${game}-pad.pdf`,
    title: `${titleOf(game)} · ${text("padTitle")}`,
    details: materials(),
    options: {
      product: "pad",
      game,
      rules,
      players,
      columns,
      chosen: { paper, theme, language, names, large_print: `${large}` },
    },
    check,
  });
}

/**
 * Only Python can read a list, so this waits until the visitor is at the field.
 * @param {Element} [card]  The one that is in use, of the two that show the names.
 */
function showNames(card) {
  if (card && !card.contains(nameList.element))
    card.querySelector("textarea")?.closest("form > *")?.after(nameList.element);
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

mountForm();
pad.querySelector("label")?.after(nameList.element);
let namesInView = false;
new IntersectionObserver((entries) => {
  namesInView = entries.at(-1)?.isIntersecting ?? false;
  if (namesInView) showNames();
}).observe(pad);
order.addEventListener("change", () => {
  const card = [lesson, pad].find((each) => each.contains(document.activeElement));
  if (namesInView || card) showNames(card);
});

onSingleClick(byId("download"), () => getKit(byId("kit"), titleOf(choice().game), choice()));
onSingleClick(byId("download-lesson"), getLesson);
onSingleClick(byId("download-pad"), getPad);
for (const shelf of document.querySelectorAll(".shelf")) {
  for (const button of shelf.querySelectorAll("button")) {
    const { game = "", title = "" } = button.dataset;
    onSingleClick(button, () => getKit(shelf, title, { ...choice(), game }));
  }
}

byId("keep-again").addEventListener("click", storeSite);
setTimeout(storeSite, HEAD_START);
