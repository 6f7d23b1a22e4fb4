/** Drawing a round: the pieces on the board, the ghost, and the score with its reasons. */

/** @import { Art, Drop, LegendLine, PileCard, Placed, Score, Shape, Turn } from "./types.js" */
import { byId, figure, make, picture, signed, styled } from "./dom.js";

/**
 * @param {Art} art
 * @param {string} [alt]
 */
const pieceImage = ({ picture: svg, width, height }, alt) => styled(picture(svg, alt), { width, height });

/**
 * @param {(Placed | null)[]} placed  One for each move; null for a pass.
 * @param {Score} score
 * @param {{falling: boolean, numbered: boolean}} how  Whether the last piece is seen to fall.
 */
export function drawPieces(placed, score, { falling, numbered }) {
  const pieces = placed.flatMap((piece, index) => {
    if (!piece) return [];
    const image = styled(pieceImage(piece), { column: piece.column, row: piece.row });
    image.classList.toggle("falling", falling && index === placed.length - 1);
    if (!numbered) return [image];
    const [column, row] = middle(piece.cells);
    return [image, styled(make("span", { className: "order" }, `${index + 1}`), { column, row })];
  });
  const ticks = score.fullRows.map((row) => styled(make("span", { className: "full" }), { row }));
  const feet = score.fullColumns.map((column) =>
    styled(make("span", { className: "full-column" }), { column }),
  );
  byId("pieces").replaceChildren(...pieces, ...ticks, ...feet);
}

/**
 * Where the piece would land or, if it may not be dropped there, the piece waiting above the grid.
 * @param {{shape: Shape, column: number, drop: Drop | null, gain: number, rows: number} | null} aim
 */
export function drawGhost(aim) {
  const ghost = byId("ghost");
  ghost.hidden = byId("beam").hidden = !aim;
  if (!aim) return;
  const { shape, column, drop, gain, rows } = aim;
  const box = { column, row: drop?.row ?? rows + 1, width: shape.width, height: shape.height };
  styled(byId("beam"), box);
  styled(ghost, box).classList.toggle("blocked", !drop);
  const [x, y] = drop?.move.cells ? middle(drop.move.cells) : [column + (shape.width - 1) / 2, box.row];
  const tag = styled(make("span", {}, drop ? signed(gain) : "No room"), { x: x - column, y: y - box.row });
  ghost.replaceChildren(pieceImage(shape), tag);
}

/**
 * @param {PileCard[]} cards
 * @param {number} toCome
 */
export function drawPile(cards, toCome) {
  const all = cards.reduce((sum, { count }) => sum + count, 0);
  byId("to-come").hidden = !cards.length;
  byId("to-come-name").textContent = toCome < all ? `${toCome} of ${all} to come` : "Still to come";
  byId("left").replaceChildren(
    ...cards.map(({ title, count, usable, pieces }) => {
      const ariaLabel = `${title}${count > 1 ? `, ${count} cards` : ""}${usable ? "" : ", of no use to you"}`;
      const faces = pieces.length ? pieces.map((piece) => pieceImage(piece)) : [make("b", {}, "Wild")];
      const card = make("span", { role: "img", ariaLabel }, ...faces, times(count));
      card.classList.toggle("several", pieces.length !== 1);
      card.classList.toggle("useless", !usable);
      return card;
    }),
  );
  // A long pile scrolls, and the keyboard must be able to scroll it too.
  const hand = byId("to-come").closest("section");
  if (hand) hand.tabIndex = hand.scrollHeight > hand.clientHeight ? 0 : -1;
}

/** @param {number} count */
const times = (count) => (count > 1 ? make("small", {}, `×${count}`) : "");

/**
 * The pieces that the card in hand offers. Where cards offer a choice, the row keeps its place all round.
 * @param {Turn | null} turn
 * @param {boolean} choosesPieces
 * @param {(piece: string) => void} pick
 */
export function drawPicks(turn, choosesPieces, pick) {
  const row = byId("picks");
  row.hidden = !turn || (!choosesPieces && turn.picks.length > 0);
  const buttons = (turn?.picks ?? []).map((each) => {
    const ariaPressed = `${each.piece === turn?.piece}`;
    const properties = { ariaPressed, title: each.piece, onclick: () => pick(each.piece) };
    return make("button", { type: "button", ...properties }, pieceImage(each, each.piece), times(each.held));
  });
  const words = buttons.length ? "Pick one" : "You hold nothing that this card shows, so pass it.";
  const isWorthSaying = buttons.length !== 1 && buttons.length <= 4;
  row.replaceChildren(isWorthSaying ? make("p", {}, words) : "", ...buttons);
  // Only the row scrolls: `scrollIntoView` would also pull the page back from the score below it.
  const picked = buttons.find((button) => button.ariaPressed === "true");
  if (picked) row.scrollTo(picked.offsetLeft - row.clientWidth / 2, picked.offsetTop - picked.offsetHeight);
}

/**
 * The cell on which to put a piece's tag.
 * @param {[number, number][]} cells
 */
function middle(cells) {
  const spread = (/** @type {[number, number]} */ [x, y]) =>
    cells.reduce((sum, [column, row]) => sum + (x - column) ** 2 + (y - row) ** 2, 0);
  return cells.reduce((best, cell) => (spread(cell) < spread(best) ? cell : best));
}

/**
 * @param {LegendLine[]} legend
 * @param {Score} score
 * @param {Score} before
 * @returns {string} What changed, in words.
 */
export function drawScore(legend, score, before) {
  const changes = score.lines.map(({ points }, index) => points - (before.lines[index]?.points ?? points));
  byId("total").textContent = figure(score.total);
  byId("total-note").hidden = !legend.some(({ byHand }) => byHand);
  byId("lines").replaceChildren(
    ...legend.map(({ name, sentence, icon, byHand }, index) => {
      const line = score.lines[index];
      const change = changes[index] ?? 0;
      return make(
        "li",
        {},
        picture(icon),
        make("p", {}, make("b", {}, `${name} ${line?.tally ?? ""}`), make("small", {}, sentence)),
        make(
          "span",
          { className: change > 0 ? "gain" : "loss", ariaHidden: "true" },
          change ? signed(change) : "",
        ),
        line
          ? make("b", { className: "points" }, signed(line.points))
          : make("small", {}, byHand ? "By hand" : ""),
      );
    }),
  );
  const said = legend.flatMap(({ name }, index) =>
    changes[index] ? [`${name} ${signed(changes[index])}`] : [],
  );
  return said.length ? `${said.join(", ")}.` : "No change.";
}
