// Types only: what the box sends, and what a page and a game's modules expect of each other.

/**
 * @typedef {object} Person
 * @property {string | null} face A bot has none.
 * @property {string} name Empty if they go by their face.
 * @property {string | null} [player] Their colour in the open game.
 * @property {number} [robot] A bot's number.
 *
 * @typedef {Person & {
 *   player: string, held_by: "box" | "phone" | "bot", here: boolean, score: number
 * }} Seat
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {number} number Changes when another game opens.
 * @property {boolean} phones Whether a phone can take a seat.
 * @property {Seat[]} seats
 * @property {string[]} to_move
 * @property {boolean} over
 * @property {string[]} winners
 * @property {boolean} hide_scores
 * @property {number} move_count
 * @property {any} view The game's own JSON, which has a `scene` and `stories`; or null.
 *
 * @typedef {object} Cue What the OLED is showing.
 * @property {{
 *   outcome: number, event: number | null, until: number | null, playing: boolean,
 *   seconds: number | null
 * } | null} story
 * @property {boolean} paused
 * @property {string | null} at_box
 * @property {any} shows
 *
 * @typedef {object} State
 * @property {string} language
 * @property {number} name_limit
 * @property {boolean} only_watching A recorded game is being shown, so nobody can join.
 * @property {{url: string, qr: string[]} | null} join
 * @property {{face: string, name: string, taken: boolean}[]} faces
 * @property {(Person & {here: boolean})[]} guests
 * @property {(Person & {turn: number | null}) | null} me
 * @property {{number: number, what: string, player: string} | null} notice
 * @property {Cue} cue
 * @property {Game | null} game
 *
 * @typedef {{
 *   event: number, kind: string, weight: number, changes: object, player?: string, other?: string,
 *   [detail: string]: any
 * }} Beat
 * @typedef {{outcome: number, start: any, beats: Beat[]}} Story
 */

/**
 * What a game is to draw now.
 * @template Scene
 * @typedef {object} Moment
 * @property {State} state
 * @property {Game} game
 * @property {Scene} scene
 * @property {Beat[] | null} told The story so far, ending with the current beat. Null once it is over.
 * @property {number} seconds How long the current beat lasts.
 */

/**
 * @typedef {object} Caption
 * @property {string} text
 * @property {Person} [person] Whom it is about.
 * @property {string} [picture] For those who cannot read it.
 * @property {boolean} [spoken] Whether the voice says it.
 *
 * @typedef {object} Actions What a game may ask of the page.
 * @property {(move: string) => void} move
 * @property {() => void} skipStory
 * @property {() => void} redraw
 *
 * @typedef {object} GameScreen What `open(actions)` gives, in a game's table.js and phone.js.
 * @property {Element[]} parts Each is laid out by its class: heading, board or players.
 * @property {Element} [controls]
 * @property {(moment: Moment<any>) => Caption} show
 */

export {};
