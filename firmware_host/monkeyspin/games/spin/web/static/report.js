// After a drive: what happened to one player, and why it was not what their preview showed.

import { icon } from "/static/art.js";
import { html } from "/static/dom.js";
import { sceneAfter } from "/static/storyteller.js";
import { say, tell } from "./captions.js";

/** @import { Caption, Game, Story } from "/static/protocol.js" */

/**
 * @param {Story} story
 * @param {string} player
 * @returns {Caption}
 */
export function reportCaption(story, player) {
  const gain = sceneAfter(story).cars[player].score - story.start.cars[player].score;
  return { text: say("report", { points: gain > 0 ? `+${gain}` : gain }) };
}

/**
 * @param {Game} game
 * @param {Story} story
 * @param {string} player
 */
export function report(game, story, player) {
  const mine = story.beats.filter(
    (beat) => beat.player === player || (beat.other === player && beat.kind !== "whirl"),
  );
  /** @type {(Caption & {times: number})[]} */
  const lines = [];
  for (const caption of mine.map((beat) => tell(game, beat)).filter(({ text }) => text)) {
    const last = lines.at(-1);
    if (last?.text === caption.text) last.times += 1;
    else lines.push({ ...caption, times: 1 });
  }
  const items = lines.map(({ text, picture, times }) =>
    html("li", {}, icon(picture ?? "turn"), times > 1 ? `${text} ×${times}` : text),
  );
  const keys = ["planned", "driven"].map((kind) => html("span", { class: kind }, say(kind)));
  return [
    html("p", { class: "key", "data-player": player, "aria-hidden": "true" }, ...keys),
    html("ol", { tabindex: 0 }, ...items),
  ];
}
