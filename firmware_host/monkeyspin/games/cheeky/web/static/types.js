// Types only: the JSON that this game's Python makes.

/**
 * @typedef {[number, number]} Point
 * @typedef {{section: string, start: number, end: number}} Slice In turns, clockwise from the top.
 *
 * @typedef {object} Place
 * @property {[number, number][]} cards The bananas on a card, and how many such cards there are.
 * @property {number} bananas
 *
 * @typedef {object} Scene
 * @property {string} turn
 * @property {number} deck
 * @property {Record<string, Place>} places "held", "pool", and each player's tree.
 *
 * @typedef {import("/static/protocol.js").Moment<Scene>} Moment
 */

export {};
