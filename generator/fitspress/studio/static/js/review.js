/** After a round: the best that could have been done with the same deal, move by move. */

/** @import { BestRound, Position } from "./types.js" */
import { follow, Latest, problemsOf } from "./api.js";
import { allow, byId, clamp, figure, onPress } from "./dom.js";
import { drawPieces, drawScore } from "./table.js";

export class Review {
  #latest = new Latest();
  /** @type {{position: Position, best: BestRound} | null} */
  #round = null;
  #slider = byId("step", HTMLInputElement);
  #drawOwn;
  watching = false;

  /** @param {() => void} drawOwn  Draws the player's own round again. */
  constructor(drawOwn) {
    this.#drawOwn = drawOwn;
    onPress("watch", () => this.#watch(!this.watching));
    onPress("step-back", () => this.step(-1));
    onPress("step-on", () => this.step(1));
    this.#slider.addEventListener("input", () => this.#draw(false));
  }

  close() {
    this.#latest.stop();
    this.#round = null;
    this.watching = false;
    byId("verdict").hidden = byId("stepper").hidden = true;
    byId("total-name").textContent = "Score";
  }

  /**
   * @param {object} message
   * @param {Position} position  The finished round.
   */
  async open(message, position) {
    const verdict = byId("verdict-text");
    byId("verdict").hidden = false;
    byId("watch").hidden = true;
    verdict.textContent = "Looking for the best with this deal…";
    try {
      /** @type {BestRound} */
      const best = await follow("best-round", message, this.#latest.start());
      this.#round = { position, best };
      verdict.textContent = verdictOn(position.score.total, best);
      this.#slider.max = `${best.steps.length}`;
      byId("watch").hidden = false;
      this.#watch(false);
    } catch (error) {
      const [problem] = problemsOf(error);
      if (problem) verdict.textContent = problem.message;
    }
  }

  /** @param {number} by */
  step(by) {
    const wanted = clamp(this.#slider.valueAsNumber + by, 1, Number(this.#slider.max));
    if (wanted === this.#slider.valueAsNumber) return;
    this.#slider.valueAsNumber = wanted;
    this.#draw(by > 0);
  }

  /** @param {boolean} watching */
  #watch(watching) {
    this.watching = watching;
    byId("stepper").hidden = !watching;
    byId("watch").textContent = watching ? "Back to my round" : "See the best";
    byId("total-name").textContent = watching ? "Best round" : "Final score";
    this.#slider.value = "1";
    if (watching) this.#draw(true);
    else this.#drawOwn();
  }

  /** @param {boolean} falling */
  #draw(falling) {
    const count = this.#slider.valueAsNumber;
    const steps = this.#round?.best.steps ?? [];
    const step = steps[count - 1];
    if (!this.#round || !step) return;
    const placed = steps.slice(0, count).map((each) => each.placed);
    drawPieces(placed, step.score, { falling, numbered: true });
    const changes = drawScore(this.#round.position.legend, step.score, (steps[count - 2] ?? step).score);
    const deed = `${step.placed ? "drop" : "pass"} ${step.piece}`;
    byId("step-name").textContent = `Move ${count} of ${steps.length}: ${deed}`;
    byId("commentary").textContent = `Move ${count}: ${deed}. ${step.placed && count > 1 ? changes : ""}`;
    allow("step-back", count > 1);
    allow("step-on", count < steps.length);
  }
}

/**
 * @param {number} total
 * @param {BestRound} best
 */
function verdictOn(total, { score, proven, bound }) {
  if (!proven) return `The best found for this deal is ${figure(score)}. None can beat ${figure(bound)}.`;
  if (total === score) return "Perfect! Nothing beats that with this deal.";
  return `The best possible with this deal was ${figure(score)}.`;
}
