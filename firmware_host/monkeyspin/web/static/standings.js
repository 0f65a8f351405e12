// The scores, best first: at the end of any game, and throughout one that has no pages of its own.

import { icon } from "./art.js";
import { html, refill, unseen } from "./dom.js";
import { badge, nameOf, seatOf } from "./people.js";
import { say } from "./words.js";

/** @import { Game, GameScreen } from "./protocol.js" */

const BANANAS = 24;

/** @param {Game} game */
export function standings({ seats, winners }) {
  const ranked = [...seats].sort((one, other) => other.score - one.score);
  const rows = ranked.map((seat) => {
    const won = winners.includes(seat.player);
    const bar = html("span", { class: "bar" });
    bar.style.width = `${(100 * seat.score) / (ranked[0].score || 1)}%`;
    return html(
      "li",
      { class: won && "winner", "data-player": seat.player },
      html("span", { class: "portrait" }, badge(seat), won && icon("crown")),
      html("span", { class: "name" }, nameOf(seat), bar),
      html("b", { class: "score", "aria-hidden": "true" }, String(seat.score)),
      unseen(say("points", { points: seat.score })),
    );
  });
  return html("ol", { class: "standings" }, ...rows);
}

/** Bananas rain down, once. */
export function confetti() {
  const bananas = Array.from({ length: BANANAS }, (_, number) => {
    const banana = icon("banana");
    banana.style.left = `${(100 * number) / BANANAS}%`;
    banana.style.animationDelay = `${((number * 7) % BANANAS) / 10}s`;
    return banana;
  });
  return html("div", { class: "confetti" }, ...bananas);
}

/** @returns {GameScreen} */
export function plainScreen() {
  const board = html("div", { class: "board plain" });
  return {
    parts: [board],
    show({ game }) {
      refill(board, game.seats, () => [standings(game)]);
      if (game.to_move.length !== 1) return { text: say("played_on_box"), picture: "box" };
      const person = seatOf(game, game.to_move[0]);
      return { text: say("turn_of", { name: nameOf(person) }), person, spoken: true };
    },
  };
}
