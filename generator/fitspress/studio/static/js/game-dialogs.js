/** The dialogs of the Game screen: a piece, the grid's size, and a house rule or a house card. */

/** @import { Declarations, Declared, Square, Thing } from "./game-types.js" */
/** @import { Store } from "./store.js" */
/** @import { Act } from "./types.js" */
import { byId, make, onPress, styled, whenChanged } from "./dom.js";
import { numberField, textField } from "./fields.js";
import { Proposal } from "./proposal.js";
import { faceOf, withArrowKeys } from "./rack.js";

/**
 * A number between two buttons, in a row with its name.
 * @param {string} id
 * @param {Declared | undefined} declared
 * @param {(value: number) => void} take
 */
function stepperRow(id, { label, least = 1, most = 1 } = { label: "", about: "" }, take) {
  const field = numberField({ least, most }, label, take);
  field.input.id = id;
  return { row: make("div", {}, make("label", { htmlFor: id }, label), field.stepper()), show: field.show };
}

/**
 * @param {Declarations} declared
 * @param {Store} store
 * @param {Act} act
 */
export function pieceDialog({ squares: side, copies }, store, act) {
  const pad = styled(byId("piece-squares"), { side });
  /** @type {(cells: Square[], square: Square) => boolean} */
  const has = (cells, [x, y]) => cells.some(([column, row]) => column === x && row === y);

  /** @param {Thing} piece */
  const centred = ({ cells = [], width = 0, height = 0 }) =>
    cells.map(([x, y]) => [x + ((side - width) >> 1), y + ((side - height + 1) >> 1)]);

  const squares = Array.from({ length: side ** 2 }, (_, index) => {
    /** @type {Square} */
    const square = [index % side, side - 1 - Math.floor(index / side)];
    const ariaLabel = `Square ${square[0] + 1} of row ${square[1] + 1}`;
    const button = make("button", { type: "button", ariaLabel, tabIndex: -1 });
    button.addEventListener("click", () => {
      /** @type {Square[]} */
      const cells = proposal.change.cells;
      proposal.set({
        cells: has(cells, square) ? cells.filter((each) => !has([square], each)) : [...cells, square],
      });
    });
    return { square, button };
  });
  const middle = squares[(side * side - side) / 2 - 1]?.button;
  if (middle) Object.assign(middle, { tabIndex: 0, autofocus: true });
  pad.append(...squares.map(({ button }) => button));
  withArrowKeys(pad);
  withArrowKeys(byId("piece-shapes"));
  onPress("piece-clear", () => proposal.set({ cells: [] }));

  const showName = textField(byId("piece-name", HTMLInputElement), (name) => proposal.set({ name }));
  const count = stepperRow("piece-copies", copies, (copies) => proposal.set({ copies }));
  byId("piece-numbers").append(count.row);

  const proposal = new Proposal("piece", store, act, {
    lacking: ({ cells }) => (cells.length ? "" : `Tap up to ${side} squares that touch, or pick a shape.`),
    draw({ old, cells, name, copies }) {
      byId("piece-title").textContent = old ? `The piece ${old}` : "A new piece";
      byId("piece-done").textContent = old ? "Change it" : "Add it";
      byId("piece-name", HTMLInputElement).placeholder = old ?? "Named by its shape";
      for (const { square, button } of squares) button.ariaPressed = `${has(cells, square)}`;
      showName(name);
      count.show(copies);
    },
  });

  return {
    proposal,
    /** @param {Thing} [piece]  With none, it is a new one. */
    open: (piece) =>
      proposal.open({
        do: "put",
        part: "pieces",
        old: piece?.value,
        cells: piece ? centred(piece) : [],
        name: piece?.title ?? "",
        copies: piece?.copies ?? 1,
      }),
    offer: whenChanged((/** @type {Thing[]} */ shapes) =>
      byId("piece-shapes").replaceChildren(
        ...shapes.map((shape, index) => {
          const onclick = () => proposal.set({ cells: centred(shape) });
          const { title } = shape;
          return make(
            "button",
            { type: "button", ariaLabel: title, title, tabIndex: index ? -1 : 0, onclick },
            faceOf(shape),
          );
        }),
      ),
    ),
  };
}

/**
 * @param {Declarations} declared
 * @param {Store} store
 * @param {Act} act
 */
export function sizeDialog({ settings }, store, act) {
  const fields = ["width", "height"].map((key) => ({
    key,
    ...stepperRow(`size-${key}`, settings[key], (value) => proposal.set({ [key]: value })),
  }));
  byId("size-numbers").append(...fields.map(({ row }) => row));
  const proposal = new Proposal("size", store, act, {
    destroys: true,
    lacking: () => "",
    draw(change) {
      for (const { key, show } of fields) show(change[key]);
    },
  });
  return proposal;
}

/**
 * @param {Declarations} declared
 * @param {Store} store
 * @param {Act} act
 */
export function houseDialog({ house }, store, act) {
  /** @param {Record<string, unknown>} values */
  const set = (values) => proposal.set({ new: { ...proposal.change.new, ...values } });
  const texts = ["name", "text"].map((key) => {
    const input = /** @type {HTMLInputElement} */ (byId(`house-${key}`));
    return { key, input, show: textField(input, (text) => set({ [key]: text })) };
  });
  const count = stepperRow("house-count", house.house_cards?.count, (count) => set({ count }));
  byId("house-numbers").append(count.row);
  const proposal = new Proposal("house", store, act, {
    lacking: (change) =>
      texts.every(({ key }) => change.new[key]?.trim()) ? "" : "It needs a name and a sentence.",
    draw({ part = "", old, new: entry }) {
      const noun = part === "house_cards" ? "house card" : "house rule";
      byId("house-title").textContent = `${old ? "The" : "A new"} ${noun}`;
      byId("house-done").textContent = old ? "Change it" : "Add it";
      for (const { key, input, show } of texts) {
        input.placeholder = house[part]?.[key]?.about ?? "";
        show(entry[key] ?? "");
      }
      byId("house-numbers").hidden = !house[part]?.count;
      count.show(entry.count ?? 1);
    },
  });
  return proposal;
}
