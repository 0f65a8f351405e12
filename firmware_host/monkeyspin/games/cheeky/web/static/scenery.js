// What never moves: the sky, the meadow, the pool and the trees. It runs on past the drawing's edge.

import { art } from "/static/art.js";
import { svg } from "/static/dom.js";

/** @import { Layout } from "./layout.js" */

/** @param {Layout} layout */
export function scenery({ size: [width, height], horizon, pool, trees }) {
  /** @type {(y: number, shift: number, kind: string) => SVGElement} */
  const hills = (y, shift, kind) =>
    svg("path", {
      class: kind,
      d: `M${shift - 3000} ${y}q250-90 500 0${"t500 0".repeat(15)}V5000H-3000Z`,
    });
  const flowers = [0.02, 0.29, 0.34, 0.67, 0.72, 0.98].map((share, number) =>
    art("flower", share * width, height - 20 - 47 * (number % 3), 0.36),
  );
  return [
    svg("rect", { class: "sky", x: -3000, y: -3000, width: 8000, height: 8000 }),
    art("cloud", 0.33 * width, 60, 1.7),
    art("cloud", 0.67 * width, 110, 1.3),
    art("cloud", 0.99 * width, 50, 1.5),
    hills(horizon - 40, 180, "far-hills"),
    hills(horizon + 20, 0, "grass"),
    hills(horizon + 390, 340, "near-grass"),
    svg("g", { class: "flowers" }, ...flowers),
    svg("ellipse", { class: "bank", cx: pool[0], cy: pool[1], rx: 222, ry: 88 }),
    svg("ellipse", { class: "water", cx: pool[0], cy: pool[1], rx: 204, ry: 73 }),
    svg("path", { class: "ripples", d: `M${pool}m-150 22q14 10 28 0t28 0m170-60q14 10 28 0t28 0` }),
    art("reeds", pool[0] - 205, pool[1] - 20, 1.1),
    ...Object.values(trees).map(({ at, scale }) => art("tree", at[0], at[1], scale)),
  ];
}
