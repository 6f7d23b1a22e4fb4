/** What the studio's page has only on the site: a way home, news of the engine, and links. */

/** @import { Store } from "./store.js" */
import { byId, make, toast } from "./dom.js";
import { quick, slow, start } from "./engine.js";
import { isOpening } from "./links.js";
import { keepOffline } from "./offline.js";
import { mountSharing } from "./sharing.js";

/** @param {Store} store */
export function mountSite(store) {
  const brand = document.querySelector(".brand");
  brand?.replaceChildren(make("a", { href: "./", ariaLabel: "fitspress: front page" }, ...brand.childNodes));
  showLoading();
  mountSharing(store);
  start(quick);
  start(slow);
  slow.addEventListener("change", () => slow.state === "ready" && storeSite());
}

async function storeSite() {
  if ((await keepOffline()) !== "failed") return;
  toast("This site could not be stored, so it still needs a network. Your own work is not affected.");
}

function showLoading() {
  const words = make("p");
  const bar = make("progress", { max: 100, ariaLabel: "Loading the engine" });
  const again = make("button", { type: "button" }, "Try again");
  const notice = make("div", { id: "engine", className: "engine", role: "status" }, words, bar, again);
  byId("toast").before(notice);
  again.addEventListener("click", () => {
    for (const lane of [quick, slow]) if (lane.state === "failed") lane.start();
  });

  function draw() {
    const failed = [quick, slow].some(({ state }) => state === "failed");
    const waiting = isOpening() ? "Opening the board…" : "You can paint meanwhile.";
    const text = failed ? "The engine did not load. Check your network." : `Loading the engine. ${waiting}`;
    if (words.textContent !== text) words.textContent = text;
    bar.value = quick.percent;
    if (quick.percent >= 100) bar.removeAttribute("value");
    bar.hidden = failed;
    again.hidden = !failed;
    notice.hidden = !failed && quick.state === "ready";
  }
  for (const lane of [quick, slow]) lane.addEventListener("change", draw);
  draw();
}
