// The round and the fruit that is left; and each player's place, cards and score.

import { icon } from "/static/art.js";
import { fill, html, refill, set, unseen } from "/static/dom.js";
import { badge, nameOf } from "/static/people.js";
import { say as sayShared } from "/static/words.js";
import { say } from "./captions.js";
import { row } from "./cards.js";

/** @import { Seat } from "/static/protocol.js" */
/** @import { Moment } from "./types.js" */

/** @type {Record<string, string>} */
const STATUS_PICTURES = { away: "away", on_box: "box", choosing: "thinking", ready: "tick" };

export class Drivers {
  heading = html("div", { class: "heading round" });
  list = html("ol", { class: "players drivers" });
  /** @type {Record<string, HTMLElement>} */
  #items = {};

  /** @param {Moment} moment */
  show(moment) {
    const { game, scene } = moment;
    const { rounds, worth } = game.view;
    const lying = Object.values(scene.floor);
    const left = Object.keys(worth).map((fruit) => ({
      fruit,
      count: lying.filter((name) => name === fruit).length,
    }));
    refill(this.heading, [scene.round, left], () => [
      html("h1", {}, say(rounds ? "round_of" : "round", { round: scene.round, rounds })),
      ...left.map(({ fruit, count }) =>
        html("span", { "aria-hidden": "true" }, icon(fruit), String(count)),
      ),
    ]);
    set(this.list, { "aria-label": sayShared("players") });
    this.list.style.setProperty("--seats", String(game.seats.length));
    fill(this.list, ...game.seats.map((seat, number) => this.#item(moment, seat, number)));
  }

  /**
   * @param {Moment} moment
   * @param {Seat} seat
   * @param {number} number
   */
  #item(moment, seat, number) {
    const { state, game, scene } = moment;
    const { player } = seat;
    this.#items[player] ??= html("li", { "data-player": player });
    const item = this.#items[player];
    const place = scene.order?.indexOf(player);
    const car = scene.cars[player];
    const status = statusOf(moment, seat);
    const hidden = game.hide_scores && player !== state.me?.player;
    item.style.setProperty("--place", String(place ?? number));
    item.classList.toggle("driving", scene.driver === player);
    refill(
      item,
      [seat.face, seat.name, seat.robot, place, car.row, car.score, status, hidden],
      () => [
        place !== undefined && html("b", { class: "place" }, String(place + 1)),
        html("span", { class: "portrait" }, badge(seat), status && icon(STATUS_PICTURES[status])),
        html("span", { class: "name" }, nameOf(seat)),
        unseen(sayShared(status)),
        row(car.row),
        html("b", { class: "score", "aria-hidden": "true" }, hidden ? "?" : String(car.score)),
        !hidden && unseen(sayShared("points", { points: car.score })),
      ],
    );
    return item;
  }
}

/**
 * @param {Moment} moment
 * @param {Seat} seat
 */
function statusOf({ game, scene, told }, { player, held_by, here }) {
  if (told || game.over) return "";
  if (held_by === "phone" && !here) return "away";
  if (game.to_move.includes(player)) return held_by === "box" ? "on_box" : "choosing";
  return scene.cars[player].at ? "ready" : "";
}
