// What is said, and pictured, of each beat and of what the game is waiting for.

import { nameOf, namesOf, seatOf } from "/static/people.js";
import { say as sayShared, wordsOf } from "/static/words.js";

/** @import { Beat, Caption, Game } from "/static/protocol.js" */
/** @import { Moment } from "./types.js" */

export const say = wordsOf("spin-monkeys");

/** @type {Record<string, string>} */
const PICTURES = {
  reveal: "cards",
  order: "cards",
  round_end: "tick",
  discard: "card-lost",
  whirl: "whirl",
  slip: "peel",
  grip: "grip",
  swerve: "skid",
  wall: "wall",
  stuck: "wall",
  slid: "wall",
  spring: "spring",
  bump: "bump",
  pushed: "bump",
};

/** @param {Beat} beat @returns {string | undefined} */
export function pictureOf(beat) {
  return beat.fruit || beat.effect || PICTURES[beat.kind];
}

/**
 * The text is empty for a beat that needs no telling, such as a step.
 * @param {Game} game
 * @param {Beat} beat
 * @returns {Caption}
 */
export function tell(game, beat) {
  const person = beat.player ? seatOf(game, beat.player) : undefined;
  const text = say(beat.cause ? `${beat.kind}_${beat.cause}` : beat.kind, {
    ...beat,
    name: person && nameOf(person),
    other: beat.other && nameOf(seatOf(game, beat.other)),
    fruit: say(beat.fruit),
  });
  return { text, person, picture: pictureOf(beat) };
}

/**
 * @param {Moment} moment
 * @param {Beat[]} told
 * @returns {Caption}
 */
export function latest({ state, game }, told) {
  if (state.cue.shows?.asks === "middle") {
    return { text: say("ask_middle"), picture: "box", spoken: true };
  }
  const captions = told.map((beat) => tell(game, beat)).filter(({ text }) => text);
  return captions.at(-1) ?? { text: say("chosen_by_all"), picture: "cards" };
}

/**
 * @param {Game} game
 * @returns {Caption}
 */
export function waitingFor(game) {
  const seats = game.to_move.map((player) => seatOf(game, player));
  const text =
    seats.length > 3
      ? say("waiting_count", { count: seats.length })
      : sayShared("waiting_for", { names: namesOf(seats) });
  return { text, person: seats.length === 1 ? seats[0] : undefined, picture: "thinking" };
}

/**
 * What the whole table is asked to do.
 * @param {Moment} moment
 * @returns {Caption}
 */
export function request({ state, game, scene }) {
  const people = game.seats.filter((seat) => seat.face);
  const awaited = people.filter((seat) => game.to_move.includes(seat.player));
  const called = game.view.placing
    ? awaited[0]
    : awaited.find((s) => s.player === state.cue.at_box);
  if (called) {
    const text = say(game.view.placing ? "ask_place" : "ask_box", { name: nameOf(called) });
    return { text, person: called, picture: called.held_by, spoken: true };
  }
  if (awaited.length > 1 && awaited.length === people.length) {
    return {
      text: say(scene.round === 1 ? "ask_aim" : "ask_play"),
      picture: "cards",
      spoken: true,
    };
  }
  return { ...waitingFor(game), spoken: awaited.length === 1 };
}
