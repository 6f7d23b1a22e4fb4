/** Runs Python off the page's thread. `engine.js` starts it, and gives it one request at a time. */

/** @import { FromWorker, Request, Start } from "./engine.js" */

/** @typedef {{runtime: string, sizes: Record<string, number>}} Release */

const APP = new URL("../../", import.meta.url);
const HOME = "/home/pyodide/packages";
const BETWEEN_LOOKS = 25; // ms, at whether the work has been cancelled
const fetchAsItComes = fetch;

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/**
 * Fetches every file at once, and reports how much has come.
 * @param {Release} release
 * @param {string[]} names
 */
function download({ runtime, sizes }, names) {
  const total = names.reduce((sum, name) => sum + (sizes[name] ?? 0), 0);
  let arrived = 0;
  let percent = 0;
  const counter = () =>
    new TransformStream({
      transform(chunk, out) {
        arrived += chunk.length;
        const now = Math.floor((100 * arrived) / total);
        if (now > percent) tell({ loaded: now });
        percent = now;
        out.enqueue(chunk);
      },
    });
  /** @param {string} name */
  const one = async (name) => {
    const response = await fetchAsItComes(new URL(name === "fitspress.pack" ? name : runtime + name, APP));
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const body = response.body.pipeThrough(counter());
    if (name.endsWith(".pack")) return new Response(body.pipeThrough(new DecompressionStream("gzip")));
    // Not every file server knows this type, and browsers insist on it.
    return new Response(body, { headers: { "Content-Type": "application/wasm" } });
  };
  return new Map(names.map((name) => [name, one(name)]));
}

/**
 * A pack is a line of JSON with each file's size, and then their bytes.
 * @param {any} files  Python's file system.
 * @param {Uint8Array} pack
 */
function unpack(files, pack) {
  let at = pack.indexOf(10) + 1;
  for (const [name, size] of Object.entries(JSON.parse(new TextDecoder().decode(pack.subarray(0, at))))) {
    const path = `${HOME}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, pack.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/** @param {Start} start */
async function load({ withSolver, locale }) {
  /** @type {Release} */
  const release = await (await fetchAsItComes(new URL("engine.json", APP))).json();
  const packs = ["libraries.pack", "fitspress.pack", ...(withSolver ? ["numpy.pack"] : [])];
  const responses = download(release, ["pyodide.asm.wasm", "python.pack", ...packs]);
  // Pyodide fetches for itself, and waits for ever if that fails: so it is given what has begun to arrive.
  globalThis.fetch = async (address) =>
    (await responses.get(String(address).split("/").pop() ?? "")) ?? fetchAsItComes(address);
  const runtime = new URL(release.runtime, APP).href;
  const [{ loadPyodide }, { default: createPyodideModule }, contents] = await Promise.all([
    import(`${runtime}pyodide.js`),
    import(`${runtime}pyodide.asm.js`),
    Promise.all(packs.map(async (name) => (await responses.get(name))?.arrayBuffer())),
    ...[...responses]
      .filter(([name]) => !packs.includes(name))
      .map(async ([, response]) => (await response).clone().arrayBuffer()),
  ]);
  const python = await loadPyodide({
    indexURL: runtime,
    stdLibURL: `${runtime}python.pack`,
    createPyodideModule,
    env: { LC_PAPER: locale, PYTHONPATH: HOME, HOME: "/home/pyodide/empty" },
  });
  for (const content of contents) unpack(python.FS, new Uint8Array(content ?? []));
  python.runPython(`import sys; sys.path.insert(0, "${HOME}"); sys.path_importer_cache.clear()`);
  return python.pyimport("worker").answer;
}

/**
 * While Python runs, no message can arrive, and a plain host allows no shared memory.
 * But the page can revoke the address of a blob, and a worker can read one without waiting for its turn.
 * @param {string} address
 */
function exists(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** @param {string} ticket  The work is wanted for as long as this address exists. */
function watcher(ticket) {
  let cancelled = false;
  let nextLook = performance.now() + BETWEEN_LOOKS;
  return () => {
    if (!cancelled && performance.now() >= nextLook) {
      cancelled = !exists(ticket);
      nextLook = performance.now() + BETWEEN_LOOKS;
    }
    return cancelled;
  };
}

/** @param {import("./painter.js").PictureRequest[]} pictures */
function paintedByThePage(pictures) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ pictures }, { transfer: [port2] });
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

addEventListener(
  "message",
  async ({ data: start }) => {
    const answer = await load(start).catch((error) => tell({ failed: String(error) }));
    if (!answer) return;
    const canCancel = exists(URL.createObjectURL(new Blob(["yes"])));
    addEventListener("message", async (/** @type {MessageEvent<Request>} */ { data }) => {
      const sendLine = (/** @type {string} */ line) => tell({ line });
      const isCancelled = canCancel ? watcher(data.ticket) : () => false;
      try {
        for (let painted; ; ) {
          const result = answer(data.address, data.body, sendLine, isCancelled, painted);
          const [status, type, content] = result.toJs({ dict_converter: Object.fromEntries });
          result.destroy();
          if (status) return tell({ reply: { status, type, content } });
          painted = await paintedByThePage(content);
        }
      } catch (error) {
        reportError(error); // the page hears of this, but not of a rejected promise
      }
    });
    tell({ ready: true });
  },
  { once: true },
);
