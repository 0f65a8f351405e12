// The open game on a page: its own parts, the caption, and at the end the winners.

import { icon, loadArt } from "./art.js";
import { fill, html, refill } from "./dom.js";
import { badge, namesOf, seatOf } from "./people.js";
import { confetti, plainScreen, standings } from "./standings.js";
import { Storyteller } from "./storyteller.js";
import { say } from "./words.js";

/** @import { Actions, Caption, Game, GameScreen, State } from "./protocol.js" */

/** @type {Map<string, Promise<unknown>>} Each game's art and style, which are loaded once. */
const assets = new Map();

export class Stage {
  element = html("div", { class: "stage" });
  /** @type {Caption} */
  caption = { text: "" };
  #line = html("p", { class: "caption", "aria-live": "polite", "aria-atomic": "true" });
  #ending = html("section", { class: "ending" });
  #identity;
  #screen;
  #storyteller;

  /**
   * @param {Game} game
   * @param {"phone" | "table"} role
   * @param {Omit<Actions, "skipStory">} actions
   */
  static async open(game, role, actions) {
    if (!game.view) return new Stage(game, plainScreen, actions);
    const folder = `/games/${game.id}`;
    if (!assets.has(folder)) {
      assets.set(
        folder,
        Promise.all([loadArt(`${folder}/art.svg`), loadStyle(`${folder}/game.css`)]),
      );
    }
    const [module] = await Promise.all([import(`${folder}/${role}.js`), assets.get(folder)]);
    return new Stage(game, module.open, actions);
  }

  /**
   * @param {Game} game
   * @param {(actions: Actions) => GameScreen} open
   * @param {Omit<Actions, "skipStory">} actions
   */
  constructor(game, open, actions) {
    this.#identity = identity(game);
    this.#storyteller = new Storyteller(actions.redraw);
    const skipStory = () => {
      this.#storyteller.skip();
      actions.redraw();
    };
    this.#screen = open({ ...actions, skipStory });
    this.element.dataset.game = game.id;
    fill(this.element, ...this.#screen.parts, this.#line, this.#screen.controls, this.#ending);
  }

  /** @param {Game} game */
  isFor(game) {
    return identity(game) === this.#identity;
  }

  /** @param {State} state */
  show(state) {
    const { game, cue, me } = state;
    if (!game) return;
    if (game.view) this.#storyteller.follow(game, cue.story, Boolean(me?.player));
    const now = game.view ? this.#storyteller.now(game) : { scene: null, told: null, seconds: 0 };
    this.element.style.setProperty("--beat", `${now.seconds}s`);
    let caption = this.#screen.show({ state, game, ...now });

    const ended = game.over && !now.told;
    if (ended) caption = verdict(game);
    else if (cue.paused && !me?.player) caption = { text: say("paused"), picture: "box" };
    this.caption = caption;
    this.element.classList.toggle("ended", ended);
    refill(this.#ending, ended && game.seats, () => (ended ? [standings(game), confetti()] : []));
    const { text, person, picture } = caption;
    refill(this.#line, [text, person?.player, person?.face, picture], () => [
      person && badge(person),
      html("span", {}, text),
      picture && icon(picture),
    ]);
  }
}

/** The numbers begin again when the box restarts, so a number alone could be another game's. */
function identity(/** @type {Game} */ { id, number, seats, view }) {
  return JSON.stringify([id, number, seats.map((seat) => seat.player), Boolean(view)]);
}

/**
 * @param {Game} game
 * @returns {Caption}
 */
function verdict(game) {
  const winners = game.winners.map((player) => seatOf(game, player));
  const words = ["game_over", "wins", "win", "win"][winners.length] ?? "tie";
  return { text: say(words, { names: namesOf(winners) }), picture: "crown", spoken: true };
}

/** @param {string} href */
function loadStyle(href) {
  return new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(html("link", { rel: "stylesheet", href }), { onload, onerror }),
    );
  });
}
