/** Playing the store's round. Python lists every drop of the card in hand; this only picks among them. */

/** @import { Preview } from "./preview.js" */
/** @import { Store } from "./store.js" */
/** @import { Act, Move, Position } from "./types.js" */
import { call, connection, Latest, problemsOf } from "./api.js";
import { allow, byId, clamp, counted, figure, make, onPress, picture, pictureUrl, styled } from "./dom.js";
import { problemList } from "./problems.js";
import { Review } from "./review.js";
import { newSeed } from "./store.js";
import { drawGhost, drawPicks, drawPieces, drawPile, drawScore } from "./table.js";
import { Scorecard } from "./whole-game.js";

/**
 * @param {Store} store
 * @param {Preview} preview
 * @param {Act} act
 * @returns {(shown: boolean) => void}
 */
export function mountPlay(store, preview, act) {
  const latest = new Latest();
  const review = new Review(() => draw(false));
  const scorecard = new Scorecard(store, preview, act);
  const tray = byId("tray");
  const undoEdit = make("button", { type: "button", onclick: () => store.undoEdit() }, "Undo the last edit");
  /** @type {Position | null} The last that arrived. It is of the store's round only while `current`. */
  let position = null;
  let current = false;
  /** What was last asked about. */
  let asked = { view: preview.view, round: "" };
  let shown = false;
  let facing = 0;
  /** @type {string | null} The piece that was picked from the card in hand. */
  let picked = null;
  /** The column that the piece is centred on, from 0. It keeps its place as the piece turns. */
  let centre = 2.5;

  const size = () => ({ columns: store.form?.grid[0]?.length ?? 1, rows: store.form?.grid.length ?? 1 });
  /** The round without any moves that no longer fit the board. */
  const round = () => (current && position?.round) || store.round;

  function aim() {
    const shape = position?.turn?.shapes[facing];
    if (!position || !shape) return null;
    const left = clamp(Math.round(centre - (shape.width - 1) / 2), 0, Math.max(0, shape.drops.length - 1));
    const drop = shape.drops[left] ?? null;
    return { shape, drop, column: left + 1, gain: (drop?.total ?? 0) - position.score.total, ...size() };
  }

  function drawAim() {
    const now = aim();
    drawGhost(now);
    allow("drop", !!now?.drop);
    const cells = now?.drop?.move.cells?.map(([column, row]) => `column ${column} row ${row}`).join(", ");
    const landing = now?.drop ? `Lands on ${cells}. Score ${figure(now.drop.total)}.` : "No room there.";
    byId("aim").textContent = now ? landing : "";
  }

  /** @param {boolean} falling */
  function draw(falling) {
    if (!position) return;
    const { turn, choices, left, placed, score, before, legend, cards, round, flips } = position;
    drawPieces(placed, score, { falling, numbered: false });
    byId("outlines").replaceChildren(position.outlines ? picture(position.outlines) : "");
    const changes = drawScore(legend, score, before);
    const last = round.moves.at(-1);
    const passed = last?.piece ?? "the card";
    const deed = last && (last.cells ? `Dropped ${last.piece}. ${changes}` : `Passed ${passed}.`);
    const start = `Your start piece is ${turn?.title}, and it must be dropped.`;
    const opening = turn && (turn.pass ? `The first card is ${turn.title}. You may pass it.` : start);
    const next = make("span", { className: "unseen" }, turn && last ? ` Next is ${turn.title}.` : "");
    byId("commentary").replaceChildren(deed ?? opening ?? "", next);
    byId("view-play").dataset.phase = turn ? "playing" : choices.length ? "choosing" : "over";
    byId("card-count").textContent = turn ? `Card ${placed.length + 1} of ${cards}` : "";
    byId("card").replaceChildren(...(turn ? [picture(turn.card, `Card: ${turn.title}`)] : []));
    drawPile(left, position.toCome);
    drawPicks(turn, position.choosesPieces, pick);
    byId("flip").hidden = byId("flip-key").hidden = !flips;
    byId("pick-key").hidden = !position.choosesPieces;
    byId("controls").hidden = !turn;
    byId("choosing").hidden = !choices.length;
    byId("choices").replaceChildren(
      ...choices.map(({ piece, card }) => {
        const onclick = () => current && store.play({ ...round, start: piece });
        return make("button", { type: "button", onclick }, picture(card, `Start with ${piece}`));
      }),
    );
    allow("pass", !!turn?.pass);
    for (const id of ["go-left", "go-right", "turn", "flip"]) allow(id, !!turn?.piece);
    allow("take-back", round.moves.length > 0 || round.start !== null);
    const unfit = store.round.moves.length - round.moves.length;
    const cut = `The game or the board has changed, so ${counted(unfit, "move")} cannot be played.`;
    const flaw = preview.view.problems.find(({ severity }) => severity === "error")?.message;
    const notes = [unfit && cut, flaw && `Not ready to print. ${flaw}`].filter(Boolean).join(" ");
    // The Undo in the bar takes back moves here, so the note brings its own.
    byId("play-note").replaceChildren(notes, ...(unfit && store.can("board", -1) ? [undoEdit] : []));
    drawAim();
  }

  /** @param {Parameters<typeof problemList>[0]} problems  With none, an answer is still to come. */
  function drawNothing(problems = []) {
    position = null;
    review.close();
    scorecard.show(null);
    byId("view-play").dataset.phase = problems.length ? "none" : "waiting";
    byId("play-note").textContent = "";
    byId("play-problems").replaceChildren(...problemList(problems.slice(0, 3)));
    byId("waiting").textContent = connection.online ? "Dealing…" : "Waiting for the studio to start again.";
  }

  async function ask() {
    const message = { ...store.message, round: store.round, pick: picked };
    const before = position;
    current = false;
    try {
      position = /** @type {Position} */ (await call("play", message, latest.start()));
    } catch (error) {
      const problems = problemsOf(error);
      if (problems.length) drawNothing(connection.online ? problems : []);
      return;
    }
    current = true;
    facing = Math.max(0, position.turn?.shapes.findIndex(({ drops }) => drops.length) ?? 0);
    const focus = document.activeElement;
    review.close();
    scorecard.show(position);
    draw(position.round.moves.length === (before?.round.moves.length ?? Infinity) + 1);
    // The board could not take the focus while it was hidden, and a button may have gone with its phase.
    const isLost = !focus?.isConnected || focus === document.body || focus.closest("[hidden]");
    if (!before || isLost) tray.focus({ preventScroll: true });
    if (!position.turn && !position.choices.length) await review.open(message, position);
  }

  function follow() {
    const { view } = preview;
    const wanted = shown && preview.current ? JSON.stringify(store.round) : "";
    if (wanted && wanted === asked.round && view === asked.view) return;
    if (wanted !== asked.round) picked = null;
    asked = { view, round: wanted };
    latest.stop();
    if (!wanted) return drawNothing();
    if (!view.board?.playable) return drawNothing(view.problems);
    styled(byId("view-play"), { ...size(), header: view.board.insert.header });
    byId("tray-picture", HTMLImageElement).src = pictureUrl(view.board.insert.picture);
    ask();
  }

  /** @param {Move | undefined} move */
  const play = (move) => move && current && store.play({ ...round(), moves: [...round().moves, move] });

  /** @param {string | undefined} piece */
  function pick(piece) {
    // While the last move is still on its way, the buttons are those of the card before.
    if (!piece || (!current && !picked)) return;
    picked = piece;
    ask();
  }

  function pickNext() {
    const pieces = position?.turn?.picks.map(({ piece }) => piece) ?? [];
    const index = pieces.indexOf(picked ?? position?.turn?.piece ?? "");
    if (pieces.length > 1) pick(pieces[(index + 1) % pieces.length]);
  }

  function takeBack() {
    const { moves, start } = round();
    if (review.watching) review.step(-1);
    else if (position && moves.length) store.play({ ...round(), moves: moves.slice(0, -1) });
    else if (position && start) store.play({ ...round(), start: null });
  }

  /** @param {number} by */
  function shift(by) {
    const now = aim();
    if (review.watching) review.step(by);
    if (!now) return;
    centre = clamp(now.column - 1 + by, 0, now.shape.drops.length - 1) + (now.shape.width - 1) / 2;
    drawAim();
  }

  /** @param {"turned" | "flipped"} way */
  function face(way) {
    facing = aim()?.shape[way] ?? facing;
    drawAim();
  }

  /** @type {Record<string, [keys: string[], action: () => unknown]>} By the id of its button. */
  const actions = {
    "go-left": [["arrowleft"], () => shift(-1)],
    "go-right": [["arrowright"], () => shift(1)],
    turn: [["arrowup", "r"], () => face("turned")],
    flip: [["f"], () => face("flipped")],
    drop: [["arrowdown", " ", "enter"], () => play(aim()?.drop?.move)],
    pass: [["p"], () => play(position?.turn?.pass ?? undefined)],
    "take-back": [["backspace"], takeBack],
    "new-deal": [[], () => store.play({ seed: newSeed(), start: null, moves: [] })],
  };
  for (const [id, [, action]] of Object.entries(actions)) onPress(id, action);
  const byKey = [...Object.values(actions), /** @type {const} */ ([["c"], pickNext])];

  // Space would press a button again, so the keys go back to the board unless Tab led to that button.
  addEventListener("click", ({ target, detail }) => {
    const button = target instanceof Element && target.closest("button:not(dialog *)");
    if (shown && button && (detail || button.closest("#round-actions"))) tray.focus({ preventScroll: true });
  });
  addEventListener("keydown", (event) => {
    const name = event.key.toLowerCase();
    const target = event.target instanceof Element ? event.target : document.body;
    const ownKey =
      target.closest("dialog") ||
      (target.closest("input") && name !== "backspace") ||
      (target.closest("button, a") && [" ", "enter"].includes(name));
    const found = byKey.find(([keys]) => keys.some((key) => key === name));
    if (!shown || !found || ownKey || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat || ["arrowleft", "arrowright"].includes(name)) found[1]();
  });

  let pointer = "mouse";
  /** @param {PointerEvent} event */
  function point(event) {
    const box = tray.getBoundingClientRect();
    const before = aim()?.column;
    pointer = event.pointerType;
    centre = ((event.clientX - box.left) / box.width) * size().columns - 0.5;
    if (aim()?.column !== before) drawAim();
  }
  tray.addEventListener("pointerdown", point);
  tray.addEventListener("pointermove", point);
  // A finger hides its target, so it only aims, and the Drop button drops.
  tray.addEventListener("click", () => pointer === "mouse" && play(aim()?.drop?.move));
  tray.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    face(event.shiftKey ? "flipped" : "turned");
  });

  preview.addEventListener("change", follow);
  return (now) => {
    shown = now;
    follow();
  };
}
