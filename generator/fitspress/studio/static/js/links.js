/**
 * Opening `#spec=DATA&rules=NAME&view=VIEW` as a new document. Until Python has read it, the page shows no
 * other document, and the link outlasts a change of view and a reload.
 */

/** @import { Sources } from "./sources.js" */
import { connection } from "./api.js";
import { ofTab } from "./storage.js";

const PREFIX = "#spec=";
const WAITING = "link";

export const isOpening = () => document.body.classList.contains("opening");

/**
 * @param {Sources} sources
 * @param {() => void} showView  Is called when `isOpening` has changed.
 */
export function mountLinks(sources, showView) {
  let last = Promise.resolve();
  let count = 0;

  /** @param {string} link */
  function open(link) {
    ofTab.keep(WAITING, link);
    count += 1;
    document.body.classList.add("opening");
    showView();
    last = last.then(async () => {
      await sources.open({ link }, "The link cannot be opened");
      count -= 1;
      if (count) return;
      if (connection.online) ofTab.keep(WAITING, "");
      document.body.classList.remove("opening");
      showView();
    });
  }

  function follow() {
    if (!location.hash.startsWith(PREFIX)) return false;
    const link = location.hash.slice(PREFIX.length);
    history.replaceState(null, "", `#${/&view=(\w+)/.exec(link)?.[1] ?? "paint"}`);
    open(link);
    return true;
  }

  addEventListener("hashchange", follow);
  if (!follow() && ofTab.recall(WAITING)) open(ofTab.recall(WAITING));
}
