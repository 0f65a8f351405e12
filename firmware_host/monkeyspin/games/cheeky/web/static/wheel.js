// The wheel. Its arrow does what the one on the OLED does. Angles are in turns.

import { art } from "/static/art.js";
import { animate, refill, svg } from "/static/dom.js";

/** @import { Cue } from "/static/protocol.js" */
/** @import { Slice } from "./types.js" */

const RADIUS = 205;
const LANDING_FRAMES = 60;
/** Longer than any save takes. */
const FREE_SECONDS = 60;

export class Wheel {
  #face = svg("g");
  #arrow = svg("g", { class: "pointer" }, art("pointer", 0, 0, 1.25));
  element = svg("g", { class: "wheel" }, this.#face, this.#arrow);
  #cue = "";
  #nudges = 0;

  /**
   * @param {Slice[]} slices
   * @param {Cue} cue
   */
  show(slices, { shows, story }) {
    refill(this.#face, slices, () => face(slices));
    if (JSON.stringify(shows) === this.#cue) return;
    this.#cue = JSON.stringify(shows);
    for (const animation of this.#arrow.getAnimations()) animation.cancel();
    if (!shows?.arrow) return;

    /** @param {number} turns */
    const turned = (turns) => ({ transform: `rotate(${shows.angle + turns}turn)` });
    Object.assign(this.#arrow.style, turned(shows.distance ?? 0));
    if (shows.arrow === "free") {
      animate(this.#arrow, [0, shows.speed * FREE_SECONDS].map(turned), FREE_SECONDS, "linear");
    } else if (shows.arrow === "landing") {
      const frames = Array.from({ length: LANDING_FRAMES + 1 }, (_, frame) =>
        turned(shows.distance * (1 - (1 - frame / LANDING_FRAMES) ** shows.braking)),
      );
      animate(this.#arrow, frames, (story?.seconds ?? 0) * (shows.share ?? 1), "linear");
    } else if (shows.nudges && shows.nudges !== this.#nudges) {
      const swings = [0.04, -0.025, 0.01, 0].map((turns) => turned(turns * shows.direction));
      animate(this.#arrow, swings, 0.4);
    }
    this.#nudges = shows.nudges ?? 0;
  }
}

/**
 * @param {number} turns
 * @param {number} radius
 */
function rim(turns, radius) {
  return [radius * Math.sin(2 * Math.PI * turns), -radius * Math.cos(2 * Math.PI * turns)];
}

/** @param {Slice[]} slices */
function face(slices) {
  const pieces = slices.map(({ section, start, end }) => {
    const arc = `A${RADIUS} ${RADIUS} 0 ${end - start > 0.5 ? 1 : 0} 1 ${rim(end - 1e-5, RADIUS)}`;
    return svg("path", { class: `slice ${section}`, d: `M0 0L${rim(start, RADIUS)}${arc}Z` });
  });
  const pictures = slices.map(({ section, start, end }) => {
    const [x, y] = rim((start + end) / 2, 0.7 * RADIUS);
    return art(`section-${section}`, x, y, Math.min(1, 8 * (end - start)));
  });
  const studs = Array.from({ length: 24 }, (_, stud) => {
    const [cx, cy] = rim(stud / 24, RADIUS + 14);
    return svg("circle", { class: "stud", cx, cy, r: 5.5 });
  });
  return [
    svg("circle", { class: "shadow", cy: 10, r: RADIUS + 28 }),
    svg("circle", { class: "rim", r: RADIUS + 28 }),
    ...pieces,
    ...pictures,
    ...studs,
  ];
}
