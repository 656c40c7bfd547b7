// The shapes that the server sends: see scene.py, frames.py, menus.py and answers.py.

/** @typedef {[number, number]} Point */
/** @typedef {{at: Point, width: number, depth: number, turn: number}} Box */
/** @typedef {{index: number, kind: string, jambs: Point[], level: number, section?: number}} Opening */
/** @typedef {{kind: string, name: string, about: string, cover: string, named: boolean, area: boolean,
 *   points: Point[],
 *   openings: Opening[]}} Piece */
/** @typedef {{id: string, name: string, about: string, aboutRuins?: string, box: Box, material: string, levels: number,
 *   stairs: Point | null, lightsAt: number, fallsAt: number, sections: {index: number, box: Box}[],
 *   openings: Opening[]}} Building */
/** @typedef {{id: string, name: string, briefing: string, colour: string}} Side */
/** @typedef {{name: string, side: string, profile: string, card: string, badge: string, size: number, radius: number,
 *   torches: boolean, arm: string | null, stats: [string, string][], kit: string, zone: [number, number, number, number],
 *   edge: string | null}} UnitSpec */
/** @typedef {{name: string, briefing: string, width: number, depth: number, turns: number, weather: string, sky: string,
 *   pieces: Piece[], buildings: Building[], sides: Side[], units: Record<string, UnitSpec>}} Scene */

/** @typedef {{number: number, at: Point, level: number, reload: number, fuse: number, spent?: string[]}} Figure */
/** @typedef {{id: string, status: string, actions: number, lost: number, left: number, fleeing: boolean,
 *   line: number | null, hides: string | null, figures: Figure[]}} Unit */
/** @typedef {{id: string, name: string, kind?: string, at: Point, radius: number, facing: number, artillery: boolean,
 *   reload: number, spiked: boolean, limbered: boolean}} Gun */
/** @typedef {{id: string, name: string, box: Box, damage: number}} Boat */
/** @typedef {{text: string, parts: {text: string, done: [number, number]}[], morale: boolean, exits: string[],
 *   squares: number | null, scouted: number[]}} Objective */
/** @typedef {{seat: string | null, turn: number, awaited: {kind: string, side: string | null, units: string[]},
 *   card: {side: string, name: string, actions: number} | null, deck: {side: string, name: string, count: number}[],
 *   units: Unit[], guns: Gun[], boats: Boat[], fire: number[], damage: number[], ruins: number[], shut: number[],
 *   objectives: Objective[], verdict: {winner: string | null, text: string} | null}} Frame */

/** @typedef {{text: string, rule: string}} Note */
/** @typedef {{text: string, rule: string, tone: string, side: string | null, notes: Note[],
 *   throws: {label: string, tries: [number[], boolean | null][], notes: Note[]}[]}} Line */
/** @typedef {{kind: "move", unit: string, paths: Record<string, Point[]>} | {kind: "shots", lines: Point[][]}
 *   | {kind: "blast", at: Point, radius: number} | {kind: "losses", unit: string, figures: number[], at: Point[]}
 *   | {kind: "word", unit: string, text: string} | {kind: "melee", units: string[]}
 *   | {kind: "sight", line: Point[], clear: boolean}} Effect */
/** @typedef {{frame: Frame, effects: Effect[], log: Line[]}} Step */

/** @typedef {{figures?: number[]} & Record<string, unknown>} Job */
/** @typedef {{unit?: string, do?: Job[]} & Record<string, unknown>} Order */
/** A choice has an `order` and its preview, or else a `refusal`.
 * @typedef {{label: string, kind?: string, figure?: string | null, refusal?: Note, order?: Order,
 *   rows?: {text: string, notes: Note[]}[], kills?: number, bursts?: boolean,
 *   blasts?: {at: Point, radius: number}[],
 *   odds?: {text: string, bars: {label: string, share: number, text: string}[]} | null, busy?: number[], lines?: Point[][], hull?: Box | null,
 *   steps?: {figure: number, path: Point[], level: number}[]}} Choice */
/** @typedef {{mode: string, subject: string | null, label: string, reach?: Point[]}} Mode */
/** @typedef {{modes: Mode[], chores: Choice[], targets: Record<string, Choice[]>,
 *   alarm: boolean, threatened: boolean}} Menu */

/** @typedef {{spots: string[], spottedBy: string[], text: string[], field: {size: number, rows: string[]} | null}} Sight */
/** @typedef {{lines: Line[], tracks: {unit: string, path: Point[]}[]}} News */

/** @typedef {{number: number, role: string, side: string | null, name: string, bot: string | null, holders: number,
 *   present: number, yours: boolean, awaited: boolean}} Seat */
/** @typedef {{id: string, text: string, remark: string, waiting: string, yours: boolean,
 *   mayDecline: boolean}} Proposal */
/** @typedef {{linked: boolean, host: boolean, umpire: boolean, seats: Seat[], commanders: Record<string, number>,
 *   proposal: Proposal | null, logged: number}} Company */

export {};
