/**
 * The Print screen's two menus: what is printed, and under which rule set.
 *
 * Each choice is kept in the order with the document that it was made for. So it survives a reload, while
 * another document is printed as itself. Neither changes the document, or a round that is played on it.
 */

/** @import { Preview } from "./preview.js" */
/** @import { Store } from "./store.js" */
/** @import { Session } from "./types.js" */
import { capitalised, offer } from "./dom.js";
import { order } from "./order.js";

const BOARD = "";
const WHOLE_FILE = "*";
/** As the order's subject: its game, in place of the document. */
const GAME = "game";

export class Subject {
  #session;
  #store;
  #preview;
  #gameMenu;
  #rulesMenu;

  /**
   * @param {Session} session
   * @param {Store} store
   * @param {Preview} preview
   * @param {HTMLFormElement} form
   */
  constructor(session, store, preview, { elements }) {
    this.#session = session;
    this.#store = store;
    this.#preview = preview;
    this.#gameMenu = /** @type {HTMLSelectElement} */ (elements.namedItem("game"));
    this.#rulesMenu = /** @type {HTMLSelectElement} */ (elements.namedItem("rules"));
    this.#gameMenu.addEventListener("input", () => this.#chooseGame(this.#gameMenu.value));
    this.#rulesMenu.addEventListener("input", () => this.chooseRules(this.#rulesMenu.value));
    this.#takeAddress();
  }

  /** Fills both menus, and gives what they now say. */
  show() {
    const { games } = this.#session;
    const { board, inHand, isGame } = this.#preview.view;
    const { subject, subjectFor, game = BOARD, rules, rulesFor } = order.values;
    /** @type {[string, string][]} */
    const subjects = games.map((each) => [each.game, each.title]);
    subjects.unshift([BOARD, "This board"]);
    if (typeof inHand === "number") subjects.unshift([WHOLE_FILE, isGame ? "This game" : "This pack"]);
    const wanted = subjectFor !== this.#document ? WHOLE_FILE : subject === GAME ? game : subject;
    offer(this.#gameMenu, subjects, wanted ?? WHOLE_FILE);

    const ownSets = Object.keys(board?.ruleSets ?? { [this.#store.rules]: "" });
    const ruleSets = games.find((each) => each.game === this.#gameMenu.value)?.ruleSets ?? ownSets;
    offer(
      this.#rulesMenu,
      ruleSets.map((name) => [name, capitalised(name)]),
      (rulesFor === this.#documentAndRules && rules) || this.#store.rules,
    );
    return { game: this.#gameMenu.value, rules: this.#rulesMenu.value };
  }

  get #document() {
    return this.#store.id;
  }

  /** When the document gets another rule set, the print follows it again. */
  get #documentAndRules() {
    return `${this.#document} ${this.#store.rules}`;
  }

  /** @param {string} game */
  #chooseGame(game) {
    const choice = game === BOARD || game === WHOLE_FILE ? { subject: game } : { subject: GAME, game };
    order.choose({ ...choice, subjectFor: this.#document });
  }

  /** @param {string} rules */
  chooseRules(rules) {
    order.choose({ rules, rulesFor: this.#documentAndRules });
  }

  /** The front page's "More options" names all that it would have printed, its defaults too. */
  #takeAddress() {
    const { game, rules = "standard", ...others } = Object.fromEntries(new URLSearchParams(location.search));
    if (!game) return;
    order.choose(others);
    this.#chooseGame(game);
    this.chooseRules(rules);
    history.replaceState(null, "", location.pathname + location.hash);
  }
}
