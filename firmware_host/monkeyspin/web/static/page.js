// What the phone and the table screen share: hearing from the box, and fetching what that calls for.

import { loadArt } from "./art.js";
import { Connection } from "./connection.js";
import { fill, html } from "./dom.js";
import { memory, remember } from "./memory.js";
import { nameOf, numberRobots, seatOf } from "./people.js";
import { Stage } from "./stage.js";
import { loadWords, say } from "./words.js";

/** @import { State } from "./protocol.js" */

const NOTICE_MS = 6000;

export class Page {
  /** @type {State | undefined} The latest that has all it needs to be drawn. */
  #state;
  /** @type {Stage | undefined} */
  #stage;
  #role;
  #draw;
  #inbox = Promise.resolve();
  #files = Promise.all([loadArt("/static/faces.svg"), loadArt("/static/things.svg")]);
  #language = "";
  #connected = false;
  #fileIsMissing = false;
  #trouble = html("p", { class: "trouble", role: "status" });
  #notice = html("p", { class: "notice", role: "status" });
  #noticeNumber = 0;
  #noticeTimer = 0;
  #connection;

  /**
   * @param {"phone" | "table"} role
   * @param {(state: State, stage?: Stage) => void} draw There is a stage while a game is open.
   */
  constructor(role, draw) {
    this.#role = role;
    this.#draw = draw;
    document.body.append(html("div", { class: "banners" }, this.#trouble, this.#notice));
    this.#connection = new Connection({
      hello: () => ({ role, secret: (role === "phone" && memory.secret) || null }),
      heard: (message) => this.#inTurn(() => this.#hear(message)),
      lost: (why) => this.#inTurn(() => this.#lose(why)),
    });
  }

  /** @param {object} message */
  send(message) {
    this.#connection.send(message);
  }

  redraw() {
    if (!this.#state) return;
    this.#stage?.show(this.#state);
    this.#draw(this.#state, this.#stage);
  }

  /** Messages keep their order, though one may have to wait for files. @param {() => unknown} task */
  #inTurn(task) {
    this.#inbox = this.#inbox.then(task).then(() => {}, reportError);
  }

  /** @param {any} message */
  async #hear(message) {
    // A browser does not try a failed import again. Reloading is safe now that the box is in reach.
    if (this.#fileIsMissing) return location.reload();
    switch (message.type) {
      case "welcome":
        return remember({ secret: message.secret });
      case "refused":
        return this.#announce(say(message.why));
      case "cue":
        if (this.#state) this.#state = { ...this.#state, cue: message.cue };
        return this.redraw();
      case "state":
        return this.#take(message);
    }
  }

  /** @param {State} state */
  async #take(state) {
    this.#fileIsMissing = true;
    await Promise.all([this.#files, this.#speak(state.language), this.#openStage(state)]);
    this.#fileIsMissing = false;

    const { game, notice } = state;
    if (game) numberRobots(game);
    if (this.#connected && game && notice && notice.number !== this.#noticeNumber) {
      this.#announce(say(notice.what, { name: nameOf(seatOf(game, notice.player)) }));
    }
    this.#noticeNumber = notice?.number ?? 0;
    this.#state = state;
    this.#connected = true;
    fill(this.#trouble);
    this.redraw();
  }

  /** @param {string} language */
  async #speak(language) {
    if (language !== this.#language) await loadWords(language);
    this.#language = language;
  }

  /** @param {State} state */
  async #openStage({ game }) {
    if (game && this.#stage?.isFor(game)) return;
    const stage = game
      ? await Stage.open(game, this.#role, {
          move: (move) => this.send({ type: "move", move, turn: this.#state?.me?.turn }),
          redraw: () => this.redraw(),
        })
      : undefined;
    // Until the new state is taken, there is nothing that the new stage could draw.
    [this.#stage, this.#state] = [stage, game ? undefined : this.#state];
  }

  /** @param {string} why */
  #lose(why) {
    this.#connected = false;
    // The box has yet to say what its language is, if it was out of reach from the start.
    const text = say(why) || "…";
    if (this.#trouble.textContent !== text) fill(this.#trouble, text);
  }

  /** @param {string} text */
  #announce(text) {
    fill(this.#notice, text);
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => fill(this.#notice), NOTICE_MS);
  }
}
