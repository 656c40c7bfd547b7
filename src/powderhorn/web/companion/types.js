// The shapes of the companion's answers.
/** @import {Line, Note} from "../shared/types.js" */

/** @typedef {{kind: string, facts?: string[], caught?: Record<string, number> | null} & Record<string, unknown>} Step */
/** @typedef {{subject: string, key: string, label: string, value: number, most: number, switch: boolean}} Counter */
/** @typedef {{id: string, name: string, about: string[], counters: Counter[]}} Thing */
/** @typedef {Thing & {colour: string, strength: string, marks: string[], acts: boolean, gone: boolean, inside: string | null,
 *   jobs: {kind: string, label: string}[]}} Unit */
/** @typedef {{revision: number, canUndo: boolean, turn: string, left: string, next: string | null,
 *   card: {side: string, colour: string, name: string, actions: string} | null,
 *   due: (Note & {kind: string, waits: boolean})[], reminders: Note[],
 *   sides: {title: string, morale: string, units: Unit[]}[], buildings: Thing[], guns: Thing[], log: Line[][]}} View */
/** @typedef {{type: string, key: string, label: string, least: number, most: number, resets: boolean,
 *   options: {value: string, label: string}[]}} Field */
/** @typedef {{title: string, step: Step, fields: Field[], rows: (Note & {notes: Note[]})[], refusal: Note | null,
 *   rolls: boolean}} Walk */

export {};
