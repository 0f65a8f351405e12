// The rink, built from whatever junctions the arena has. Junctions are 100 units apart.

import { art } from "/static/art.js";
import { svg } from "/static/dom.js";

/** @import { Point } from "./types.js" */

/** @type {Point[]} */
const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** @type {Point[]} */
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];
const MARGIN = 104;
const BULBS_AT = 78;

/** @param {Point[]} junctions */
export function viewBox(junctions) {
  const [xs, ys] = [0, 1].map((axis) => junctions.map((at) => 100 * at[axis]));
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return [left, top, Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top].join(" ");
}

/** @param {Point[]} junctions */
export function rink(junctions) {
  const inside = new Set(junctions.map(String));
  /** @type {(at: Point, step: Point) => boolean} */
  const leadsInside = ([x, y], [dx, dy]) => inside.has(`${x + dx},${y + dy}`);
  /** Each straight run is one line, as many short ones are slow to draw. @param {Point[]} steps */
  const lines = (steps) =>
    steps
      .flatMap(([dx, dy]) =>
        junctions
          .filter((at) => leadsInside(at, [dx, dy]) && !leadsInside(at, [-dx, -dy]))
          .map((at) => {
            let run = 1;
            while (leadsInside(at, [(run + 1) * dx, (run + 1) * dy])) run += 1;
            return `M${100 * at[0]} ${100 * at[1]}l${100 * run * dx} ${100 * run * dy}`;
          }),
      )
      .join("");

  // Stroked wide, the ways between junctions merge into one shape. Each layer is a little narrower.
  const ways = lines([...SIDES.slice(0, 2), ...CORNERS.slice(0, 2)]);
  const layers = ["shadow", "outline", "rail", "kerb", "ground"].map((layer) =>
    svg("path", { class: layer, d: ways }),
  );
  const dots = junctions.map(([x, y]) => `M${100 * x} ${100 * y}h.1`).join("");

  const fittings = junctions.flatMap((at) => {
    const [x, y] = at;
    if (SIDES.every((step) => leadsInside(at, step))) return [];
    // A lone gap among junctions is too small for the rail to go round.
    const gaps = SIDES.filter(
      ([dx, dy]) =>
        !leadsInside(at, [dx, dy]) && SIDES.every((step) => leadsInside([x + dx, y + dy], step)),
    );
    if (gaps.length) return gaps.map(([dx, dy]) => art("bollard", 100 * (x + dx), 100 * (y + dy)));
    const outwards = [...SIDES, ...CORNERS].filter((step) => !leadsInside(at, step));
    const [dx, dy] = [0, 1].map((axis) => outwards.reduce((sum, step) => sum + step[axis], 0));
    const reach = BULBS_AT / Math.hypot(dx, dy);
    const bulb = { class: "bulb", cx: 100 * x + dx * reach, cy: 100 * y + dy * reach, r: 10 };
    return dx || dy ? [svg("circle", bulb)] : [];
  });
  return [
    ...layers,
    svg("path", { class: "grid", d: lines(SIDES.slice(0, 2)) }),
    svg("path", { class: "junctions", d: dots }),
    ...fittings,
  ];
}

/** @param {Point[]} junctions @returns {Point} */
export function centreOf(junctions) {
  /** @param {number} axis */
  const mean = (axis) => junctions.reduce((sum, at) => sum + at[axis], 0) / junctions.length;
  return [mean(0), mean(1)];
}
