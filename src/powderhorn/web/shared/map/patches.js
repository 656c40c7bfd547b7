// A replay sends its first frame, and after that only what changes. formats/patches.py describes a patch.
/** @import {Frame} from "answers" */

/**
 * The result shares with `old` all that has not changed.
 * @param {any} old
 * @param {any} patch
 * @returns {any}
 */
function patched(old, patch) {
  if (patch === null || typeof patch !== "object" || Array.isArray(patch)) return patch;
  if ("=" in patch) return patch["="];
  if (Array.isArray(old) && Object.hasOwn(patch, "splice")) {
    const [start, count, items] = patch.splice;
    return [...old.slice(0, start), ...items, ...old.slice(start + count)];
  }
  const fresh = Array.isArray(old) ? [...old] : { ...old };
  for (const [key, change] of Object.entries(patch)) fresh[key] = patched(old[key], change);
  return fresh;
}

/**
 * The steps, each with its whole frame.
 * @template T
 * @param {(T & {frame?: Frame, changes?: object})[]} steps
 * @returns {(T & {frame: Frame})[]}
 */
export function withFrames(steps) {
  /** @type {Frame} */
  let frame;
  return steps.map((step) => {
    frame = step.frame ?? patched(frame, step.changes);
    return { ...step, frame };
  });
}
