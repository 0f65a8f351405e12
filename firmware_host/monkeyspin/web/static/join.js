// Saying who you are: one button for someone who has played before, or else a face and a name.

import { icon } from "./art.js";
import { TABLE_PATH } from "./connection.js";
import { button, fill, html, refill, set, unseen } from "./dom.js";
import { logo } from "./lobby.js";
import { memory } from "./memory.js";
import { badge, nameOf } from "./people.js";
import { say } from "./words.js";

/** @import { State } from "./protocol.js" */

export class Join {
  element = html("form", { class: "join" });
  #greeting = html("div", { class: "greeting" });
  #faces = html("fieldset", { class: "faces" });
  #name = html("input", { autocomplete: "off", autocapitalize: "words", enterkeyhint: "go" });
  #nameLabel = html("span");
  #nameField = html("label", { class: "name-field" }, this.#nameLabel, this.#name);
  #submit = html("button", { class: "primary" });
  #logo = logo();
  #tableLink = html("a", { href: TABLE_PATH });
  #isSomeoneElse = false;
  #picked = "";
  /** @type {string[]} */
  #free = [];
  #join;
  #redraw;

  /**
   * @param {(face: string, name: string) => void} join
   * @param {() => void} redraw
   */
  constructor(join, redraw) {
    this.#join = join;
    this.#redraw = redraw;
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      // Someone who only types a name is given a face.
      join(this.#picked || this.#free[0], this.#name.value.trim());
    });
  }

  /** @param {State} state */
  show(state) {
    const { faces, me } = state;
    this.#free = faces.filter((f) => !f.taken || f.face === me?.face).map((f) => f.face);
    refill(this.#tableLink, null, () => [icon("screen"), say("as_table")]);
    const known = faces.find(({ face, taken }) => face === memory.face && !taken);
    if (known && !me && !this.#isSomeoneElse) this.#greet(known.face, memory.name ?? "");
    else this.#ask(state);
  }

  /**
   * @param {string} face
   * @param {string} name
   */
  #greet(face, name) {
    const playAs = say("play_as", { name: nameOf({ face, name }) });
    const askAfresh = () => {
      this.#isSomeoneElse = true;
      this.#redraw();
      this.#faces.querySelector("input")?.focus();
    };
    refill(this.#greeting, [face, name], () => [
      badge({ face, name }),
      button({ class: "primary" }, () => this.#join(face, name), playAs),
      button({}, askAfresh, say("someone_else")),
    ]);
    fill(this.element, this.#logo, this.#greeting, this.#tableLink);
  }

  /** @param {State} state */
  #ask({ faces, game, me, name_limit }) {
    this.#picked ||= me?.face ?? "";
    const seated = game?.seats.map((seat) => seat.face) ?? [];
    const hadFocus = this.#faces.contains(document.activeElement);
    refill(this.#faces, [faces, seated, this.#free], () => [
      html("legend", {}, say("who")),
      ...faces.map((person) => this.#choice(person, seated.includes(person.face))),
    ]);
    if (hadFocus) this.#faces.querySelector(/** @type {"input"} */ (":checked"))?.focus();
    this.#nameLabel.textContent = say("name");
    set(this.#name, { maxlength: name_limit });
    this.#submit.textContent = say("join");
    this.#submit.disabled = !this.#free.length;
    fill(this.element, this.#logo, this.#faces, this.#nameField, this.#submit, this.#tableLink);
  }

  /**
   * @param {State["faces"][number]} person
   * @param {boolean} isSeated
   */
  #choice(person, isSeated) {
    const { face } = person;
    const disabled = !this.#free.includes(face);
    const radio = html("input", {
      type: "radio",
      name: "face",
      disabled,
      checked: face === this.#picked,
    });
    radio.addEventListener("change", () => (this.#picked = face));
    const note = disabled ? say("taken") : isSeated ? say("in_game") : "";
    return html(
      "label",
      {},
      radio,
      html("span", { class: "portrait" }, badge(person), icon("tick")),
      html("span", { class: "name" }, nameOf(person)),
      person.name && unseen(` (${say(face)}) `),
      html("small", {}, note),
    );
  }
}
