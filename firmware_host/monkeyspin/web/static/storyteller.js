// Keeps time with the OLED. A state holds the position after a move at once, and its cue says how
// much of that move the box has told. This works out which scene to draw meanwhile.

/** @import { Beat, Cue, Game, Story } from "./protocol.js" */

export class Storyteller {
  /** @type {Story | undefined} */
  #story;
  #beatsTold = 0;
  #seconds = 0;
  #cue = "";
  #timer = 0;
  #heard = -Infinity;
  #moveCount = 0;
  #redraw;

  /** @param {() => void} redraw Called when a beat begins between two cues. */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /**
   * @param {Game} game
   * @param {Cue["story"]} cue
   * @param {boolean} once Whether to ignore a recap, which must not interrupt someone's choice.
   */
  follow(game, cue, once) {
    if (game.move_count < this.#moveCount) this.#heard = -Infinity; // An undo.
    this.#moveCount = game.move_count;
    if (!cue || (once && cue.outcome <= this.#heard)) return this.skip();
    if (JSON.stringify(cue) === this.#cue) return;

    /** @type {Story[]} */
    const stories = game.view.stories;
    const story = stories.find(({ outcome }) => outcome >= cue.outcome);
    if (!story) return this.skip();
    clearTimeout(this.#timer);
    this.#cue = JSON.stringify(cue);
    if (story.outcome !== this.#story?.outcome) this.#beatsTold = 0;
    this.#story = story;
    const { event, until, playing, seconds } = cue;
    if (story.outcome !== cue.outcome || event === null) return;

    this.#beatsTold = story.beats.filter((beat) => beat.event < event).length;
    const due = story.beats.slice(this.#beatsTold).filter((b) => b.event < (until ?? event + 1));
    const weight = due.reduce((sum, beat) => sum + beat.weight, 0);
    if (playing) this.#play(due, (seconds ?? weight) / weight);
  }

  /** Go straight to the position. */
  skip() {
    clearTimeout(this.#timer);
    this.#heard = Math.max(this.#heard, this.#story?.outcome ?? -Infinity);
    this.#story = undefined;
    this.#cue = "";
  }

  /** @param {Game} game */
  now(game) {
    if (!this.#story) return { scene: game.view.scene, told: null, seconds: 0.3 };
    const told = this.#story.beats.slice(0, this.#beatsTold);
    return { scene: sceneAfter(this.#story, told), told, seconds: this.#seconds };
  }

  /**
   * @param {Beat[]} beats
   * @param {number} secondsPerWeight
   */
  #play([beat, ...later], secondsPerWeight) {
    if (!beat) return;
    this.#beatsTold += 1;
    this.#seconds = beat.weight * secondsPerWeight;
    if (!later.length) return;
    this.#timer = setTimeout(() => {
      this.#play(later, secondsPerWeight);
      this.#redraw();
    }, this.#seconds * 1000);
  }
}

/** @param {Story} story */
export function sceneAfter(story, beats = story.beats) {
  return beats.reduce((scene, beat) => patched(scene, beat.changes), story.start);
}

/**
 * Applies a JSON Merge Patch (RFC 7396).
 * @param {any} target
 * @param {any} patch
 */
function patched(target, patch) {
  if (typeof patch !== "object" || Array.isArray(patch)) return patch;
  const result = { ...target };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else result[key] = patched(result[key], value);
  }
  return result;
}
