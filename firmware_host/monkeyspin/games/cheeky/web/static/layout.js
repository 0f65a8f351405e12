// Where everything stands in the meadow, for a wide screen and for an upright one.

/** @import { Point } from "./types.js" */

/** The trees stand as the players' pads lie on the box. */
const CORNERS = ["red", "blue", "yellow", "green"];

/**
 * @typedef {object} Layout
 * @property {Point} size
 * @property {number} horizon
 * @property {Point} wheel
 * @property {Point} deck
 * @property {Point} held
 * @property {Point} pool
 * @property {Record<string, {at: Point, scale: number}>} trees Where each one's foot is.
 */

/**
 * @param {string[]} players
 * @param {boolean} upright
 * @returns {Layout}
 */
export function layOut(players, upright) {
  const pair = !upright && players.length === 2;
  /** @type {Point[]} */
  const feet = upright
    ? [
        [270, 400],
        [810, 400],
        [270, 1390],
        [810, 1390],
      ]
    : pair
      ? [
          [275, 750],
          [1325, 750],
        ]
      : [
          [270, 400],
          [1330, 400],
          [270, 830],
          [1330, 830],
        ];
  const seated = pair ? CORNERS.filter((colour) => players.includes(colour)) : CORNERS;
  const trees = Object.fromEntries(
    players.map((player) => [player, { at: feet[seated.indexOf(player)], scale: pair ? 1.18 : 1 }]),
  );
  return upright
    ? {
        size: [1080, 1450],
        horizon: 290,
        wheel: [255, 720],
        deck: [600, 590],
        held: [860, 590],
        pool: [785, 840],
        trees,
      }
    : {
        size: [1600, 880],
        horizon: 300,
        wheel: [800, 255],
        deck: [630, 595],
        held: [875, 595],
        pool: [800, 780],
        trees,
      };
}
