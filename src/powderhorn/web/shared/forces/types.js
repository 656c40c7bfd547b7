// A force's file, and what the server says of it.
/** @import {Tree, Words} from "../agreements/fields.js" */

/** @typedef {import("../drafts/texts.js").Text} Text */
/** @typedef {{name?: Text, profile: string, figures?: number | string, upgrades?: string[]}} UnitData */
/** @typedef {{name?: Text, nation: string, limit?: number | string, profiles?: Record<string, Tree>,
 *   upgrades?: Record<string, Tree>, units: UnitData[]}} ForceData */

/** @typedef {{name: string, rare: boolean, officer: boolean, figures: number, points: number, kit: string, unit: UnitData}} Entry */
/** @typedef {{nations: Record<string, {name: string, entries: Entry[]}>, upgrades: Record<string, Tree>,
 *   profiles: Record<string, {name: string, columns: Tree}>, figures: number, names: Record<string, string>,
 *   choices: Record<string, Words>}} Lists */

/** @typedef {{key: string, name: string, cost: string, offered: boolean, gives: string}} Upgrade */
/** @typedef {{name: string, profile: string, card: string, each: number, points: number, officer: boolean,
 *   stats: [string, string][], kit: string, traits: string, upgrades: Upgrade[]}} UnitRow */
/** @typedef {{unit: number | null, text: string, rule: string | null}} Warning */
/** @typedef {{name: string, nation: string, points: number, limit: number | null, size: string, units: UnitRow[],
 *   cards: {name: string, actions: number[], units: string}[], warnings: Warning[], profiles: string[]}} Roster */

export {};
