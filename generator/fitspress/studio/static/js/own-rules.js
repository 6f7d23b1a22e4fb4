/** The ways to score that a designer makes up: zones, symbols with their names and pictures, and house rules. */

/** @import { Preview } from "./preview.js" */
/** @import { Store } from "./store.js" */
/** @import { Act, Form, Session, SymbolLook, Zone } from "./types.js" */
import { allow, byId, make, offer, onPress, whenChanged } from "./dom.js";
import { numberField, textField } from "./fields.js";
import { chooseArt } from "./look.js";
import { markImage, zoneImage } from "./palette.js";
import { offerTomlCopy } from "./sheet.js";

/**
 * @param {Session} session
 * @param {Store} store
 * @param {Preview} preview
 * @param {Act} act
 */
export function mountOwnRules(session, store, preview, act) {
  const range = { least: -session.largestNumber, most: session.largestNumber };
  /** @type {(() => void)[]} Each shows one field's value. */
  let shows = [];
  let layout = "";
  /** The board that has an empty house rule on show. That goes into the file only once it has a word. */
  let withEmptyRule = "";
  const board = () => `${store.id} ${store.revision.inHand}`;

  /** @returns {Required<Pick<Form, "zones" | "symbols" | "symbolLooks" | "houseRules">>} */
  const now = () => ({ zones: {}, symbols: {}, symbolLooks: {}, houseRules: [], ...store.form });
  const zoneOf = (/** @type {string} */ key) => now().zones[key] ?? session.newZone;
  const paintedZones = () =>
    session.zones.filter((key) => store.form?.zoneMap?.some((row) => row.includes(key)));
  const usedSymbols = () =>
    session.symbols.filter(
      (key) =>
        now().symbols[key] || now().symbolLooks[key] || store.form?.grid.some((row) => row.includes(key)),
    );

  /**
   * @param {string} name  Also the group of its edits.
   * @param {() => number} value
   * @param {(value: number, group: string) => void} set
   */
  function number(name, value, set) {
    const field = numberField(range, name, (typed) => set(typed, name));
    shows.push(() => field.show(value()));
    return field;
  }

  /**
   * @param {HTMLInputElement | HTMLTextAreaElement} input
   * @param {() => string} value
   * @param {(value: string, group: string) => void} set
   */
  function text(input, value, set) {
    const show = textField(input, (typed) => set(typed, input.ariaLabel ?? ""));
    shows.push(() => show(value()));
    return input;
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {() => unknown} onclick
   */
  const button = (name, label, onclick) =>
    make("button", { type: "button", ariaLabel: name, onclick }, label);

  /**
   * Points by how many cells are visible.
   * @param {string} owner
   * @param {() => number[]} points
   * @param {(points: number[], group?: string) => void} set
   */
  function table(owner, points, set) {
    const entries = points().map((_, visible, { length }) => {
      const { input } = number(
        `${owner}, ${visible} visible`,
        () => points()[visible] ?? 0,
        (value, group) => set(Object.assign([...points()], { [visible]: value }), group),
      );
      return make("label", {}, `${visible}${visible === length - 1 ? "+" : ""}`, input);
    });
    const fewer = button(
      `${owner}: shorter table`,
      "−",
      () => points()[1] !== undefined && set(points().slice(0, -1)),
    );
    const more = button(`${owner}: longer table`, "+", () => set([...points(), points().at(-1) ?? 0]));
    const caption = make("p", { className: "hint" }, "Points, by how many are visible:");
    return make("div", { className: "points-table" }, caption, ...entries, fewer, more);
  }

  /**
   * The points that the zone had when it last scored that way, or else the nearest to those that it has.
   * @param {string} key
   * @returns {Zone}
   */
  function scoredTheOtherWay(key) {
    const { points, covered = 0, clear = 0 } = zoneOf(key);
    const earlier = store.lastKnown(({ zones }) => !zones?.[key]?.points !== !points && zones?.[key]);
    if (earlier) return earlier;
    const size = store.form?.zoneMap?.flat().filter((token) => token === key).length ?? 1;
    if (points) return { covered: points[0], clear: points[size] ?? points.at(-1) };
    return { points: clear ? [covered, ...Array(size - 1).fill(0), clear] : [covered, 0] };
  }

  /** @param {string} key */
  function zoneRow(key) {
    const owner = `Zone ${key}`;
    /** @type {(changes: Zone, group?: string) => void} */
    const set = (changes, group) =>
      store.edit({ zones: { ...now().zones, [key]: { ...zoneOf(key), ...changes } } }, group);
    const name = text(
      make("input", { id: `zone-${key}`, ariaLabel: `${owner}: name`, placeholder: `Name of zone ${key}` }),
      () => zoneOf(key).name ?? "",
      (name, group) => set({ name }, group),
    );
    const way = make("select", { ariaLabel: `${owner}: how it scores` });
    const ways = /** @type {[string, string][]} */ ([
      ["ends", "Scores as a whole"],
      ["table", "Scores by visible cells"],
    ]);
    offer(way, ways, zoneOf(key).points ? "table" : "ends");
    way.addEventListener("change", () =>
      store.edit({ zones: { ...now().zones, [key]: { ...scoredTheOtherWay(key), name: zoneOf(key).name } } }),
    );
    /** @type {(end: "covered" | "clear", label: string) => HTMLElement} */
    const end = (end, label) => {
      const field = number(
        `${owner}: ${label.toLowerCase()}`,
        () => zoneOf(key)[end] ?? 0,
        (value, group) => set({ [end]: value }, group),
      );
      return make("div", {}, make("span", {}, label), field.stepper());
    };
    const points = zoneOf(key).points
      ? table(
          owner,
          () => zoneOf(key).points ?? [],
          (points, group) => set({ points }, group),
        )
      : make("div", { className: "scoring" }, end("covered", "All covered"), end("clear", "All visible"));
    return make("div", { className: "own-rule" }, make("header", {}, zoneImage(key), name), way, points);
  }

  /**
   * A symbol's name, and the picture that takes the place of its shape.
   * @param {string} key
   */
  function symbolLook(key) {
    const owner = `Symbol ${key}`;
    const look = () => now().symbolLooks[key] ?? {};
    /** @type {(changes: SymbolLook, group?: string) => void} */
    const set = (changes, group) =>
      store.edit({ symbolLooks: { ...now().symbolLooks, [key]: { ...look(), ...changes } } }, group);
    const name = text(
      make("input", { ariaLabel: `${owner}: name`, placeholder: `Name of symbol ${key}` }),
      () => look().name ?? "",
      (name, group) => set({ name }, group),
    );
    const file = make("input", { type: "file", accept: byId("look-logo", HTMLInputElement).accept });
    Object.assign(file, { id: `symbol-picture-${key}`, hidden: true });
    file.addEventListener("change", async () => {
      if (file.files?.[0]) await chooseArt(act, key, file.files[0]);
      file.value = "";
    });
    const choose = button(`${owner}: choose a picture`, "", () => file.click());
    const remove = button(`${owner}: remove the picture`, "Remove", () => {
      set({ picture: "" });
      choose.focus();
    });
    remove.className = "link";
    const shown = make("span");
    const drawPicture = whenChanged(() => shown.replaceChildren(markImage(key, preview.view.board)));
    shows.push(() => {
      drawPicture(preview.view.board?.symbolPictures[key]);
      choose.textContent = look().picture || "Choose a picture…";
      remove.hidden = !look().picture;
    });
    return [make("header", {}, shown, name), make("div", { className: "own-picture" }, choose, remove, file)];
  }

  /** @param {string} key */
  function symbolRow(key) {
    const owner = `Symbol ${key}`;
    /** @type {(points: number[] | undefined, group?: string) => void} */
    const set = (points, group) => store.edit({ symbols: { ...now().symbols, [key]: points } }, group);
    const own = now().symbols[key];
    const box = make("input", { type: "checkbox", checked: !!own, ariaLabel: `${owner} has its own points` });
    box.addEventListener("change", () =>
      set(box.checked ? (store.lastKnown(({ symbols }) => symbols?.[key]) ?? session.newTable) : undefined),
    );
    const choice = make("label", { className: "switch" }, make("span", {}, "Its own points"), box);
    const points = own ? [table(owner, () => now().symbols[key] ?? [], set)] : [];
    return make("div", { className: "own-rule" }, ...symbolLook(key), choice, ...points);
  }

  /** @param {number} index */
  function houseRow(index) {
    const owner = `House rule ${index + 1}`;
    /** @type {(key: "name" | "text", input: HTMLInputElement | HTMLTextAreaElement, hint: string) => Node} */
    const part = (key, input, hint) =>
      text(
        Object.assign(input, { ariaLabel: `${owner}: ${key}`, placeholder: hint }),
        () => now().houseRules[index]?.[key] ?? "",
        (value, group) => {
          const houseRules = [...now().houseRules];
          houseRules[index] = { name: "", text: "", ...houseRules[index], [key]: value };
          if (index === now().houseRules.length) withEmptyRule = "";
          store.edit({ houseRules }, group);
        },
      );
    const remove = button(`Remove house rule ${index + 1}`, "Remove", () => {
      if (index < now().houseRules.length)
        store.edit({ houseRules: now().houseRules.filter((_, n) => n !== index) });
      else withEmptyRule = "";
      draw();
      byId("add-house-rule").focus();
    });
    remove.className = "link";
    remove.dataset.once = "";
    // Remove comes last, so that Tab leads from the name to the sentence.
    const sentence = part("text", make("textarea", { rows: 3 }), "What scores, in a sentence");
    return make(
      "div",
      { className: "own-rule" },
      part("name", make("input"), "A word or two"),
      sentence,
      remove,
    );
  }

  onPress("add-house-rule", () => {
    if (preview.view.board?.isSheet) return offerTomlCopy();
    withEmptyRule = board();
    draw();
    byId("house-rules").querySelector(".own-rule:last-child")?.querySelector("input")?.focus();
  });

  function draw() {
    if (!store.form) return;
    const { symbols } = now();
    const count = now().houseRules.length + (withEmptyRule === board() ? 1 : 0);
    const wanted = JSON.stringify([
      paintedZones().map((key) => [key, zoneOf(key).points?.length]),
      usedSymbols().map((key) => [key, symbols[key]?.length]),
      count,
    ]);
    if (wanted !== layout) {
      const focus = document.activeElement?.closest(".own-rule") && document.activeElement.ariaLabel;
      layout = wanted;
      shows = [];
      byId("zone-rules").replaceChildren(...paintedZones().map(zoneRow));
      byId("symbol-rules").replaceChildren(...usedSymbols().map(symbolRow));
      byId("house-rules").replaceChildren(...Array.from({ length: count }, (_, index) => houseRow(index)));
      const again = focus && document.querySelector(`.own-rule [aria-label="${focus}"]`);
      if (again instanceof HTMLElement) again.focus();
    }
    for (const show of shows) show();
    allow("add-house-rule", now().houseRules.length < session.mostHouseRules);
  }
  preview.addEventListener("change", draw);
}
