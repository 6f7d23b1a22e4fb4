/** The Game screen: what a game has for all its rounds, and the games to start one from. */

/** @import { Analysis } from "./analysis.js" */
/** @import { Offered } from "./gallery.js" */
/** @import { Change, Declared, GameView } from "./game-types.js" */
/** @import { Preview } from "./preview.js" */
/** @import { Sources } from "./sources.js" */
/** @import { Store } from "./store.js" */
/** @import { Act, Problem, Session } from "./types.js" */
import { call, connection, Latest, problemsOf } from "./api.js";
import {
  allow,
  byId,
  counted,
  figure,
  make,
  offer,
  onPress,
  picture,
  redraw,
  toast,
  whenChanged,
} from "./dom.js";
import { textField } from "./fields.js";
import { sizeDialog } from "./game-dialogs.js";
import { roomLines } from "./game-figures.js";
import { makeChange, mountParts } from "./game-parts.js";
import { attempt, problemList } from "./problems.js";
import { Rack } from "./rack.js";
import { offerTomlCopy } from "./sheet.js";
import { startGame } from "./whole-game.js";

const TYPING = 300; // ms without a key in the name, before the game is drawn again

/** @type {(least: number, most: number) => [string, string][]} */
const numbers = (least, most) =>
  Array.from({ length: most - least + 1 }, (_, index) => [`${least + index}`, `${least + index}`]);

/** @param {GameView} game */
const errorsOf = ({ problems }) =>
  Object.values(problems).flatMap((each) => each?.filter(({ severity }) => severity === "error") ?? []);

/**
 * @param {Session} session
 * @param {Store} store
 * @param {Preview} preview
 * @param {Analysis} analysis
 * @param {Sources} sources
 * @param {Act} act
 * @returns {(shown: boolean) => void}
 */
export function mountGame(session, store, preview, analysis, sources, act) {
  const declared = session.gameForm;
  const screen = byId("view-game");
  const asking = new Latest();
  const parts = mountParts(declared, store, act);
  const size = sizeDialog(declared, store, act);
  /** @type {GameView | null} The last that arrived for this document. */
  let game = null;
  /** The view of the board that was last asked about, and the one that `game` goes with. */
  let [asked, answered] = /** @type {unknown[]} */ ([]);
  let documentId = store.id;
  let shown = false;
  let timer = 0;
  /** While a setting is on its way, its field shows what was chosen, and not what the text still says. */
  let changing = 0;

  /** @param {Change} change */
  async function set(change) {
    changing += 1;
    await makeChange(act, change);
    changing -= 1;
    draw();
  }

  /**
   * @param {string} key
   * @param {Declared} field
   * @returns {(game: GameView) => void}
   */
  function setting(key, { label, about, least, most, choices }) {
    const place = screen.querySelector(`[data-setting="${key}"]`) ?? byId("other-settings");
    const options = choices ?? (least !== undefined && most !== undefined && numbers(least, most));
    if (!options) {
      const box = make("input", { type: "checkbox", id: `game-${key}` });
      box.addEventListener("change", () => set({ do: "set", key, value: box.checked }));
      place.append(make("label", { className: "switch", title: about }, box, label));
      return ({ settings }) => Object.assign(box, { checked: !!settings[key] });
    }
    const menu = make("select", { id: `game-${key}` });
    menu.addEventListener("change", () =>
      set({ do: "set", key, value: choices ? menu.value : Number(menu.value) }),
    );
    place.append(make("label", { title: about }, label, menu));
    if (place.matches(".explained")) place.append(make("p", { className: "hint" }, about));
    return ({ settings, packFor }) => {
      offer(menu, settings[key] === null ? [["", "–"], ...options] : options, `${settings[key]}`);
      menu.disabled = packFor !== null && declared.ofTheBox.includes(key);
    };
  }
  const { width: _width, height: _height, ...plain } = declared.settings;
  const settings = Object.entries(plain).map(([key, field]) => setting(key, field));
  const turns = byId("game-turns", HTMLSelectElement);
  turns.addEventListener("change", () => set({ do: "turns", turns: Number(turns.value) || null }));

  const showName = textField(byId("game-name", HTMLInputElement), (name) =>
    store.edit({ file: { name } }, "file name"),
  );
  byId("game-name").addEventListener("focusout", () => store.endGroup());
  onPress("game-size", () =>
    size.open({ do: "size", width: game?.settings.width, height: game?.settings.height }),
  );
  for (const id of ["game-shelf", "start-shelf"]) onPress(id, () => byId("open-my-work").click());
  onPress("play-game", () => startGame(store, act));
  for (const id of ["own-board", "own-pack"]) {
    onPress(id, async () => {
      if (preview.view.board?.isSheet) return offerTomlCopy();
      if (await makeChange(act, { do: "own" })) screen.focus();
    });
  }
  const drawModels = mountModels(sources);

  /** @param {string} part */
  const problemsIn = (part) =>
    whenChanged((/** @type {Problem[]} */ problems) =>
      byId(`problems-${part}`).replaceChildren(...problemList(problems)),
    );
  const plainProblems = ["game", "name", "squares"].map((part) => ({ part, draw: problemsIn(part) }));
  const [drawUnread, drawBoardProblems] = [problemsIn("unread"), problemsIn("boards")];

  const drawRounds = whenChanged(
    (/** @type {[GameView["parts"][string], number[], number, string]} */ now) => {
      const [boards, faulty, inHand, figures] = now;
      const buttons = boards.map(({ title, picture: svg, room }, board) => {
        const differs = room && JSON.stringify(room) !== JSON.stringify(game?.room);
        const lines = [
          faulty.includes(board) ? "Has problems" : board === inHand ? figures : "",
          differs ? `${room.squares} squares for ${room.cells} cells` : "",
        ];
        return make(
          "button",
          {
            type: "button",
            ariaCurrent: `${board === inHand}`,
            onclick: () => board !== inHand && act("choose", { board }),
          },
          make("span", { className: "thumb" }, svg ? picture(svg) : ""),
          make(
            "span",
            {},
            make("b", {}, `${board + 1}. ${title || "Board"}`),
            ...lines.map((text) => make("small", {}, text)),
          ),
        );
      });
      const list = byId("game-rounds");
      const focused = [...list.children].indexOf(/** @type {Element} */ (document.activeElement));
      const { scrollLeft } = list;
      redraw(list, buttons, () => list.children[focused]);
      list.scrollLeft = scrollLeft;
    },
  );

  /** Perfect and par of the board in hand, as far as they are known. */
  function boardFigures() {
    const { best, par } = analysis;
    if (!preview.view.board?.playable) return "";
    const perfect = best ? `${figure(best.score)}${best.proven ? "" : "+"}` : "…";
    return `Perfect ${perfect}, par ${par ? figure(par.par) : "…"}`;
  }

  function playedWords() {
    const { par, state } = analysis;
    const { board } = preview.view;
    if (!board?.playable) return "No figures until the problems are put right";
    if (par) return `A good player's ${counted(par.games, "game")} on “${board.name}”`;
    return state === "warming" ? "Warming up: slow only the first time…" : "Playing it thousands of times…";
  }

  function draw() {
    if (!shown || !game) return;
    const isCurrent = preview.current && answered === preview.view;
    screen.ariaBusy = `${!isCurrent || changing > 0}`;
    screen.dataset.analysis = analysis.state;
    showName(store.draft.edits.file?.name ?? preview.view.keys?.name ?? "");
    byId("game-name", HTMLInputElement).placeholder = preview.view.title ?? "";
    parts.draw(game, analysis.decks);
    for (const { part, draw } of plainProblems) draw(game.problems[part] ?? []);

    const { boards = [], build = [], start = [] } = game.parts;
    const ofBoards = game.problems.boards ?? [];
    drawBoardProblems(
      ofBoards.map((each) => ({
        ...each,
        line: null,
        message: `Round ${(each.index ?? 0) + 1}: ${each.message}`,
      })),
    );
    const faulty = ofBoards.flatMap(({ severity, index }) => (severity === "error" ? [index ?? 0] : []));
    drawRounds([boards, faulty, preview.view.inHand ?? 0, boardFigures()]);
    const errors = errorsOf(game);
    byId("game-verdict").className = `problem ${errors.length ? "error" : "fine"}`;
    byId("game-verdict").textContent = errors.length
      ? `${counted(errors.length, "problem")} to put right`
      : "Ready to play and print";
    allow("play-game", !!preview.view.board?.playable);
    for (const element of screen.querySelectorAll(".played")) element.textContent = playedWords();
    byId("game-room").replaceChildren(...roomLines(game.room));
    byId("game-size").textContent = `${game.settings.width} × ${game.settings.height}`;
    byId("game-size").ariaLabel = `Grid: ${byId("game-size").textContent}`;
    allow("game-size", game.packFor === null);
    byId("pack-note").hidden = game.packFor === null;
    byId("pack-for").textContent = game.packFor;
    byId("start-settings").hidden = byId("about-start").hidden = !start.length;
    if (!isCurrent || changing) return;
    for (const show of settings) show(game);
    const fewer = numbers(declared.turns.least ?? 1, Math.max(build.length - 1, game.turns ?? 0));
    offer(turns, [["", `All ${build.length} cards`], ...fewer.reverse()], `${game.turns ?? ""}`);
  }

  /** @param {"game" | "board" | "unread" | "waiting"} phase */
  function enter(phase) {
    if (phase !== "game") game = null;
    screen.dataset.phase = phase;
    screen.ariaBusy = `${phase === "waiting"}`;
    if (phase === "board") drawModels(byId("first-models"));
  }

  async function ask() {
    const { view } = preview;
    const known = game && errorsOf(game).map(({ message }) => message);
    try {
      game = await call("game", store.message, asking.start());
    } catch (error) {
      const problems = problemsOf(error);
      if (!connection.online) asked = null;
      if (!problems.length || !connection.online) return;
      drawUnread(problems);
      byId("own-board").hidden = true;
      return enter(problems[0]?.code === "not-a-game" ? "board" : "unread");
    }
    // A change to a card can cause a problem on a piece that is out of sight.
    const fresh = known && game && errorsOf(game).find(({ message }) => !known.includes(message));
    if (fresh && document.activeElement !== byId("game-name")) toast(fresh.message);
    const isFirst = screen.dataset.phase !== "game";
    answered = view;
    enter("game");
    draw();
    if (isFirst) for (const proposal of [size, ...parts.proposals]) proposal.resume();
  }

  function follow() {
    const { view } = preview;
    if (documentId !== store.id) {
      documentId = store.id;
      asking.stop();
      clearTimeout(timer);
      enter("waiting");
    }
    draw();
    if (!shown || !preview.current || asked === view) return;
    asked = view;
    asking.stop();
    clearTimeout(timer);
    if (view.board && typeof view.inHand !== "number") {
      byId("own-board").hidden = false;
      return enter("board");
    }
    timer = setTimeout(ask, document.activeElement === byId("game-name") ? TYPING : 0);
  }

  preview.addEventListener("change", follow);
  analysis.addEventListener("change", draw);
  return (now) => {
    shown = now;
    Rack.clearSelection();
    follow();
  };
}

/**
 * The games on offer, each of which opens as a new game of the user's own.
 * @param {Sources} sources
 * @returns {(element: HTMLElement) => Promise<unknown>} Lists them in an element.
 */
function mountModels(sources) {
  /** @param {HTMLElement} element */
  async function list(element) {
    if (element.childElementCount) return;
    /** @type {{games: Offered[]}} */
    const { games } = await call("gallery");
    const buttons = games
      .sort((one, other) => Number(!one.blank) - Number(!other.blank))
      .map(({ game, title, width, height, pieces, boards }) => {
        const facts = [
          `${width} × ${height} cells`,
          counted(pieces, "piece"),
          counted(boards.length, "round"),
        ];
        const face = boards.at(-1)?.picture;
        return make(
          "button",
          {
            type: "button",
            onclick: () => sources.open({ game, whole: true }).then(() => byId("view-game").focus()),
          },
          make("span", { className: "thumb" }, face ? picture(face) : ""),
          make("span", {}, make("b", {}, title), ...facts.map((fact) => make("small", {}, fact))),
        );
      });
    element.replaceChildren(...buttons);
  }
  const listIn = (/** @type {HTMLElement} */ element) =>
    attempt("The games cannot be listed", () => list(element));
  onPress("new-game", async () => {
    await listIn(byId("models"));
    byId("models-dialog", HTMLDialogElement).showModal();
  });
  return listIn;
}
