/** The panel of problems and figures. */

/** @import { Best, Analysis, Par } from "./analysis.js" */
/** @import { Preview } from "./preview.js" */
/** @import { Board } from "./types.js" */
import { byId, counted, figure, make, picture, styled, whenChanged } from "./dom.js";
import { DOT, markImage, WALL } from "./palette.js";
import { drawVerdict, problemList } from "./problems.js";

const MOST_BARS = 40;
const STATES = {
  done: "",
  working: "Working…",
  warming: "Warming up: slow only the first time",
  stopped: "Waiting for the studio",
};

/**
 * @param {Preview} preview
 * @param {Analysis} analysis
 * @param {() => unknown} askWhichBoard  For a sheet that could be several.
 */
export function mountFigures(preview, analysis, askWhichBoard) {
  const drawProblems = drawVerdict(byId("problems"), preview, askWhichBoard);
  const drawAdvice = whenChanged((/** @type {typeof analysis.advice} */ advice) =>
    byId("advice").replaceChildren(...problemList(advice)),
  );
  const drawBest = whenChanged(showBest);
  const drawPar = whenChanged((/** @type {[Par | undefined, unknown]} */ [par]) =>
    showPar(par, preview.view.board),
  );

  analysis.addEventListener("change", () => {
    const { board } = preview.view;
    drawProblems();
    // A bare grid, or a board that names no game, gets a game and a scoring that its writer may not expect.
    const isTaken = board && (board.isSheet || !(board.form.game || typeof preview.view.inHand === "number"));
    byId("reading").textContent = isTaken ? (board.reading?.join(". ") ?? "") : "";
    byId("left-out").textContent = board?.leftOut ?? "";
    const panel = byId("analysis");
    panel.hidden = !board?.playable;
    panel.dataset.state = analysis.state;
    styled(panel, { columns: board?.form.grid[0]?.length ?? 1, rows: board?.form.grid.length ?? 1 });
    byId("analysis-state").textContent = STATES[analysis.state];
    drawBest(analysis.best);
    drawPar([analysis.par, board?.symbolPictures]);
    drawAdvice(analysis.advice);
  });
}

/** @param {Best | undefined} best */
function showBest(best) {
  const open = best && !best.proven;
  byId("perfect").textContent = best ? `${figure(best.score)}${open ? "+" : ""}` : "";
  const doubt = best && `${best.final ? "Not proven" : "So far"}; at most ${figure(best.bound)}`;
  byId("perfect-note").textContent = open && doubt ? doubt : "The proven best";
  byId("best-caption").textContent = open ? "The best game found" : "A perfect game";
  const alt = "The finished board of the best game";
  byId("best-map").replaceChildren(...(best ? [picture(best.picture, alt)] : []));
}

/**
 * @param {Par | undefined} par
 * @param {Board | null} board
 */
function showPar(par, board) {
  byId("par").textContent = par ? figure(par.par) : "";
  byId("par-note").title = par ? `The rounded mean of ${counted(par.games, "simulated game")}` : "";
  const heat = par?.visible.flatMap((row, y) =>
    row.map((share, x) => {
      const token = board?.form.grid[y]?.[x] ?? DOT;
      const title = token === WALL ? "Wall" : `Left visible in ${Math.round(100 * share)}% of games`;
      return styled(make("span", { title }, ...(token === DOT ? [] : [markImage(token, board)])), { share });
    }),
  );
  byId("heat-map").replaceChildren(...(heat ?? []));
  showHistogram(par);
}

/** @param {Par | undefined} par */
function showHistogram(par) {
  const scores = par?.histogram.map(([score]) => score) ?? [];
  const [lowest, highest] = [Math.min(...scores), Math.max(...scores)];
  byId("lowest").textContent = par ? figure(lowest) : "";
  byId("highest").textContent = par ? figure(highest) : "";
  byId("histogram").replaceChildren();
  if (!par) return;
  const span = Math.ceil((highest - lowest + 1) / MOST_BARS);
  const barOf = (/** @type {number} */ score) => Math.floor((score - lowest) / span);
  const counts = Array.from({ length: barOf(highest) + 1 }, (_, bar) =>
    par.histogram.reduce((sum, [score, games]) => sum + (barOf(score) === bar ? games : 0), 0),
  );
  for (const [bar, games] of counts.entries()) {
    const title = `${figure(lowest + bar * span)}: ${counted(games, "game")}`;
    const className = bar === barOf(par.par) ? "par" : "";
    byId("histogram").append(
      styled(make("span", { title, className }), { share: games / Math.max(...counts) }),
    );
  }
}
