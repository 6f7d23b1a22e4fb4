/** Asking which of several boards is meant. */

/** @import { Problem } from "./types.js" */
import { answerTo, byId, make } from "./dom.js";
import { thumbnail } from "./thumbnail.js";

/**
 * @param {string} title
 * @param {string} explanation
 * @param {{picture: Node, name: string, note?: string}[]} boards
 * @returns {Promise<number | null>} The index of the one that the user picks, if they pick any.
 */
export async function pickBoard(title, explanation, boards) {
  const dialog = byId("choice", HTMLDialogElement);
  if (dialog.open) return null;
  byId("choice-title").textContent = title;
  byId("choice-hint").textContent = explanation;
  const buttons = boards.map(({ picture, name, note = "" }, index) => {
    const onclick = () => dialog.close(`${index}`);
    return make("button", { type: "button", onclick }, picture, make("b", {}, name), make("small", {}, note));
  });
  byId("choice-boards").replaceChildren(...buttons);
  const answer = await answerTo(dialog);
  return answer ? Number(answer) : null;
}

/** @param {Problem[]} problems */
export const doubtIn = (problems) => problems.find(({ readings }) => readings?.length);

/** @param {Problem} doubt  About a sheet that could be several boards. */
export function pickReading({ message, readings = [] }) {
  const boards = readings.map((each) => ({
    picture: thumbnail({ form: each }),
    name: each.title,
    note: each.where,
  }));
  return pickBoard("Which board is this sheet?", message, boards);
}
