/**
 * One gesture does one thing. The second half of a double click or tap is dropped if the first half
 * pressed a control marked `data-once`, or if it would land on something that the first half uncovered or opened.
 */

const SOON = { mouse: 500, touch: 350 }; // ms
const NEAR = 24; // pixels
const CONTROL = "[data-once], button, a";
const FOLLOWERS = ["pointerup", "mousedown", "mouseup", "click", "dblclick"];

export function guardGestures() {
  /** @type {{control: Element, x: number, y: number, time: number} | null} */
  let first = null;
  let dropping = false;

  /** @param {Event} event */
  function drop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {PointerEvent} event */
  function isSecondHalf({ target, clientX, clientY, timeStamp, pointerType }) {
    if (!first || !(target instanceof Element)) return false;
    const soon = timeStamp - first.time < (pointerType === "mouse" ? SOON.mouse : SOON.touch);
    if (!soon || Math.hypot(clientX - first.x, clientY - first.y) > NEAR) return false;
    // A mouse counts its own clicks, by the user's settings, so its repeats are left to the click.
    if (first.control.contains(target)) return pointerType !== "mouse" && !!target.closest("[data-once]");
    return !first.control.checkVisibility?.() || target.closest("dialog") !== first.control.closest("dialog");
  }

  addEventListener(
    "pointerdown",
    (event) => {
      dropping = isSecondHalf(event);
      const control = event.target instanceof Element && event.target.closest(CONTROL);
      const { clientX: x, clientY: y, timeStamp: time } = event;
      first = control && !dropping ? { control, x, y, time } : null;
      if (dropping) drop(event);
    },
    true,
  );
  // A key between two taps makes them two gestures.
  addEventListener("keydown", () => (first = null), true);
  for (const type of FOLLOWERS) {
    addEventListener(
      type,
      (event) => {
        const clicks = /** @type {UIEvent} */ (event).detail;
        const isKey = type === "click" && !clicks;
        const once = event.target instanceof Element && event.target.closest("[data-once]");
        if (!isKey && (dropping || (type === "click" && once && clicks % 2 === 0))) drop(event);
      },
      true,
    );
  }
}
