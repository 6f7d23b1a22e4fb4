/**
 * A picture that is part of the page, so that a new version changes only the shapes that differ. Decoding it
 * afresh as an image took longer than all of Python's work on an edit. Only one can be on a page, since its
 * shapes refer to each other by their ids.
 */

/**
 * @param {HTMLElement} holder
 * @param {string} svg  Drawn by Python from a scene. A user's text is in it only as outlines.
 */
export function showInline(holder, svg) {
  const fresh = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  fresh.setAttribute("aria-hidden", "true"); // its holder says what it is
  if (holder.firstElementChild) update(holder.firstElementChild, fresh);
  else holder.append(fresh);
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function update(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.localName !== fresh.localName) return old.replaceWith(fresh);
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { namespaceURI, name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttributeNS(namespaceURI, name, value);
  }
  const [olds, freshes] = [[...old.children], [...fresh.children]];
  const unused = new Set(olds);
  const byId = new Map(olds.map((child) => [child.id, child]));
  for (const [index, child] of freshes.entries()) {
    // Definitions have ids, and their order does not matter.
    const before = child.id ? byId.get(child.id) : olds[index];
    if (before) update(before, child);
    else old.append(child);
    if (before) unused.delete(before);
  }
  for (const child of unused) child.remove();
}
