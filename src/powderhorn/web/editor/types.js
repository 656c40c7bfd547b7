// A scenario's data, as docs/scenarios.md has it.
/** @import {ShownSketch} from "answers" */
/** @import {Point} from "../shared/map/plane.js" */
/** @import {TypedSetup} from "../shared/agreements/agreements.js" */
/** @import {Tree} from "../shared/agreements/fields.js" */

/** @typedef {(string | number)[]} Path the keys and indexes that lead to a value */
/** @typedef {[number, number, number, number]} Rect */
/** @typedef {import("../shared/drafts/texts.js").Text} Text */
/** @typedef {{kind: string, at: Point, width?: number, level?: number, open?: boolean}} OpeningData */
/** @typedef {{id?: string, name?: Text, kind: string, line?: Point[], area?: Point[], width?: number,
 *   cover?: string, openings?: OpeningData[]}} PieceData */
/** @typedef {{id: string, name?: Text, rect: Rect, turn?: number, material?: string, levels?: number, stairs?: Point,
 *   openings?: OpeningData[]}} BuildingData */
/** @typedef {{id: string, name?: Text, kind: string, at?: Point, facing?: number, boat?: string, crew?: string,
 *   level?: number, limbered?: boolean}} GunData */
/** @typedef {{id: string, name?: Text, kind: string, at: Point, facing?: number}} BoatData */
/** @typedef {{id: string, name?: Text, profile: string, figures?: number, gear?: string[], at?: Point[], row?: Point[],
 *   level?: number, deploy?: Rect | string, reserve?: boolean | string | Tree, aboard?: string}} UnitData */
/** @typedef {{name?: Text, around?: Point | string[], within?: number, rect?: Rect, area?: Point[], edge?: string,
 *   from?: number, to?: number, choose?: string[], by?: string, secret?: boolean}} PlaceData */
/** @typedef {{id: string, name?: Text, count?: number, at?: Point | string}} ObjectData */
/** @typedef {Record<string, any>} Written a goal, a trigger, a condition or an effect: its keys are the server's */
/** @typedef {{kind?: string, any?: Aim[], all?: Aim[], buildings?: string[], units?: string[]}} AimData */
/** @typedef {string | AimData} Aim an objective */
/** @typedef {{id: string, name?: Text, edge?: string, deploy?: Rect | string, objective?: Aim,
 *   goals?: Written[], units?: UnitData[]}} SideData */
/** @typedef {{name?: Text, table?: Point, terrain?: PieceData[], buildings?: BuildingData[], guns?: GunData[],
 *   boats?: BoatData[], places?: Record<string, PlaceData>, groups?: Record<string, string[]>,
 *   objects?: ObjectData[], triggers?: Written[], sides: SideData[], house_rules?: Record<string, Tree>}} Data */

/** @typedef {TypedSetup & ShownSketch} Sketch */
/** @typedef {{name: string, kind?: string, path?: Path, asArea?: boolean}} Tool */

export {};
