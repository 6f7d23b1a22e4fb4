/** A pack: the strip of its boards above the easel, and the list that orders them. */

/** @import { Preview } from "./preview.js" */
/** @import { Sources } from "./sources.js" */
/** @import { Store } from "./store.js" */
/** @import { Act, Problem } from "./types.js" */
import { call, follow, Latest, problemsOf } from "./api.js";
import { byId, counted, figure, iconButton, make, onPress, picture, redraw, toast } from "./dom.js";
import { mountLook } from "./look.js";
import { offerTomlCopy } from "./sheet.js";

/**
 * @typedef {object} Listed
 * @property {string} name
 * @property {string | null} picture
 * @property {boolean} sound  It has no errors.
 * @property {string | null} fingerprint  Null if it cannot be played.
 * @property {number | null} par  As its file stores it.
 * @property {boolean} houseRules
 *
 * @typedef {{name: string, boards: Listed[], inHand: number, most: number}} Pack
 * @typedef {{problems: Problem[], sample?: string | null, pack: Pack | null}} Overview
 *   `sample` is a picture of the logo and the cover.
 */

const SETTLE = 250; // ms without an edit, before the whole pack is checked
const BEFORE_PARS = 700; // ms more, so that the board in hand is analysed first

/** @type {Overview} */
const NOTHING = { problems: [], pack: null };

/** @param {"pack" | "game"} noun  What the controls that are marked `data-noun` call the document. */
function callIt(noun) {
  for (const { attributes, childNodes } of document.querySelectorAll("[data-noun]")) {
    const labels = [...attributes].filter(({ name }) =>
      ["aria-label", "title", "placeholder"].includes(name),
    );
    for (const node of [...labels, ...childNodes]) {
      node.nodeValue = node.nodeValue?.replace(/\b(pack|game)\b/, noun) ?? null;
    }
  }
}

/**
 * @param {Store} store
 * @param {Preview} preview
 * @param {Sources} sources
 * @param {Act} act
 */
export function mountPack(store, preview, sources, act) {
  const dialog = byId("pack-dialog", HTMLDialogElement);
  const drawLook = mountLook(store, preview, act);
  const asking = new Latest();
  /** @type {Map<string, number>} By fingerprint. */
  const pars = new Map();
  let overview = NOTHING;
  /** @type {unknown} The step that was last asked about. */
  let asked = null;
  let shown = "";
  let timer = 0;
  let focusedRow = 0;
  /** The list is drawn from the last answer, so its buttons wait while the boards change places. */
  let moving = false;
  /** @type {number[]} The seeds of the boards that the list shows. After an Undo, others may be in their places. */
  let listed = [];
  const seeds = () => store.revision.boards.map(({ seed }) => seed);

  const parOf = (/** @type {Listed} */ board) => board.par ?? pars.get(board.fingerprint ?? "");

  /** @param {Pack} pack */
  function total({ boards }) {
    if (boards.some(({ fingerprint }) => !fingerprint)) return "no par yet";
    const each = boards.map(parOf);
    if (each.includes(undefined)) return "par …";
    return `par ${figure(each.reduce((/** @type {number} */ sum, par) => sum + (par ?? 0), 0))}`;
  }

  /**
   * @param {string} action
   * @param {number} board
   * @param {number} row  Where the board will be afterwards.
   */
  const arrange = (action, board, row) => async () => {
    if (moving || (board in listed && listed[board] !== seeds()[board])) return false;
    moving = true;
    focusedRow = row;
    const isDone = await act(action, { board });
    await refresh();
    moving = false;
    return isDone;
  };

  /** @param {Pack} pack */
  function chips({ boards, inHand }) {
    return boards.map((board, index) => {
      const chip = make(
        "button",
        { type: "button", className: board.sound ? "chip" : "chip faulty", title: board.name },
        ...(board.picture ? [picture(board.picture)] : []),
        make("b", {}, `${index + 1}`),
      );
      chip.ariaLabel = `Board ${index + 1}: ${board.name}${board.sound ? "" : ", has problems"}`;
      chip.ariaCurrent = `${index === inHand}`;
      chip.onclick = () => index !== store.revision.inHand && arrange("choose", index, index)();
      return chip;
    });
  }

  /** @param {Pack} pack */
  function rows({ boards, most }) {
    return boards.map((board, index) => {
      const { name } = board;
      const par = parOf(board);
      const state = board.sound ? `Par ${par === undefined ? "…" : figure(par)}` : "Has problems";
      const remove = async () => {
        const isRemoved = await arrange("remove", index, Math.min(index, boards.length - 2))();
        if (isRemoved) toast(`${name} is removed. Undo brings it back.`);
      };
      return make(
        "li",
        {},
        make("span", { className: "thumb" }, ...(board.picture ? [picture(board.picture)] : [])),
        make("p", {}, make("b", {}, `${index + 1}. ${name}`), make("span", {}, state)),
        iconButton("up", `Move ${name} up`, index > 0 && arrange("swap", index - 1, index - 1)),
        iconButton(
          "down",
          `Move ${name} down`,
          index < boards.length - 1 && arrange("swap", index, index + 1),
        ),
        iconButton("copy", `Copy ${name}`, boards.length < most && arrange("copy", index, index)),
        iconButton("close", `Remove ${name}`, boards.length > 1 && remove),
      );
    });
  }

  function draw() {
    const { pack } = overview;
    drawLook(overview);
    const noun = preview.view.isGame ? "game" : "pack";
    const now = JSON.stringify([pack, pack?.boards.map(parOf), noun]);
    if (now === shown) return;
    shown = now;
    byId("pack").hidden = !pack;
    dialog.classList.toggle("lone", !pack);
    byId("pack-dialog-title").textContent = pack ? `The ${noun}` : "Credit and look";
    callIt(noun);
    byId("make-pack").hidden = !!pack;
    byId("add-to-pack").hidden = byId("open-alone").hidden = !pack;
    if (!pack) return;
    const leftOut = pack.boards.some(({ houseRules }) => houseRules) ? ", without house rules" : "";
    byId("pack-title").textContent = pack.name;
    byId("pack-summary").textContent = `${counted(pack.boards.length, "board")}, ${total(pack)}`;
    byId("pack-total").textContent = `${byId("pack-summary").textContent}${leftOut}`;
    const [strip, list] = [byId("pack-boards"), byId("pack-list")];
    redraw(strip, chips(pack), () => strip.children[pack.inHand]);
    redraw(list, rows(pack), ({ dataset }) =>
      list.children[focusedRow]?.querySelector(`[data-tool="${dataset.tool}"]`),
    );
    const chip = strip.children[pack.inHand];
    if (chip instanceof HTMLElement)
      strip.scrollLeft = chip.offsetLeft - strip.offsetLeft - strip.clientWidth / 2;
  }

  /** @param {AbortSignal} signal */
  async function findPars(signal) {
    const lacking = overview.pack?.boards.filter((board) => board.fingerprint && parOf(board) === undefined);
    if (!lacking?.length || signal.aborted) return;
    /** @param {{fingerprint?: string, par: number}} news */
    const hear = ({ fingerprint, par }) => {
      if (fingerprint) pars.set(fingerprint, par);
      draw();
    };
    const wanted = [...new Set(lacking.map(({ fingerprint }) => fingerprint))];
    await follow("pack-pars", { ...store.message, wanted }, signal, hear).catch(problemsOf);
  }

  async function refresh() {
    clearTimeout(timer);
    const signal = asking.start();
    asked = store.revision;
    const before = seeds();
    try {
      overview = await call("pack", store.message, signal);
    } catch (error) {
      problemsOf(error); // the board's own verdict says what is wrong with the text
      return;
    }
    listed = before;
    draw();
    timer = setTimeout(() => findPars(signal), BEFORE_PARS);
  }

  let [epoch, documentId] = [preview.epoch, store.id];
  preview.addEventListener("change", () => {
    if (documentId !== store.id) {
      asking.stop();
      [overview, documentId, listed] = [NOTHING, store.id, []];
      draw();
    }
    drawLook(overview);
    if (!preview.current || (asked === store.revision && epoch === preview.epoch)) return;
    [asked, epoch] = [store.revision, preview.epoch];
    const inHand = preview.view.inHand ?? null;
    byId("board-game", HTMLSelectElement).disabled = inHand !== null;
    if (inHand === null && !overview.pack && !dialog.open) return;
    asking.stop();
    clearTimeout(timer);
    const isRearranged = inHand !== (overview.pack?.inHand ?? null) || `${listed}` !== `${seeds()}`;
    timer = setTimeout(refresh, isRearranged ? 0 : SETTLE);
  });

  async function open() {
    await refresh();
    dialog.showModal();
    drawLook(overview);
  }

  for (const id of ["open-pack", "open-look", "order-rounds"]) onPress(id, open);
  onPress("make-pack", () => (preview.view.board?.isSheet ? offerTomlCopy() : arrange("add", 0, 0)()));
  onPress("open-alone", () => sources.open({ ...store.message, alone: true }));
}
