// What this browser remembers between visits: its secret, and who last played on it.

/** @type {{secret?: string, face?: string, name?: string}} */
export const memory = {};

// With site data blocked, storage throws. The page then remembers only until it is reloaded.
try {
  Object.assign(memory, JSON.parse(localStorage.getItem("monkeyspin") ?? "{}"));
} catch (error) {
  console.warn(error);
}

/** @param {typeof memory} facts */
export function remember(facts) {
  Object.assign(memory, facts);
  try {
    localStorage.setItem("monkeyspin", JSON.stringify(memory));
  } catch (error) {
    console.warn(error);
  }
}
