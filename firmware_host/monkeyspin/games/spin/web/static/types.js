// Types only: the JSON that this game's Python makes.

/**
 * @typedef {[number, number]} Point
 * @typedef {{angle: number, effect: string}} Card
 * @typedef {{at?: Point, heading?: number, row: Card[], score: number, trail: Point[]}} Car
 *
 * @typedef {object} Scene
 * @property {number} round
 * @property {Record<string, string>} floor What lies at each "x,y".
 * @property {Record<string, Car>} cars
 * @property {string[]} [order]
 * @property {string} [driver]
 *
 * @typedef {object} Preview
 * @property {number} heading In eighths of a turn, as the car sets off.
 * @property {Point[]} path
 * @property {number} points
 * @property {number} cards_lost
 * @property {{kind: string, at: Point}[]} hazards
 *
 * @typedef {object} Pose A way in which the car can stand, with a preview for each card.
 * @property {Point} at
 * @property {number} [heading]
 * @property {Point} [towards]
 * @property {string} [move]
 * @property {Preview[]} previews
 *
 * @typedef {object} Hand
 * @property {"place" | "aim" | "play" | "wait"} step
 * @property {Pose[]} poses
 * @property {(Card & {move: string})[]} cards
 * @property {number | null} chosen
 *
 * @typedef {import("/static/protocol.js").Moment<Scene>} Moment
 */

export {};
