// The words, in the box's language.

/** @type {Record<string, Record<string, string>>} */
let catalogue = {};

/** @param {string} language */
export async function loadWords(language) {
  catalogue = await (await fetch(`/words/${language}.json`)).json();
  document.documentElement.lang = language.replace("_", "-");
}

/**
 * Gives a function that fills in the blanks of the named words. Unknown names give "".
 * @param {string} owner A game's id, or "pages".
 */
export function wordsOf(owner) {
  /**
   * @param {string} name
   * @param {Record<string, unknown>} [blanks]
   */
  return (name, blanks = {}) =>
    (catalogue[owner]?.[name] ?? "").replace(/\{(\w+)\}/g, (_, blank) => String(blanks[blank]));
}

export const say = wordsOf("pages");

/** As in "Cat, Owl and Pig". @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat(document.documentElement.lang).format(items);
}
