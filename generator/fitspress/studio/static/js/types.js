/**
 * What the server sends and takes. Cells are [column, row] from 1 at the bottom left; a grid is
 * rows of tokens, top row first; a picture is the text of an SVG document.
 *
 * @typedef {object} Problem
 * @property {"error" | "warning" | "note"} severity
 * @property {string} code
 * @property {string} message
 * @property {string} hint
 * @property {string | null} [file]
 * @property {number | null} [line]
 * @property {string} [quote]
 * @property {[number, number][]} [cells]
 * @property {{title: string, where: string, grid: string[][]}[]} [readings]  The boards that a sheet could be.
 */

/**
 * @typedef {object} Form  Work kept by the first release has only the first five.
 * @property {string} name
 * @property {string} label
 * @property {string} description
 * @property {string} game
 * @property {string[][]} grid
 * @property {string[][] | null} [zoneMap]  Null if the file has one that is not the size of the grid.
 * @property {string[][] | null} [letterMap]
 * @property {Record<string, Zone>} [zones]
 * @property {Record<string, number[] | undefined>} [symbols]  Their own tables.
 * @property {Record<string, SymbolLook>} [symbolLooks]
 * @property {{name: string, text: string}[]} [houseRules]
 */

/**
 * @typedef {{name?: string, covered?: number, clear?: number, points?: number[]}} Zone
 * @typedef {{name?: string, picture?: string}} SymbolLook  `picture` is the name of a file.
 * @typedef {Record<string, number | boolean>} Scoring
 * @typedef {Partial<Form> & {text?: string, scoring?: Record<string, Scoring>, file?: Record<string, string>}} Edits
 *   `text` takes the place of the file's, and the others are made in it. Scoring is by rule set. `file` has the
 *   credit and the look, and a pack's own name.
 */

/**
 * @typedef {object} Draft
 * @property {string} name  Of the file that it came from.
 * @property {string} content  Its text, in base64.
 * @property {Form | null} form  What that text says of the board in hand, if it could be read.
 * @property {Edits} edits  Those that Python has not yet written into the text.
 * @property {Record<string, string>} [files]  The digest of each picture or font, by name.
 */

/**
 * @typedef {{name: string, cells: number}} Likeness  A board's name, and a checksum of its grid.
 * @typedef {Partial<Likeness> & {seed: number}} Identity
 *   The seed of a board's first deal stays with it for life, and its rounds are kept under that.
 *
 * @typedef {object} Revision  One step in the history of a document.
 * @property {Draft} draft
 * @property {string} rules
 * @property {Identity[]} boards
 * @property {number} [inHand]  Which board of a pack.
 * @property {string} [title]
 */

/**
 * @typedef {object} Opened  A source, as a document.
 * @property {Draft} draft
 * @property {string} rules
 * @property {Record<string, string>} art  In base64, by digest, the pictures and fonts that it came with.
 * @property {Problem[]} problems  With how it was opened.
 * @property {string | null} [version]  Of FILE.
 */

/**
 * Has Python change the document in hand, and says whether it did.
 * @callback Act
 * @param {string} action
 * @param {{board?: number} & Record<string, unknown>} [details]
 * @param {(notes: string[]) => boolean | Promise<boolean>} [agree]  Hears what else would change, and may say no.
 * @returns {Promise<boolean>}
 */

/**
 * @typedef {object} Board
 * @property {Form} form
 * @property {string} name
 * @property {string} label
 * @property {string | null} game  Null for a game that is not bundled.
 * @property {number} players
 * @property {string} rules
 * @property {Record<string, string>} ruleSets
 * @property {Scoring} scoring
 * @property {boolean} lacksResults  It has no stored par and perfect, and the document could hold them.
 * @property {boolean} playable  False if it is only the nearest thing to a board that has errors.
 * @property {string[]} [reading]  The game and the scoring that `check` took.
 * @property {string} leftOut  What its figures leave out, if anything.
 * @property {boolean} isSheet  Its file is no TOML, and so can hold no zones, letters or house rules.
 * @property {string} fingerprint  The same for boards that play the same.
 * @property {{picture: string, header: number}} insert
 * @property {Record<string, string>} symbolPictures  Of the symbols that have their own.
 */

/**
 * @typedef {object} Written  The file as Save would write it.
 * @property {string} name
 * @property {string} text
 * @property {string} content  In base64.
 * @property {string} version
 * @property {([start: number, end: number] | null)[][]} cells  Where the text has each cell, if it does.
 */

/**
 * @typedef {object} View
 * @property {Problem[]} problems
 * @property {Board | null} board
 * @property {Written | null} [file]
 * @property {number | null} [inHand]
 * @property {boolean} [isGame]  It is a whole game, and not a pack or a board.
 * @property {Record<string, string>} [keys]  The file's credit and look, and a pack's own name.
 * @property {string} [title]
 * @property {Likeness[]} [boards]
 */

/**
 * @typedef {object} Game
 * @property {string} game
 * @property {string} title
 * @property {boolean} pack
 * @property {number} width
 * @property {number} height
 * @property {number} players
 * @property {string[]} ruleSets
 */

/**
 * @typedef {object} Field  One option, as the Print screen offers it.
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {"choice" | "choice-or-text" | "several" | "number" | "text" | "lines" | "switch" | "file"} control
 * @property {string} value  Its default.
 * @property {string} placeholder
 * @property {[value: string, label: string][]} choices
 * @property {boolean} rare
 * @property {Record<string, string[]>} when  The values that other fields need for it to apply.
 */

/**
 * @typedef {object} Session
 * @property {string} key  Tells this studio's work from that on another FILE.
 * @property {string | null} file
 * @property {boolean} named  It was started with a FILE, or with a bundled board.
 * @property {string} command  The one that starts this studio.
 * @property {"board" | "workbook" | "game" | null} holds
 * @property {boolean} [site]  Whether Python runs in the browser, with no server.
 * @property {Game[]} games
 * @property {Record<string, string>} tokens  The kind of each cell that is no number.
 * @property {string[]} symbols
 * @property {string[]} zones
 * @property {Zone} newZone
 * @property {number[]} newTable
 * @property {number} mostHouseRules
 * @property {number} largestNumber
 * @property {Record<string, {label: string, about: string, least?: number, most?: number}>} scoring
 * @property {import("./game-types.js").Declarations} gameForm
 * @property {Record<string, Field[]>} printForms  By product.
 */

/**
 * @typedef {{piece?: string, card?: string, cells: [number, number][] | null}} Move
 * @typedef {{seed: number, start: string | null, moves: Move[], rules: string}} Round
 * @typedef {{picture: string, width: number, height: number}} Art
 * @typedef {Art & {column: number, row: number, cells: [number, number][]}} Placed
 * @typedef {{move: Move, column: number, row: number, total: number}} Drop
 * @typedef {Art & {turned: number, flipped: number, drops: (Drop | null)[]}} Shape
 * @typedef {{tally: string, points: number}} Line
 * @typedef {{total: number, lines: Line[], fullRows: number[], fullColumns: number[]}} Score
 * @typedef {{name: string, sentence: string, icon: string, byHand: boolean}} LegendLine
 * @typedef {{piece: string, placed: Placed | null, score: Score}} Step
 * @typedef {{score: number, proven: boolean, bound: number, steps: Step[]}} BestRound
 */

/**
 * @typedef {object} Turn
 * @property {string} title  Of the card in hand.
 * @property {string} card  Its picture.
 * @property {Move | null} pass  Null where the card may not be passed.
 * @property {(Art & {piece: string, held: number})[]} picks  The pieces that the player may take from it.
 * @property {string | null} piece  The one that `shapes` are of; null if there are no picks.
 * @property {Shape[]} shapes
 */

/** @typedef {{title: string, count: number, usable: boolean, pieces: Art[]}} PileCard  No pieces if wild. */

/**
 * @typedef {object} Position
 * @property {Round} round  As much of the one that was sent as can be played on this board.
 * @property {string | null} outlines  A picture of the zones' edges.
 * @property {LegendLine[]} legend
 * @property {Turn | null} turn
 * @property {{piece: string, card: string}[]} choices  Start cards to pick from.
 * @property {PileCard[]} left  The cards that may still come up.
 * @property {number} toCome  How many of them will.
 * @property {boolean} choosesPieces  Whether some card of the game shows several pieces.
 * @property {boolean} flips
 * @property {(Placed | null)[]} placed
 * @property {Score} score
 * @property {Score} before  The score before the last move.
 * @property {number} cards
 */

export {};
