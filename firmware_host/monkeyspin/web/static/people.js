// How a player is named and pictured. Their face tells them apart, and their colour only helps.

import { art, icon, label } from "./art.js";
import { svg } from "./dom.js";
import { listed, say } from "./words.js";

/** @import { Game, Person, Seat } from "./protocol.js" */

/** @param {Person} person */
export function nameOf({ face, name, robot }) {
  return face ? name || say(face) : say("robot", { number: robot ?? "" }).trim();
}

/** As on the OLED, robots are numbered only if there are several. @param {Game} game */
export function numberRobots({ seats }) {
  const robots = seats.filter((seat) => !seat.face);
  if (robots.length > 1) for (const [place, seat] of robots.entries()) seat.robot = place + 1;
}

/** @param {Person[]} people */
export function namesOf(people) {
  return listed(people.map(nameOf));
}

/**
 * @param {Game} game
 * @param {string} player
 */
export function seatOf(game, player) {
  return /** @type {Seat} */ (game.seats.find((seat) => seat.player === player));
}

/** A face on its colour, 100 wide, for use within a drawing. @param {Person} person */
export function medallion({ face, player, robot }) {
  return svg(
    "g",
    { class: "medallion", "data-player": player },
    svg("circle", { r: 48 }),
    art(`face-${face ?? "robot"}`, 0, 0, 0.84),
    robot !== undefined && svg("circle", { class: "number", cx: 28, cy: 28, r: 22 }),
    robot !== undefined && label(robot, 28, 28, 38),
  );
}

/** @param {Person} person */
export function badge(person) {
  const element = icon(medallion(person));
  element.classList.add("badge");
  return element;
}
