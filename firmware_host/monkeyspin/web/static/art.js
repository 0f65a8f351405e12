// The pictures. Each sheet is put into the page once, and then drawn from by id.

import { html, svg } from "./dom.js";

/** @param {string} url */
export async function loadArt(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const sheet = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  document.body.append(html("div", { hidden: true }, sheet.documentElement));
}

/**
 * A picture within a drawing.
 * @param {string} name
 * @returns {SVGElement}
 */
export function art(name, x = 0, y = 0, scale = 1, degrees = 0) {
  const transform = `translate(${x} ${y}) rotate(${degrees}) scale(${scale})`;
  return svg("use", { class: "art", href: `#${name}`, transform });
}

/**
 * A picture among words. Those must say all that it does, as a screen reader skips it.
 * @param {(SVGElement | string | false | undefined)[]} parts Names, or ready drawings.
 */
export function icon(...parts) {
  const drawn = parts.map((part) => (part && typeof part === "string" ? art(part) : part));
  return svg("svg", { class: "icon", viewBox: "-52 -52 104 104", "aria-hidden": "true" }, ...drawn);
}

/**
 * Centred on the point.
 * @param {string | number} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function label(text, x, y, size, kind = "") {
  const place = { x, y: y + 0.36 * size, "font-size": size, class: `label ${kind}` };
  return svg("text", place, String(text));
}

const ruler = /** @type {CanvasRenderingContext2D} */ (html("canvas").getContext("2d"));

/** Of a label whose size is 1. Text in a drawing cannot wrap, so it is sized to fit. */
export function widthOf(/** @type {string} */ text) {
  ruler.font = `900 100px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width / 100;
}
