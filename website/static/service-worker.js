/**
 * Keeps one release of the site whole. The build writes its name and its files into `RELEASE`.
 *
 * A release is used only once every file of it has arrived with the right hash. The pages are in this script
 * itself, since hosts rewrite HTML as they serve it. They name their release's own folders, so a tab that is
 * open keeps running the old release, and a reload gets the new one.
 */

/**
 * By its address, each file's hash and each page's text.
 * @type {{name: string, files: Record<string, string>, pages: Record<string, string>}}
 */
const RELEASE = { name: "", files: {}, pages: {} };

const worker = /** @type {any} */ (globalThis);
const SCOPE = new URL("./", location.href).href;
// Other sites on the same host have caches too.
const PREFIX = `fitspress ${SCOPE} `;
const CURRENT = PREFIX + RELEASE.name;
const AT_ONCE = 6;

/** A file in a folder never changes, since the folder's name is a hash of what it holds. */
const isLasting = (/** @type {string} */ name) => name.includes("/");

async function install() {
  const cache = await caches.open(CURRENT);
  const waiting = Object.entries(RELEASE.files);
  const keepSome = async () => {
    try {
      for (let file = waiting.pop(); file; file = waiting.pop()) await keep(cache, ...file);
    } finally {
      waiting.length = 0; // after a failure, the others stop too
    }
  };
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, keepSome));
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (!failure) return worker.skipWaiting();
  await caches.delete(CURRENT);
  throw failure.reason;
}

/**
 * @param {Cache} cache
 * @param {string} name
 * @param {string} integrity
 */
async function keep(cache, name, integrity) {
  const address = SCOPE + name;
  const response = (isLasting(name) && (await caches.match(address))) || (await fetched(address, integrity));
  // A copy, without the marks of any redirect that led to it.
  await cache.put(address, new Response(await response.blob(), { headers: typeOf(response) }));
}

/**
 * @param {string} address
 * @param {string} integrity
 */
const fetched = (address, integrity) =>
  fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }));

const typeOf = (/** @type {Response} */ { headers }) => ({
  "Content-Type": headers.get("Content-Type") ?? "",
});

/** Older releases go when no tab can be running one: that is, as the only tab loads a page of this one. */
async function tidy() {
  if ((await worker.clients.matchAll({ includeUncontrolled: true })).length > 1) return;
  const names = await caches.keys(); // oldest first, and one that is being installed comes later
  const older = names.slice(0, Math.max(names.indexOf(CURRENT), 0));
  await Promise.all(older.filter((name) => name.startsWith(PREFIX)).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const name = request.url.slice(SCOPE.length).replace(/[?#].*/, "") || "index.html";
  // Some hosts drop ".html" from addresses.
  const page = RELEASE.pages[name.endsWith(".html") ? name : `${name}.html`];
  if (page) return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  const kept = await caches.match(SCOPE + name, isLasting(name) ? {} : { cacheName: CURRENT });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  event.respondWith(respond(request));
  if (request.mode === "navigate") event.waitUntil(tidy());
});
