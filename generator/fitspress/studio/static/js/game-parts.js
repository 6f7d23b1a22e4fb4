/** The racks of the Game screen, what can be done with what is on them, and the buttons that add to them. */

/** @import { Change, DeckFigures, Declarations, GameView, Thing } from "./game-types.js" */
/** @import { Tool } from "./rack.js" */
/** @import { Store } from "./store.js" */
/** @import { Act } from "./types.js" */
import { follow, Latest, problemsOf } from "./api.js";
import { pickBoard } from "./choosing.js";
import { allow, answerTo, byId, onPress, toast } from "./dom.js";
import { houseDialog, pieceDialog } from "./game-dialogs.js";
import { buildCaption, startCaption } from "./game-figures.js";
import { showTrouble } from "./problems.js";
import { noteList } from "./proposal.js";
import { faceOf, Rack } from "./rack.js";

/**
 * Makes a change, and then says what else it did.
 * @param {Act} act
 * @param {Change} change
 */
export const makeChange = (act, change) =>
  act("game", { change }, (notes) => {
    toast(notes.join(" "));
    return true;
  });

/**
 * Says what else would go, and asks.
 * @param {Thing[]} things
 * @param {string[]} notes
 */
async function mayRemove(things, notes) {
  const what = things.length > 3 ? `these ${things.length}` : things.map(({ title }) => title).join(", ");
  if (!notes.length) {
    toast("Removed. Undo brings it back.");
    return true;
  }
  byId("removing-title").textContent = `Remove ${what}?`;
  byId("removing-notes").replaceChildren(noteList(notes));
  return !!(await answerTo(byId("removing", HTMLDialogElement)));
}

/**
 * @param {Declarations} declared
 * @param {Store} store
 * @param {Act} act
 */
export function mountParts(declared, store, act) {
  const piece = pieceDialog(declared, store, act);
  const house = houseDialog(declared, store, act);
  /** @type {GameView | null} */
  let game = null;

  /** @type {(verb: string, part: string, things: Thing[]) => Change} */
  const changeOf = (verb, part, things) => ({ do: verb, part, values: things.map(({ value }) => value) });
  /** @type {(label: string, verb: string, part: string, suits?: Tool["suits"]) => Tool} */
  const tool = (label, verb, part, suits) => ({
    label,
    suits,
    use: (things) => makeChange(act, changeOf(verb, part, things)),
  });
  /** @type {(part: string) => Tool} */
  const remove = (part) => ({
    label: "Remove",
    use: (things) =>
      act("game", { change: changeOf("remove", part, things) }, (notes) => mayRemove(things, notes)),
  });
  /** @type {(open: (thing: Thing | undefined) => void) => Tool} */
  const edit = (open) => ({
    label: "Edit",
    suits: ({ length }) => length === 1,
    use: ([thing]) => open(thing),
  });
  /** @type {(part: string, thing?: Thing) => void} */
  const openHouse = (part, thing) =>
    house.open({ do: "put", part, old: thing?.value, new: thing?.value ?? {} });
  /** @param {string} part */
  const houseRack = (part) => {
    onPress(`add-${part}`, () => openHouse(part));
    return new Rack(part, [edit((thing) => openHouse(part, thing)), remove(part)]);
  };

  const racks = {
    pieces: new Rack("pieces", [edit(piece.open), tool("Copy", "copy", "pieces"), remove("pieces")]),
    start: new Rack("start", [tool("Copy", "copy", "start"), remove("start")]),
    build: new Rack("build", [
      tool("Combine", "combine", "build", ({ length }) => length > 1),
      tool("Split", "split", "build", (cards) => cards.length === 1 && !!cards[0]?.isChoice),
      tool("Copy", "copy", "build"),
      remove("build"),
    ]),
    house_cards: houseRack("house_cards"),
    house_rules: houseRack("house_rules"),
  };
  onPress("add-pieces", () => piece.open());
  onPress("remove-them", () => byId("removing", HTMLDialogElement).close("yes"));

  for (const part of ["start", "build"]) {
    onPress(`add-${part}`, async () => {
      const { id } = store;
      const wild = part === "build" ? [{ title: "Wild", text: "Any piece", value: game?.wild }] : [];
      const offered = [...(game?.parts.pieces ?? []), ...wild];
      const faces = offered.map((thing) => ({ name: thing.title, picture: faceOf(thing) }));
      const card = offered[(await pickBoard(`Add a ${part} card`, "Which piece does it show?", faces)) ?? -1];
      if (card && id === store.id) makeChange(act, changeOf("copy", part, [card]));
    });
  }
  mountFairStarts(store, act, () => game?.parts.start ?? []);

  return {
    /**
     * @param {GameView} view
     * @param {DeckFigures} [figures]
     */
    draw(view, figures) {
      game = view;
      piece.offer(view.shapes);
      const of = (/** @type {string} */ part) => view.parts[part] ?? [];
      const problems = (/** @type {string} */ part) => view.problems[part] ?? [];
      const played = (/** @type {Thing} */ card) => figures?.build[`${card.value}`];
      const advice = of("build").flatMap(
        (card, index) => played(card)?.problems.map((each) => ({ ...each, index })) ?? [],
      );
      for (const part of /** @type {const} */ (["pieces", "house_cards", "house_rules"]))
        racks[part].draw(of(part), problems(part));
      racks.start.draw(of("start"), [...problems("start"), ...(figures?.startProblems ?? [])], (card) =>
        startCaption(card, figures?.start),
      );
      racks.build.draw(of("build"), [...problems("build"), ...advice], (card) =>
        figures ? buildCaption(card, played(card)) : [],
      );
      for (const part of Object.keys(racks)) {
        const count = of(part).reduce((sum, { copies = 1 }) => sum + copies, 0);
        byId(`count-${part}`).textContent = count ? `${count}` : "";
      }
    },
    proposals: [piece.proposal, house],
  };
}

/**
 * @param {Store} store
 * @param {Act} act
 * @param {() => Thing[]} present  The start cards.
 */
function mountFairStarts(store, act, present) {
  const latest = new Latest();
  const bar = byId("fair-progress", HTMLProgressElement);
  /** @type {string | null} The text that is being played. Any change to it makes the answer worthless. */
  let playing = null;
  store.addEventListener("change", () => {
    if (playing === null || playing === store.draft.content) return;
    latest.stop();
    toast("The game has changed, so no start cards were picked.");
  });

  onPress("pick-fair", async () => {
    playing = store.draft.content;
    allow("pick-fair", false);
    bar.removeAttribute("value");
    bar.hidden = false;
    /** @type {{pieces: string[]} | void} */
    const found = await follow("fair-starts", store.message, latest.start(), ({ progress }) => {
      if (progress) bar.value = progress;
    }).catch((error) => showTrouble("No start cards were picked", problemsOf(error)));
    playing = null;
    allow("pick-fair", true);
    bar.hidden = true;
    if (!found) return;
    const now = new Set(present().map(({ value }) => value));
    if (now.size === found.pieces.length && found.pieces.every((name) => now.has(name))) {
      return toast("None that were tried are fairer than these.");
    }
    await act("game", { change: { do: "put", part: "start", values: found.pieces } }, (notes) => {
      toast([`Over all the rounds, ${found.pieces.join(", ")} came out the most even.`, ...notes].join(" "));
      return true;
    });
  });
}
