/** Sending a document in a link. It is in the address's fragment, which no host is sent. */

/** @import { Store } from "./store.js" */
/** @import { Problem } from "./types.js" */
import { call } from "./api.js";
import { byId, make } from "./dom.js";
import { attempt, problemList } from "./problems.js";

const PREFIX = "#spec=";
const SHARE_ICON = "M12 15V4M8 8l4-4 4 4M6 12v8h12v-8";

/** @param {Store} store */
export function mountSharing(store) {
  const button = make("button", { type: "button", id: "share", className: "icon", title: "Share by link" });
  button.innerHTML = `<svg aria-hidden="true" viewBox="0 0 24 24"><path d="${SHARE_ICON}"/></svg>`;
  button.addEventListener("click", () => attempt("This cannot be shared yet", () => share(store)));
  byId("save").before(button);
}

/**
 * @param {string} id
 * @param {string} title
 * @param {Node[]} content
 * @param {HTMLButtonElement[]} buttons
 */
function showDialog(id, title, content, buttons) {
  document.getElementById(id)?.remove();
  const heading = make("header", {}, make("h2", {}, title));
  const dialog = make(
    "dialog",
    { id, ariaLabel: title },
    heading,
    ...content,
    make("footer", {}, ...buttons),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} text
 * @param {() => unknown} onclick
 */
const button = (text, onclick, className = "") =>
  make("button", { type: "button", className, onclick }, text);

/** @param {Store} store */
async function share(store) {
  /** @type {{link: string, name: string, warnings: Problem[]}} */
  const { link, name, warnings } = await call("share", store.message);
  const url = new URL(`index.html${PREFIX}${link}`, location.href).href;
  const field = make("input", { readOnly: true, value: url, ariaLabel: "Link" });
  field.addEventListener("focus", () => field.setSelectionRange(0, url.length, "backward"));
  const copy = button("Copy the link", copyLink, "primary");
  async function copyLink() {
    field.select();
    try {
      await navigator.clipboard.writeText(url);
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "Selected: copy it yourself";
    }
  }
  const send = button("Send…", () => navigator.share({ title: name, url }).catch(() => {}));
  const about = "The link itself holds your work as it is now, without its comments. Nothing is uploaded.";
  const content = [
    make("p", {}, about),
    field,
    make("div", { className: "problems" }, ...problemList(warnings)),
  ];
  const buttons = [button("Close", () => dialog.close()), ...("share" in navigator ? [send] : []), copy];
  const dialog = showDialog("sharing", `Share “${name}”`, content, buttons);
  copy.focus();
}
