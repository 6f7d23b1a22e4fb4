/**
 * A picture that is part of the page, so that a new version changes only the shapes that differ. Decoding it
 * afresh as an image took longer than all of Python's work on an edit. Only one can be on a page, since its
 * shapes refer to each other by their ids.
 */

const SPARE = 100; // definitions that are kept unused, since Undo and the next cells often need them again
/** @type {Map<string, Element>} The definitions that are in the page, by their lines. */
const defined = new Map();
/** Holds them. The browser would lay out all that lies directly in `defs`, and then each use of it again. */
const unseen = document.createElementNS("http://www.w3.org/2000/svg", "g");
unseen.setAttribute("display", "none");

/**
 * @param {HTMLElement} holder
 * @param {string} svg  From an `SvgSeries`, with a definition on each line. A user's text is only outlines.
 */
export function showInline(holder, svg) {
  const [, start, ...lines] = svg.split("\n");
  const end = lines.pop();
  const missing = new Set(lines);
  const ids = new Set(lines.map((line) => / id="(\w+)"/.exec(line)?.[1]));
  const isCrowded = defined.size > lines.length + SPARE;
  for (const [line, element] of defined) {
    if (missing.delete(line) || !(isCrowded || ids.has(element.id))) continue;
    element.remove();
    defined.delete(line);
  }
  const added = [...missing];
  const text = start + added.join("") + end;
  const fresh = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  fresh.setAttribute("aria-hidden", "true"); // its holder says what it is
  for (const [index, element] of [...(fresh.firstElementChild?.children ?? [])].entries()) {
    defined.set(added[index] ?? "", element);
  }
  const defs = (holder.firstElementChild ?? fresh).firstElementChild;
  for (const element of [...defined.values(), unseen]) {
    // A clip that is not displayed would not clip.
    const home = element === unseen || element.localName === "clipPath" ? defs : unseen;
    if (element.parentNode !== home) home?.append(element);
  }
  if (holder.firstElementChild) update(holder.firstElementChild, fresh);
  else holder.append(fresh);
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function update(old, fresh) {
  if (old.localName === "defs" || old.isEqualNode(fresh)) return;
  if (old.localName !== fresh.localName) return old.replaceWith(fresh);
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { namespaceURI, name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttributeNS(namespaceURI, name, value);
  }
  const olds = [...old.children];
  const freshes = [...fresh.children];
  for (const [index, child] of freshes.entries()) {
    const before = olds[index];
    if (before) update(before, child);
    else old.append(child);
  }
  for (const child of olds.slice(freshes.length)) child.remove();
}
