// Spin Monkeys on a phone: choose, watch the drive, read what happened, and choose again.

import { button, fill, html, refill, svg } from "/static/dom.js";
import { sceneAfter } from "/static/storyteller.js";
import { Arena } from "./arena.js";
import { latest, request, say, waitingFor } from "./captions.js";
import { row } from "./cards.js";
import { Drivers } from "./drivers.js";
import { centreOf } from "./floor.js";
import { Chooser } from "./hand.js";
import { hazards, route } from "./marks.js";
import { report, reportCaption } from "./report.js";

/** @import { Actions, Caption, GameScreen, Story } from "/static/protocol.js" */
/** @import { Hand, Moment } from "./types.js" */

/** @param {Actions} actions @returns {GameScreen} */
export function open(actions) {
  return new Phone(actions);
}

class Phone {
  #arena = new Arena();
  #drivers = new Drivers();
  parts = [this.#drivers.heading, this.#arena.element, this.#drivers.list];
  controls = html("div", { class: "controls", tabindex: -1 });
  #row = html("div", { class: "my-row" });
  #report = html("div", { class: "report" });
  /** @type {number | undefined} The latest outcome whose report has been read. */
  #read;
  #reported = -1;
  #chooser;
  #skip;
  #goOn;

  /** @param {Actions} actions */
  constructor(actions) {
    this.#chooser = new Chooser(actions);
    this.#skip = button({}, actions.skipStory);
    this.#goOn = button({ class: "primary" }, () => {
      this.#read = this.#reported;
      actions.redraw();
    });
    this.#arena.element.addEventListener("click", (event) => {
      this.#chooser.tapArena(this.#arena.pointOf(event));
    });
  }

  /** @param {Moment} moment */
  show(moment) {
    const hadFocus = this.controls.contains(document.activeElement);
    const caption = this.#showStep(moment);
    if (hadFocus && !this.controls.querySelector(":focus")) {
      const next = ["input:checked:enabled", "input:enabled", "button"]
        .map((selector) => this.controls.querySelector(/** @type {"input"} */ (selector)))
        .find(Boolean);
      (next ?? this.controls).focus();
    }
    return caption;
  }

  /** @param {Moment} moment @returns {Caption} */
  #showStep(moment) {
    const { state, game, told } = moment;
    const player = state.me?.player;
    /** @type {Story[]} */
    const stories = game.view.stories;
    // A page that has just been loaded goes straight to the hand, and so does an undo.
    const newest = stories.at(-1)?.outcome ?? -1;
    const read = Math.min(this.#read ?? (told ? newest - 1 : newest), newest);
    this.#read = read;

    if (!player || told || game.over) return this.#showDrive(moment);
    // There can be two, since a hand's last card plays itself.
    const unread = game.to_move.includes(player) && stories.find(({ outcome }) => outcome > read);
    return unread ? this.#showReport(moment, unread, player) : this.#showChoice(moment, player);
  }

  /** @param {Moment} moment */
  #showDrive(moment) {
    const { state, scene, told } = moment;
    const player = state.me?.player ?? undefined;
    this.#showTable(moment, player);
    this.#mark(null, () => [[], []]);
    const cards = player ? scene.cars[player].row : [];
    refill(this.#row, cards, () => [row(cards)]);
    this.#skip.textContent = say("skip");
    fill(this.controls, ...(player && told ? [this.#row, this.#skip] : []));
    return told ? latest(moment, told) : request(moment);
  }

  /**
   * @param {Moment} moment
   * @param {Story} story
   * @param {string} player
   */
  #showReport(moment, story, player) {
    const { game } = moment;

    this.#reported = story.outcome;
    this.#showTable({ ...moment, scene: sceneAfter(story) }, player);
    const planned = game.view.planned[story.outcome];
    this.#mark(story.outcome, () => [[route(planned, "planned", player)], []]);
    refill(this.#report, story.outcome, () => report(game, story, player));
    this.#goOn.textContent = say("go_on");
    fill(this.controls, this.#report, this.#goOn);
    return reportCaption(story, player);
  }

  /**
   * @param {Moment} moment
   * @param {string} player
   */
  #showChoice(moment, player) {
    const { game, scene } = moment;
    /** @type {Hand} */
    const hand = game.view.hand;
    this.#chooser.follow(hand, centreOf(game.view.arena));
    const { pose, preview } = this.#chooser;
    const car = pose
      ? { ...scene.cars[player], at: pose.at, heading: pose.heading }
      : scene.cars[player];
    this.#showTable(
      { ...moment, scene: { ...scene, cars: { ...scene.cars, [player]: car } } },
      player,
    );
    const starts = hand.step === "place" ? hand.poses.map(({ at }) => at) : [];
    this.#mark([preview, starts], () => [
      [
        ...starts.map(([x, y]) =>
          svg("circle", { class: "start", cx: 100 * x, cy: 100 * y, r: 44 }),
        ),
        ...(preview ? [route(preview.path, "planned", player)] : []),
      ],
      preview ? hazards(preview) : [],
    ]);
    fill(this.controls, ...this.#chooser.elements());
    return hand.step === "wait" ? waitingFor(game) : this.#chooser.caption();
  }

  /**
   * @param {Moment} moment
   * @param {string} [player]
   */
  #showTable(moment, player) {
    this.#arena.show(moment, player);
    this.#drivers.show(moment);
  }

  /**
   * @param {unknown} facts
   * @param {() => [Element[], Element[]]} marks What goes under the cars, and what over them.
   */
  #mark(facts, marks) {
    refill(this.#arena.below, facts, () => marks()[0]);
    refill(this.#arena.above, facts, () => marks()[1]);
  }
}
