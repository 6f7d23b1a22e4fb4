/** Playing a round. The server lists every drop of the card in hand; this only picks among them. */

/** @import { Preview } from "./preview.js" */
/** @import { Move, Position, Session } from "./types.js" */
/** @import { Work } from "./work.js" */
import { call, connection, Latest, problemsOf } from "./api.js";
import { allow, byId, clamp, figure, make, onPress, picture, pictureUrl, styled } from "./dom.js";
import { showTrouble } from "./problems.js";
import { Review } from "./review.js";
import { keep, recall } from "./storage.js";
import { drawGhost, drawPieces, drawScore, pieceImage } from "./table.js";

/** @typedef {{board: string, seed: number, start: string | null, moves: Move[]}} Round */

/**
 * @param {string} board  Its fingerprint.
 * @returns {Round}
 */
const newRound = (board) => ({ board, seed: Math.floor(Math.random() * 2 ** 31), start: null, moves: [] });

/**
 * @param {Session} session
 * @param {Work} work
 * @param {Preview} preview
 * @returns {(shown: boolean) => void}
 */
export function mountPlay(session, work, preview) {
  const key = `round/${session.key}`;
  const latest = new Latest();
  const review = new Review(() => draw(false));
  /** @type {Round} */
  let round = recall(key) ?? newRound("");
  /** @type {Position | null} */
  let position = null;
  let shown = false;
  let waiting = false;
  let facing = 0;
  /** The column that the piece is centred on, from 0. It keeps its place as the piece turns. */
  let centre = 2.5;

  const size = () => ({ columns: work.form?.grid[0]?.length ?? 1, rows: work.form?.grid.length ?? 1 });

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
    const { turn, choices, left, placed, score, before, legend, cards } = position;
    drawPieces(placed, score, { falling, numbered: false });
    const changes = drawScore(legend, score, before);
    const last = round.moves.at(-1);
    const deed = last && (last.cells ? `Dropped ${last.piece}. ${changes}` : `Passed ${last.piece}.`);
    const opening = turn && `Your start piece is ${turn.piece}, and it must be dropped.`;
    const next = make("span", { className: "unseen" }, turn && last ? ` Next is ${turn.piece}.` : "");
    byId("commentary").replaceChildren(deed ?? opening ?? "", next);
    byId("view-play").dataset.phase = turn ? "playing" : choices.length ? "choosing" : "over";
    byId("card-count").textContent = turn ? `Card ${placed.length + 1} of ${cards}` : "";
    byId("card").replaceChildren(...(turn ? [picture(turn.card, `Card: ${turn.piece}`)] : []));
    byId("left").replaceChildren(...left.map((piece) => pieceImage(piece, piece.piece)));
    byId("to-come").hidden = !left.length;
    byId("controls").hidden = !turn;
    byId("choosing").hidden = !choices.length;
    byId("choices").replaceChildren(
      ...choices.map(({ piece, card }) => {
        const onclick = () => advance({ ...round, start: piece }).then(() => byId("tray").focus());
        return make("button", { type: "button", onclick }, picture(card, `Start with ${piece}`));
      }),
    );
    allow("pass", !!turn?.mayPass);
    allow("take-back", round.moves.length > 0);
    drawAim();
  }

  /**
   * The round becomes `next` once the server has accepted it.
   * @param {Round} next
   */
  async function advance(next) {
    const message = { ...work.message, ...next };
    const signal = latest.start();
    waiting = true;
    try {
      position = /** @type {Position} */ (await call("play", message, signal));
    } catch (error) {
      if (connection.online) showTrouble("That cannot be played", problemsOf(error));
      return;
    } finally {
      if (!signal.aborted) waiting = false;
    }
    const falling = next.moves.length > round.moves.length;
    const hadFocus = byId("controls").contains(document.activeElement);
    round = next;
    keep(key, round);
    facing = Math.max(0, position.turn?.shapes.findIndex(({ drops }) => drops.length) ?? 0);
    review.close();
    draw(falling);
    if (position.turn || position.choices.length) return;
    if (hadFocus) byId("tray").focus();
    await review.open(message, position);
  }

  /** @param {Move | undefined} move */
  const play = (move) => move && !waiting && advance({ ...round, moves: [...round.moves, move] });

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
    pass: [["p"], () => position?.turn?.mayPass && play({ piece: position.turn.piece, cells: null })],
    "take-back": [["backspace"], () => advance({ ...round, moves: round.moves.slice(0, -1) })],
    "new-deal": [[], () => advance(newRound(round.board))],
  };
  for (const [id, [, action]] of Object.entries(actions)) onPress(id, action);

  addEventListener("keydown", (event) => {
    const name = event.key.toLowerCase();
    const target = event.target instanceof Element ? event.target : document.body;
    const ownKey =
      target.closest("dialog, input") || (target.closest("button, a") && [" ", "enter"].includes(name));
    const found = Object.values(actions).find(([keys]) => keys.includes(name));
    if (!shown || !found || ownKey || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat || ["arrowleft", "arrowright"].includes(name)) found[1]();
  });

  const tray = byId("tray");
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

  function follow() {
    const { board } = preview.view;
    if (!shown || !preview.current) return;
    byId("unplayable").hidden = !!board;
    if (!board) {
      position = null;
      byId("view-play").dataset.phase = "none";
      return;
    }
    styled(byId("view-play"), size());
    byId("tray-picture", HTMLImageElement).src = pictureUrl(board.insert.picture);
    const subject = `${board.fingerprint} ${board.rules}`;
    advance(subject === round.board ? round : newRound(subject));
  }
  preview.addEventListener("change", follow);

  return (now) => {
    shown = now;
    if (!shown) review.close();
    follow();
  };
}
