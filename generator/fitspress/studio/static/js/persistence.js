/** Whether the browser has promised not to clear its storage by itself. */

/** Fires "change" when `granted` does. */
export const persistence = Object.assign(new EventTarget(), { granted: false });

/** @param {Promise<boolean> | undefined} answer */
async function hear(answer) {
  if (!(await answer?.catch(() => false)) || persistence.granted) return;
  persistence.granted = true;
  persistence.dispatchEvent(new Event("change"));
}

hear(navigator.storage?.persisted?.());

/** Firefox puts this question to the user, so it is asked only when there is work to keep. */
export const askToPersist = () => persistence.granted || hear(navigator.storage?.persist?.());
