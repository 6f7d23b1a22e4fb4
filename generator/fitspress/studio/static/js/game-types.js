/**
 * What Python says of a game or a pack, for the Game screen.
 *
 * @import { Problem } from "./types.js"
 *
 * @typedef {object} Declared  A key, as the reader declares it. With no range and no choices it is text or a switch.
 * @property {string} label
 * @property {string} about
 * @property {number} [least]
 * @property {number} [most]
 * @property {[value: string, label: string][]} [choices]
 */

/**
 * @typedef {object} Declarations
 * @property {Record<string, Declared>} settings
 * @property {string[]} ofTheBox  The settings that a pack cannot change.
 * @property {Declared} copies
 * @property {Declared} turns
 * @property {Record<string, Record<string, Declared>>} house  The keys of a house rule and of a house card.
 * @property {number} squares  The most that a piece has.
 */

/**
 * @typedef {[column: number, row: number]} Square  From 0 at the bottom left.
 * @typedef {{squares: number, cells: number}} Room  What a player can drop, and what there is to cover.
 * @typedef {Problem & {index?: number | null, tag?: string}} Placed  With the tile that it is on, if on one.
 */

/**
 * @typedef {object} Thing  A piece, a card, a house rule or a board.
 * @property {string} title
 * @property {unknown} [value]  What a change calls it.
 * @property {string | null} [picture]
 * @property {number} [width]  Of a piece, in squares.
 * @property {number} [height]
 * @property {Square[]} [cells]
 * @property {number} [copies]
 * @property {string} [text]
 * @property {boolean} [isChoice]
 * @property {boolean} [isPlain]
 * @property {Room | null} [room]  On a board.
 */

/**
 * @typedef {object} GameView
 * @property {string | null} packFor  The game that it is a pack for.
 * @property {Record<string, string | number | boolean | null>} settings
 * @property {number | null} turns
 * @property {Record<string, Thing[]>} parts
 * @property {Record<string, Placed[] | undefined>} problems  By part.
 * @property {Room} room
 * @property {Thing[]} shapes  All of up to five squares.
 * @property {string} wild  What a change calls a wild card.
 */

/**
 * @typedef {{do: string, part?: string} & Record<string, any>} Change
 * @typedef {{notes: string[], problems: Problem[], pictures: string[]}} Trial  What a change would do.
 */

/**
 * @typedef {object} CardFigures  As `analyze` gives them. A figure is null if no game bears on it.
 * @property {number | null} passed
 * @property {Record<string, number>} picks
 * @property {number | null} gainIfEarly
 * @property {Placed[]} problems
 *
 * @typedef {{build: Record<string, CardFigures>, start: Record<string, number>, startProblems: Placed[]}} DeckFigures
 */

export {};
