// What has been chosen on a battle's set-up screen stays in this browser until the game is begun.
/** @import {ScenarioData} from "../shared/agreements/agreements.js" */
/** @import {Commands} from "./commands.js" */
import { recalled, remember } from "../shared/settings.js";

/**
 * @typedef {object} Choices
 * @property {{written: string, accepted: ScenarioData, typed: ScenarioData}} [agreed] `written` is the battle that
 *   they were made to, in JSON, and `accepted` the last version that the server took
 * @property {string} [side]
 * @property {string} [opponent]
 * @property {Pick<Commands, "bySide" | "ofUnit"> & {units: string}} [commands]
 */

const { scenario, draft } = document.body.dataset;
const KEY = `powderhorn.setup.${draft ?? scenario}`;

/** @returns {Choices} */
export const keptChoices = () => recalled(KEY);

/** @param {Choices} choices */
export const keepChoices = (choices) => remember(KEY, choices);
