// A player's choice: where to start, which way to aim, and which card to play. Nothing is sent
// until the big button is pressed, so everything can be tried first.

import { icon } from "/static/art.js";
import { button, fill, html, refill, set, unseen } from "/static/dom.js";
import { say as sayShared } from "/static/words.js";
import { position } from "./arena.js";
import { say } from "./captions.js";
import { cardFace } from "./cards.js";

/** @import { Actions, Caption } from "/static/protocol.js" */
/** @import { Card, Hand, Point, Pose, Preview } from "./types.js" */

/** The second half of a double tap must not confirm the next step unseen. */
const DOUBLE_TAP_MS = 500;

export class Chooser {
  #cards = html("fieldset", { class: "hand" });
  #turners = [-1, 1].map((by) => button({ class: "turner" }, () => this.#turn(by), icon("turn")));
  #confirm = button({ class: "primary", "aria-live": "polite", "aria-atomic": "true" }, () =>
    this.#send(),
  );
  #buttons = html("div", { class: "buttons" });
  /** @type {Hand} */
  #hand = { step: "wait", poses: [], cards: [], chosen: null };
  /** @type {Pose[]} Clockwise. */
  #poses = [];
  #pose = 0;
  /** @type {number | null} */
  #card = null;
  #sentAt = -Infinity;
  #actions;

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
  }

  /** @returns {Pose | undefined} */
  get pose() {
    return this.#poses[this.#pose];
  }

  get preview() {
    return this.#card === null ? undefined : this.pose?.previews[this.#card];
  }

  /**
   * What is being tried stays as it is when a rival moves.
   * @param {Hand} hand
   * @param {Point} centre The middle of the arena.
   */
  follow(hand, centre) {
    const old = this.#hand;
    this.#hand = hand;
    if (JSON.stringify(hand.cards) !== JSON.stringify(old.cards)) this.#card = null;
    if (hand.cards.length === 1) this.#card = 0;
    this.#card = hand.chosen ?? this.#card;

    /** @param {Pose} pose */
    const bearing = ({ at }) => -Math.atan2(at[0] - centre[0], at[1] - centre[1]);
    this.#poses = [...hand.poses].sort((one, other) => bearing(one) - bearing(other));
    if (hand.step !== old.step || hand.poses.length !== old.poses.length) this.#pointAt(centre);
  }

  /** A tap on the arena picks the nearest start, or aims that way. @param {Point} point */
  tapArena(point) {
    this.#pointAt(point);
    this.#tried();
  }

  /** @returns {Caption} */
  caption() {
    const { step, cards } = this.#hand;
    if (this.#card === null || !this.preview) return { text: say(`hint_${step}`) };
    const card = cards[this.#card];
    return { text: consequences(card, this.preview), picture: card.effect };
  }

  elements() {
    const { step, cards } = this.#hand;
    const previews = this.pose?.previews ?? [];
    const waiting = step === "wait";
    refill(this.#cards, [cards, waiting, previews], () => [
      html("legend", { class: "unseen" }, say("hand")),
      ...previews.map((preview, place) => this.#choice(cards[place], preview, place)),
    ]);

    const turning = step === "place" || step === "aim";
    const pose = turning && this.pose ? position(this.pose) : "";
    const text = say(waiting ? "chosen" : `do_${step}`);
    // Unlike `disabled`, this leaves the keyboard's focus on the button.
    set(this.#confirm, { "aria-disabled": String(!this.#move()) });
    refill(this.#confirm, [text, pose], () => [text, unseen(pose && `: ${pose}`)]);
    const [back, forth] = this.#turners;
    set(back, { "aria-label": say("anticlockwise") });
    set(forth, { "aria-label": say("clockwise") });
    fill(this.#buttons, turning && back, this.#confirm, turning && forth);
    return this.pose ? [this.#cards, this.#buttons] : [];
  }

  /**
   * @param {Card} card
   * @param {Preview} preview
   * @param {number} place
   */
  #choice(card, preview, place) {
    const radio = html("input", {
      type: "radio",
      name: "card",
      checked: place === this.#card,
      disabled: this.#hand.step === "wait",
      "aria-label": `${card.angle}°, ${say(`heading_${preview.heading}`)}. ${consequences(card, preview)}`,
    });
    radio.addEventListener("change", () => {
      this.#card = place;
      this.#tried();
    });
    const [hazard] = preview.hazards;
    const gain = html(
      "span",
      { class: "gain", "aria-hidden": "true" },
      (preview.points > 0 || !hazard) && (preview.points ? `+${preview.points}` : "0"),
      hazard && icon(hazard.kind),
    );
    const face = html("span", { class: "card" }, cardFace(card, preview.heading), gain);
    return html("label", {}, radio, face);
  }

  #move() {
    const { step, cards } = this.#hand;
    return step === "play" && this.#card !== null ? cards[this.#card].move : this.pose?.move;
  }

  #send() {
    const move = this.#move();
    if (!move || performance.now() - this.#sentAt < DOUBLE_TAP_MS) return;
    this.#sentAt = performance.now();
    this.#actions.move(move);
  }

  /** @param {number} by */
  #turn(by) {
    this.#pose = (this.#pose + by + this.#poses.length) % this.#poses.length;
    this.#tried();
  }

  #tried() {
    this.#sentAt = -Infinity;
    this.#actions.redraw();
  }

  /** @param {Point} point */
  #pointAt([x, y]) {
    const distances = this.#poses.map(({ at, towards: [dx, dy] = [0, 0] }) => {
      const length = Math.hypot(dx, dy) || 1;
      return Math.hypot(at[0] + dx / length - x, at[1] + dy / length - y);
    });
    this.#pose = distances.indexOf(Math.min(...distances));
  }
}

/**
 * @param {Card} card
 * @param {Preview} preview
 */
function consequences({ effect }, { path, points, hazards, cards_lost }) {
  const facts = [
    say(`effect_${effect}`),
    say("steps", { steps: path.length - 1 }),
    sayShared("points", { points }),
    ...new Set(hazards.map(({ kind }) => say(`hazard_${kind}`))),
    cards_lost > 0 && say("cards_lost", { count: cards_lost }),
  ];
  return `${facts.filter(Boolean).join(". ")}.`;
}
