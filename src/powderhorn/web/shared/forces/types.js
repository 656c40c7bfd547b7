// A force's file, and the answers that hold parts of one.
/** @import {OfferedLists, OfferedUnit} from "answers" */
/** @import {Tree} from "../agreements/fields.js" */

/** @typedef {import("../drafts/texts.js").Text} Text */
/** @typedef {{name?: Text, profile: string, figures?: number | string, upgrades?: string[],
 *   mixed?: {figures?: number, weapons?: string[], upgrades?: string[]}[]} & import("./officer.js").Officer} UnitData */
/** @typedef {{name?: Text, nation: string, limit?: number | string, profiles?: Record<string, Tree>,
 *   upgrades?: Record<string, Tree>, units: UnitData[]}} ForceData */

/** @typedef {OfferedUnit & {unit: UnitData}} Entry */
/** @typedef {{nations: Record<string, {entries: Entry[]}>, upgrades: Record<string, Tree>,
 *   profiles: Record<string, {columns: Tree}>} & OfferedLists} Lists */

export {};
