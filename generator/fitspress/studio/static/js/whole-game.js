/** Playing a game's or a pack's rounds in order, with a running total beside that of the good player. */

/** @import { Preview } from "./preview.js" */
/** @import { Store } from "./store.js" */
/** @import { Act, Position } from "./types.js" */
import { follow, Latest, problemsOf } from "./api.js";
import { byId, figure, make, onPress } from "./dom.js";
import { markOf } from "./shelf.js";

/**
 * @typedef {{own: number, good?: number} | null} Result  Of one round; null until it has been played to its end.
 */

/**
 * Deals every round anew, and shows the first.
 * @param {Store} store
 * @param {Act} act
 */
export async function startGame(store, act) {
  store.dealAll();
  if (store.revision.inHand) await act("choose", { board: 0 });
  location.hash = "play";
}

export class Scorecard {
  #store;
  #preview;
  #latest = new Latest();
  /** @type {string[]} For each round, all that its result depends on. */
  #asked = [];
  /** @type {Result[]} */
  #results = [];
  #isOver = false;
  /** @type {number | undefined} The round that the button leads to. With none, it deals every round anew. */
  #next;

  /**
   * @param {Store} store
   * @param {Preview} preview
   * @param {Act} act
   */
  constructor(store, preview, act) {
    this.#store = store;
    this.#preview = preview;
    onPress("new-whole-game", () => startGame(store, act));
    onPress("onward-button", () =>
      this.#next === undefined ? startGame(store, act) : act("choose", { board: this.#next }),
    );
  }

  /** @param {Position | null} position  Of the board in hand. */
  show(position) {
    const { id, draft, rules, rounds, revision } = this.#store;
    const isWhole = !!position && typeof this.#preview.view.inHand === "number";
    byId("scorecard").hidden = byId("standing").hidden = !isWhole;
    this.#isOver = isWhole && !position.turn && !position.choices.length;
    byId("onward").hidden = !this.#isOver;
    if (!isWhole) return;
    // A round that is still being played has no result, so its moves are no reason to ask again.
    const played = rounds.map((round, index) =>
      round.moves.length && (this.#isOver || index !== revision.inHand) ? round : null,
    );
    const questions = played.map((round) => JSON.stringify([id, markOf(draft), rules, round]));
    if (questions.join() !== this.#asked.join()) {
      const isSame = (/** @type {number} */ index) => questions[index] === this.#asked[index];
      this.#results = played.map((_, index) => (isSame(index) && this.#results[index]) || null);
      this.#asked = questions;
      this.#latest.stop();
      if (played.some(Boolean)) this.#ask(played);
    }
    if (this.#isOver) this.#results[revision.inHand ?? 0] ??= { own: position.score.total };
    this.#draw();
  }

  /** @param {unknown[]} rounds */
  async #ask(rounds) {
    /** @param {{results?: Result[]}} news */
    const hear = ({ results }) => {
      this.#results =
        results?.map((each, index) => each && { ...this.#results[index], ...each }) ?? this.#results;
      this.#draw();
    };
    try {
      hear(await follow("scorecard", { ...this.#store.message, rounds }, this.#latest.start(), hear));
    } catch (error) {
      if (problemsOf(error).length) this.#asked = []; // to ask again; the round itself says what is wrong
    }
  }

  #draw() {
    const results = this.#results;
    const inHand = this.#store.revision.inHand ?? 0;
    const done = results.filter((result) => result !== null);
    const own = done.reduce((sum, result) => sum + result.own, 0);
    const good = done.reduce((sum, result) => sum + (result.good ?? Number.NaN), 0);
    const shown = (/** @type {number | undefined} */ score) =>
      Number.isInteger(score) ? figure(score ?? 0) : "…";
    /** @type {(name: string, ...scores: string[]) => HTMLElement} */
    const row = (name, ...scores) =>
      make("tr", {}, make("th", { scope: "row" }, name), ...scores.map((score) => make("td", {}, score)));
    const rows = results.map((result, index) => {
      const name = `${index + 1}. ${this.#preview.view.boards?.[index]?.name || "Round"}`;
      const line = result ? row(name, shown(result.own), shown(result.good)) : row(name, "", "");
      return Object.assign(line, { ariaCurrent: `${index === inHand}` });
    });
    byId("scorecard-rounds").replaceChildren(...rows);
    byId("scorecard-total").replaceChildren(row("Total", shown(own), shown(good)));
    const total = done.length ? make("span", {}, `Total ${figure(own)}`) : "";
    byId("standing").replaceChildren(
      make("span", {}, `Round ${inHand + 1} of ${results.length}`),
      " ",
      total,
    );

    const open = results.flatMap((result, index) => (result ? [] : [index]));
    this.#next = open.find((index) => index > inHand) ?? open[0];
    byId("onward-button").textContent =
      this.#next === undefined ? "Play again" : `Play round ${this.#next + 1}`;
    const outcome = own > good ? "You win!" : own < good ? "The good player wins." : "A draw.";
    const lead = open.length
      ? `The good player got ${shown(results[inHand]?.good)}.`
      : Number.isNaN(good)
        ? "Game over."
        : outcome;
    byId("onward-text").replaceChildren(
      make("b", {}, lead),
      make(
        "span",
        {},
        `${open.length ? "So far" : "In all"}: you ${shown(own)}, good player ${shown(good)}.`,
      ),
    );
  }
}
