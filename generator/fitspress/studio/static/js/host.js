/** Where Python runs: here, in the local server. The static site has its own module of this name. */

/**
 * @param {string} address
 * @param {RequestInit} init
 */
export const request = (address, init) => fetch(address, init);

/**
 * An address at which the browser finds a page's picture, until `signal` aborts.
 * @type {(address: string, signal: AbortSignal) => Promise<string>}
 */
export const reachable = async (address) => address;

/**
 * @param {string} address
 * @param {AbortSignal} signal
 */
export async function printedFile(address, signal) {
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`${address} has expired`);
  return response.blob();
}

/**
 * Adds what only the site has to the page.
 * @type {(session: unknown, store: unknown, preview: unknown) => Promise<void>}
 */
export const mountHost = async () => {};
