// What is shown between games: the monkeys, and who has joined.

import { art, icon } from "./art.js";
import { html, svg, unseen } from "./dom.js";
import { badge, nameOf } from "./people.js";
import { say } from "./words.js";

/** @import { State } from "./protocol.js" */

export function logo() {
  const monkeys = svg(
    "svg",
    { viewBox: "-190 -62 380 118", "aria-hidden": "true" },
    art("banana", -150, 14, 0.6, 70),
    art("banana", 150, 14, 0.6),
    art("monkey-oh", -80, 14, 0.8, -14),
    art("monkey-cheeky", 80, 14, 0.8, 14),
    art("monkey", 0, 0, 1.2),
  );
  return html("h1", { class: "logo" }, monkeys, "monkeyspin");
}

/** @param {State["guests"]} guests */
export function guestList(guests) {
  const items = guests.map((guest) =>
    html(
      "li",
      {},
      html("span", { class: "portrait" }, badge(guest), !guest.here && icon("away")),
      html("span", { class: "name" }, nameOf(guest)),
      !guest.here && unseen(say("away")),
    ),
  );
  return html("ul", { class: "guests", "aria-label": say("players") }, ...items);
}

export function startOnBox() {
  return html("p", { class: "caption" }, icon("box"), html("span", {}, say("start_on_box")));
}
