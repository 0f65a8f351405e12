// Says whose turn it is and what to do, for children who cannot read. It is off until asked for,
// which is also when a browser first lets a page speak.

import { icon } from "./art.js";
import { button, fill, set } from "./dom.js";
import { say } from "./words.js";

/** @import { Caption } from "./protocol.js" */

export class Voice {
  #on = false;
  #text = "";
  button = button({ class: "tool", hidden: !("speechSynthesis" in window) }, () => this.#toggle());

  constructor() {
    this.#showSwitch();
  }

  /** @param {Caption} caption */
  follow({ text, spoken }) {
    set(this.button, { "aria-label": say("voice"), title: say("voice") });
    const before = this.#text;
    this.#text = spoken ? text : "";
    if (this.#on && this.#text && this.#text !== before) this.#speak();
  }

  #toggle() {
    this.#on = !this.#on;
    this.#showSwitch();
    if (this.#on) this.#speak();
    else speechSynthesis.cancel();
  }

  #showSwitch() {
    set(this.button, { "aria-pressed": String(this.#on) });
    fill(this.button, icon(this.#on ? "voice" : "silence"));
  }

  #speak() {
    const { lang } = document.documentElement;
    const utterance = new SpeechSynthesisUtterance(this.#text || say("voice"));
    utterance.lang = lang;
    // A voice on the device itself needs no internet, and sends no child's name there.
    const voices = speechSynthesis.getVoices();
    utterance.voice = voices.find((v) => v.localService && v.lang.startsWith(lang)) ?? null;
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }
}
