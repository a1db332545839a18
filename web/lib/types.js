// The shapes that the API speaks in. /api/openapi.json describes each field.

/** @typedef {'south' | 'north'} Side */
/** @typedef {Side | 'draw' | 'won' | 'lost'} Result */
/** @typedef {{result: Result, reason: string, score: number[]}} Outcome */
/** @typedef {{game: string, position?: string | null, moves: string[]}} Setup */
/** @typedef {{name: string, default: string, values: string[]}} Setting */
/** @typedef {{name: string, title: string, players: number, settings: Setting[]}} Entry */

/** @typedef {'pit' | 'house' | 'field' | 'end' | 'store' | 'captures' | 'stock'} CellKind */
/** @typedef {{name: string, kind: CellKind, side: Side | null, row: number | null, column: number}} Cell */
/** @typedef {{rows: number, columns: number, cells: Cell[]}} Layout */
/** @typedef {'closed' | 'blocked' | 'owned'} Mark */
/** @typedef {{seeds: number, stones: number, owner: Side | null, mark: Mark | null}} Contents */
/** @typedef {{kind: string, cell: number | null, toward: number | null, amount: number | null}} Choice */

/**
 * @typedef {{step: 'choose', choice: Choice}
 *   | {step: 'lift', cell: number, seeds: number}
 *   | {step: 'drop', cell: number}
 *   | {step: 'skip', cell: number}
 *   | {step: 'capture', from: number, to: number | null, seeds: number, stones: number}
 *   | {step: 'sweep', from: number, to: number, seeds: number, stones: number}
 *   | {step: 'place', from: number, to: number, seeds: number}
 *   | {step: 'mark', cell: number, mark: Mark | null}
 *   | {step: 'own', cell: number, owner: Side}
 *   | {step: 'extra-move'}
 *   | {step: 'new-round'}
 *   | {step: 'note', code: string}} Step
 */

/**
 * @typedef {object} Effect A move, or a part of one, in brief.
 * @property {number | null} from
 * @property {number | null} to
 * @property {number[]} captured
 * @property {number} seeds
 * @property {number} stones
 * @property {boolean} extra_move
 * @property {boolean} new_round
 * @property {string[]} notes
 */

/** @typedef {{steps: Step[], effect: Effect}} Played */
/** @typedef {{choice: Choice, effect: Effect, move: string | null}} Branch */
/** @typedef {{steps: Step[], contents: Contents[], hand: number, branches: Branch[], move: string | null}} Fork */
/** @typedef {{game: string, layout: Layout, contents: Contents[], then: [Played, Contents[]] | null}} Picture */

/**
 * @typedef {object} View A game's state, with what a board needs.
 * @property {string} game
 * @property {string} rules
 * @property {string} start
 * @property {string} position
 * @property {string[]} moves
 * @property {Side[]} movers
 * @property {Side | null} to_move
 * @property {string[]} legal
 * @property {Result | null} result
 * @property {string | null} reason
 * @property {number[]} score
 * @property {Layout} layout
 * @property {Contents[]} contents
 * @property {Branch[]} branches
 * @property {(string | null)[]} refusals
 * @property {Played | null} last
 * @property {Outcome | null} agreed
 */

/**
 * @typedef {{kind: 'estimate', seeds: number, chance: number}
 *   | {kind: 'proven', verdict: 'win' | 'draw' | 'loss', margin: number | null}} Score
 */
/** @typedef {{move: string, choices: Choice[], score: Score}} Hint */
/** @typedef {{setup: Setup, tags: Record<string, string>}} TaggedGame */

export {};
