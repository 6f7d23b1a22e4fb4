/** The insert as it will be printed, under a grid of cells that show at once what has been painted. */

/** @import { Analysis } from "./analysis.js" */
/** @import { Preview } from "./preview.js" */
/** @import { Store } from "./store.js" */
/** @import { Form, Session } from "./types.js" */
import { byId, clamp, make, styled } from "./dom.js";
import { showInline } from "./inline-picture.js";
import { DOT, LAYERS, markImage, tokenName, WALL, zoneImage } from "./palette.js";

/** @typedef {[x: number, y: number]} Spot  From 0 at the top left. */

/**
 * @param {Form | null} form
 * @param {Spot} spot
 * @returns {string[]} What the cell has in each layer.
 */
const tokensAt = (form, [x, y]) => LAYERS.map((layer) => form?.[layer]?.[y]?.[x] ?? DOT);

/**
 * @param {Session} session
 * @param {Store} store
 * @param {Preview} preview
 * @param {Analysis} analysis
 */
export function mountEasel(session, store, preview, analysis) {
  const showHeat = byId("show-heat", HTMLInputElement);
  /** @type {HTMLElement[][]} */
  let cells = [];
  /** @type {Form | null} What the picture shows. */
  let printed = null;
  /** @type {Spot} */
  let cursor = [0, 0];
  let shownPicture = "";
  /** @type {WeakMap<HTMLElement, string>} All that each cell shows, so that only a changed one is drawn. */
  const drawn = new WeakMap();

  const width = () => cells[0]?.length ?? 0;

  /** @param {Spot} spot */
  function moveCursor([x, y], focus = false) {
    cells[cursor[1]]?.[cursor[0]]?.setAttribute("tabindex", "-1");
    cursor = [clamp(x, 0, width() - 1), clamp(y, 0, cells.length - 1)];
    const cell = cells[cursor[1]]?.[cursor[0]];
    cell?.setAttribute("tabindex", "0");
    if (focus) cell?.focus();
  }

  /** @param {string[][]} grid */
  function layOut(grid) {
    cells = grid.map((row) => row.map(() => make("div", { role: "gridcell", tabIndex: -1 })));
    byId("cells").replaceChildren(...cells.map((row) => make("div", { role: "row" }, ...row)));
    styled(byId("easel"), { columns: width(), rows: cells.length });
    moveCursor([0, 0]);
  }

  /** @param {string[]} tokens */
  const wetPaint = ([token = DOT, zone = DOT, letter = DOT]) =>
    make(
      "span",
      { className: "wet" },
      session.zones.includes(zone) ? zoneImage(zone) : "",
      tokenName(session, token)
        ? markImage(token, preview.view.board)
        : make("b", { className: "unread" }, token),
      letter === DOT ? "" : make("b", { className: "letter" }, letter),
    );

  function draw() {
    drawPicture();
    const { form } = store;
    if (!form && !preview.current) return; // typed text is being read
    const broken = !form || (preview.current && !preview.view.board);
    byId("unreadable").hidden = !broken;
    byId("insert").hidden = byId("palette").hidden = broken;
    const grid = form?.grid ?? [];
    if (cells.length !== grid.length || width() !== (grid[0]?.length ?? 0)) layOut(grid);
    const problems = preview.current ? [...preview.view.problems, ...analysis.advice] : [];
    for (const [index, cell] of cells.flat().entries()) {
      const [x, y] = [index % width(), Math.floor(index / width())];
      const tokens = tokensAt(form, [x, y]);
      const [token = DOT, zone, letter] = tokens;
      const name = tokenName(session, token, preview.view.board);
      // Until Python's picture catches up, the cell shows what it has itself.
      const isDry =
        name && printed?.grid.length === cells.length && `${tokensAt(printed, [x, y])}` === `${tokens}`;
      const wet = isDry ? "" : `${tokens}`;
      const problem = problems.find((each) =>
        each.cells?.some(([c, r]) => c === x + 1 && r === cells.length - y),
      );
      const share = showHeat.checked && token !== WALL ? analysis.par?.visible[y]?.[x] : undefined;
      const look = `${tokens} ${name} ${wet} ${share} ${problem?.severity} ${problem?.message}`;
      if (drawn.get(cell) === look) continue;
      drawn.set(cell, look);

      const percent = share === undefined ? "" : `${Math.round(100 * share)}%`;
      cell.replaceChildren(wet && wetPaint(tokens));
      cell.className = problem?.severity ?? "";
      cell.title = problem?.message ?? "";
      cell.classList.toggle(
        "special",
        tokens.some((each) => each !== DOT),
      );
      cell.dataset.heat = percent;
      styled(cell, { share: share ?? 0 });
      const facts = [
        `Column ${x + 1}, row ${cells.length - y}: ${name || `“${token}”`}`,
        zone !== DOT && `Zone ${zone}`,
        letter !== DOT && `Letter ${letter}`,
        percent && `Left visible in ${percent} of games`,
        problem?.message,
      ];
      cell.ariaLabel = facts.filter(Boolean).join(". ");
    }
  }

  function drawPicture() {
    const { board } = preview.view;
    if (!preview.of) {
      byId("insert-picture").replaceChildren(); // it is of another document
      [shownPicture, printed] = ["", null];
    }
    if (!board) return;
    printed = board.form;
    if (board.insert.picture === shownPicture) return;
    shownPicture = board.insert.picture;
    showInline(byId("insert-picture"), shownPicture);
    styled(document.body, { header: board.insert.header });
  }

  showHeat.addEventListener("change", draw);
  analysis.addEventListener("change", draw); // which follows every change of the preview

  return {
    cursor: () => cursor,
    moveCursor,
    /**
     * @param {PointerEvent} event
     * @returns {Spot}
     */
    spotAt({ clientX, clientY }) {
      const box = byId("cells").getBoundingClientRect();
      const size = box.width / width();
      return [Math.floor((clientX - box.left) / size), Math.floor((clientY - box.top) / size)];
    },
    /**
     * @param {Event} event
     * @returns {boolean} Whether it happened on a cell.
     */
    moveTo({ target }) {
      const index = target instanceof HTMLElement ? cells.flat().indexOf(target) : -1;
      if (index >= 0) moveCursor([index % width(), Math.floor(index / width())]);
      return index >= 0;
    },
  };
}
