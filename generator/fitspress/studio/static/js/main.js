/** Puts the studio together, and shows the view that the address names. */

/** @import { Opened, Session } from "./types.js" */
import { actor } from "./actions.js";
import { Analysis } from "./analysis.js";
import { call } from "./api.js";
import { deleteUnusedArt } from "./art.js";
import { mountDetails } from "./details.js";
import { byId, toast } from "./dom.js";
import { takeEarlierWork } from "./earlier-releases.js";
import { mountFigures } from "./figures.js";
import { mountGallery } from "./gallery.js";
import { mountGame } from "./game.js";
import { guardGestures } from "./gestures.js";
import { mountHost } from "./host.js";
import { isOpening, mountLinks } from "./links.js";
import { mountMyWork } from "./my-work.js";
import { mountOwnRules } from "./own-rules.js";
import { mountPack } from "./pack.js";
import { mountPaint } from "./paint.js";
import { mountPlay } from "./play.js";
import { Preview } from "./preview.js";
import { mountPrint } from "./print.js";
import { attempt, nameKeys } from "./problems.js";
import { mountResults } from "./results.js";
import { mountSaving } from "./saving.js";
import { mountSheet } from "./sheet.js";
import { mountSource } from "./source.js";
import { Sources, withItsArt } from "./sources.js";
import { Store } from "./store.js";
import { mountSurprise } from "./surprise.js";
import { mountUndoing } from "./undoing.js";

/**
 * @param {Record<string, {show: (shown: boolean) => void, focus: string}>} views
 * @returns {() => void} Shows the view that the address names, or none while a link is being opened.
 */
function router(views) {
  const wanted = () => (Object.hasOwn(views, location.hash.slice(1)) ? location.hash.slice(1) : "paint");
  const showView = () => {
    document.body.dataset.view = wanted();
    for (const [name, { show }] of Object.entries(views)) {
      const isShown = name === wanted() && !isOpening();
      byId(`view-${name}`).hidden = !isShown;
      document.querySelector(`nav a[href="#${name}"]`)?.setAttribute("aria-current", `${name === wanted()}`);
      show(isShown);
    }
  };
  addEventListener("hashchange", () => {
    showView();
    byId(views[wanted()]?.focus ?? "easel").focus({ preventScroll: true });
    toast("");
  });
  return showView;
}

async function begin() {
  /** @type {[Session, Opened]} */
  const [session, opened] = await Promise.all([call("session"), call("opening")]);
  takeEarlierWork(session, opened);
  const store = await withItsArt(opened, () => new Store(session, opened));
  const preview = new Preview(store);
  const analysis = new Analysis(store, preview);
  const act = actor(store);
  const sources = new Sources(store, act);
  mountPaint(session, store, preview, analysis);
  mountDetails(session, store, preview);
  mountOwnRules(session, store, preview, act);
  nameKeys(session);
  mountFigures(preview, analysis, mountSheet(store, preview, sources, act));
  mountGallery(session, store, preview, sources, mountSurprise(store, sources));
  mountMyWork(session, store);
  mountPack(store, preview, sources, act);
  mountSource(store, preview);
  mountSaving(session, store, preview, opened);
  const wantFigures = () => analysis.want(!byId("view-paint").hidden || !byId("view-game").hidden);
  const showView = router({
    game: { show: mountGame(session, store, preview, analysis, sources, act), focus: "view-game" },
    paint: { show: wantFigures, focus: "easel" },
    play: { show: mountPlay(store, preview, act), focus: "tray" },
    print: { show: mountPrint(session, store, preview, mountResults(store, preview)), focus: "order" },
  });
  mountLinks(sources, showView);
  preview.refresh(); // not awaited: the board can be painted before Python has answered
  showView();
  mountUndoing(store, preview);
  await mountHost(session, store, preview);
  await deleteUnusedArt();
}

for (const button of document.querySelectorAll("[data-closes]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}
guardGestures();
attempt("The studio cannot start", begin);
