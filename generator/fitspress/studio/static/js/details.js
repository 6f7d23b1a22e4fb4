/** The board's name, game and scoring. */

/** @import { Preview } from "./preview.js" */
/** @import { Store } from "./store.js" */
/** @import { Edits, Session } from "./types.js" */
import { allow, byId, capitalised, counted, make, offer, toast } from "./dom.js";
import { numberField, textField } from "./fields.js";
import { DOT, LAYERS } from "./palette.js";

const TEXTS = /** @type {const} */ (["name", "label", "description"]);

/**
 * @param {Session} session
 * @param {Store} store
 * @param {Preview} preview
 */
export function mountDetails(session, store, preview) {
  const game = byId("board-game", HTMLSelectElement);
  const rules = byId("rules", HTMLSelectElement);
  const texts = TEXTS.map((key) => {
    const input = /** @type {HTMLInputElement} */ (byId(key));
    return { key, show: textField(input, (text) => store.edit({ [key]: text }, key)) };
  });
  byId("fields").addEventListener("focusout", () => store.endGroup());
  rules.addEventListener("change", () => store.change({ rules: rules.value }));

  game.addEventListener("change", () => {
    const chosen = session.games.find((each) => each.game === game.value);
    if (!chosen) return;
    const painted = (/** @type {string[][]} */ rows) => rows.flat().filter((token) => token !== DOT).length;
    /** @type {Edits} */
    const edits = { game: chosen.game };
    let lost = 0;
    for (const layer of LAYERS) {
      const old = store.form?.[layer];
      if (!old) continue;
      // The bottom left stays where it is, because play starts from the floor.
      const rows = Array.from({ length: chosen.height }, (_, y) =>
        Array.from({ length: chosen.width }, (_, x) => old[y + old.length - chosen.height]?.[x] ?? DOT),
      );
      edits[layer] = rows;
      lost += painted(old) - painted(rows);
    }
    store.edit(edits);
    if (lost)
      toast(`${counted(lost, "painted cell")} did not fit the new grid. Undo brings everything back.`);
  });

  /** The rule set in hand, or the standard one if this game lacks it. */
  const ruleSet = () =>
    store.rules in (preview.view.board?.ruleSets ?? { [store.rules]: "" }) ? store.rules : "standard";

  /**
   * @param {string} key
   * @param {number | boolean} value
   */
  function score(key, value) {
    store.edit({ scoring: { [ruleSet()]: { [key]: value } } }, key);
  }

  const scoring = Object.entries(session.scoring).map(([key, { label, about, least, most }]) => {
    const id = `scoring-${key}`;
    const row = make("div", { title: about }, make("label", { htmlFor: id }, label));
    byId("scoring").append(row);
    if (least === undefined || most === undefined) {
      const box = make("input", { id, type: "checkbox", onchange: () => score(key, box.checked) });
      row.append(box);
      return { key, show: (/** @type {number} */ value) => Object.assign(box, { checked: !!value }) };
    }
    const field = numberField({ least, most }, label, (value) => score(key, value));
    field.input.id = id;
    row.append(field.stepper());
    return { key, show: field.show };
  });

  function draw() {
    const { form } = store;
    const { board } = preview.view;
    byId("fields", HTMLFieldSetElement).disabled = !form || (preview.current && !board);
    allow("surprise-me", !!board);
    if (!form && !preview.current) return; // typed text is being read
    for (const { key, show } of texts) show(form?.[key] ?? "");
    byId("name", HTMLInputElement).placeholder = board?.name ?? "";
    byId("label", HTMLInputElement).placeholder = board?.label ?? "";
    if (!form || !board) return;

    /** @type {[string, string][]} */
    const games = session.games.filter(({ pack }) => !pack).map(({ game, title }) => [game, title]);
    const inPlay = store.draft.edits.game ?? board.game ?? form.game;
    offer(game, games.some(([name]) => name === inPlay) ? games : [[inPlay, inPlay], ...games], inPlay);
    const names = Object.keys(board.ruleSets);
    offer(
      rules,
      names.map((name) => [name, capitalised(name)]),
      store.rules,
    );
    rules.title = board.ruleSets[board.rules] ?? "";
    byId("scoring-note").hidden = board.rules === "standard";
    byId("scoring-note").textContent = `Changes here apply to the “${board.rules}” rules only.`;

    const values = { ...board.scoring, ...(preview.current ? {} : store.draft.edits.scoring?.[ruleSet()]) };
    for (const { key, show } of scoring) show(Number(values[key]));
  }
  preview.addEventListener("change", draw);
}
