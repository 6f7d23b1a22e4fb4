/** Pictures and fonts, by their digests. They are too large for the store, so IndexedDB keeps them. */

import { base64Of } from "./dom.js";
import { earlierRecords } from "./earlier-releases.js";
import { everyStep } from "./history.js";

const LOCK = "fitspress-art";

/** @type {Map<string, Blob>} Serves for this visit if the browser will keep nothing. */
const inMemory = new Map();

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest<T>} use
 */
async function withFiles(mode, use) {
  const opening = indexedDB.open("fitspress-art", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await finished(opening);
  const transaction = database.transaction("files", mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [result] = await Promise.all([finished(use(transaction.objectStore("files"))), committed]);
  database.close();
  return result;
}

/**
 * @param {Blob} file
 * @returns {Promise<{digest: string, kept: boolean}>} `kept` is whether it will outlast a reload.
 */
export async function keepArt(file) {
  const content = await file.arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const digest = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
  inMemory.set(digest, new Blob([content]));
  const kept = await withFiles("readwrite", (files) => files.put(content, digest)).then(
    () => true,
    () => false,
  );
  return { digest, kept };
}

/**
 * Every file that a message names and this browser has, in base64.
 * @param {{draft?: {files?: Record<string, string>}, digest?: string, from?: {draft?: {files?: object}}}} message
 */
export async function artFor({ draft, digest, from }) {
  /** @type {Record<string, string>} */
  const art = {};
  const named = [draft, from?.draft].flatMap((each) => Object.values(each?.files ?? {}));
  for (const each of [...named, ...(digest ? [digest] : [])]) {
    /** @type {ArrayBuffer | undefined} */
    const content =
      (await inMemory.get(each)?.arrayBuffer()) ??
      (await withFiles("readonly", (files) => files.get(each)).catch(() => undefined));
    if (content) art[each] = base64Of(new Uint8Array(content));
  }
  return art;
}

/**
 * Runs `work`, which keeps files and then refers to them. Meanwhile no tab takes them for unused.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function whileKeepingArt(work) {
  /** @type {Promise<T> | undefined} */
  let begun;
  const begin = () => {
    begun ??= work();
    return begun;
  };
  await navigator.locks?.request(LOCK, { mode: "shared" }, begin).catch(() => {});
  return begin(); // also where the browser gives no locks
}

/** Deletes each file that no step of any document names. */
export async function deleteUnusedArt() {
  /** @param {unknown} lock */
  async function sweep(lock) {
    const digests = lock ? await withFiles("readonly", (files) => files.getAllKeys()) : [];
    // A page of the last release may still be open, and its record names files too.
    const texts = digests.length ? [...everyStep(), ...earlierRecords()] : [];
    for (const digest of digests) {
      if (texts.some((text) => text.includes(`${digest}`))) continue;
      await withFiles("readwrite", (files) => files.delete(digest));
    }
  }
  await navigator.locks?.request(LOCK, { ifAvailable: true }, sweep).catch(() => {});
}
