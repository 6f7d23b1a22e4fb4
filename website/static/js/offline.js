/** Has the browser keep the whole site, so that it works with no network. */

/** @returns {Promise<"kept" | "failed" | "not-offered">} A page that is not served securely cannot be kept. */
export async function keepOffline() {
  try {
    const registration = await navigator.serviceWorker?.register(new URL("service-worker.js", location.href));
    if (!registration) return "not-offered";
    // An earlier release goes on working, whatever becomes of a new one.
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
    }
    return registration.active ? "kept" : "failed";
  } catch {
    return navigator.serviceWorker.controller ? "kept" : "failed";
  }
}
