// Walking through a step: its questions, what it needs, and the pad for the player's own dice.
/** @import {Line, TallyStep, Walk, WalkField} from "answers" */
import { ruleLink } from "../shared/api.js";
import { button, h } from "../shared/dom.js";
import { _, brief } from "../shared/i18n.js";
import { drawLine, noteLinks } from "../shared/log.js";
import { chips, stepper, toggle } from "./controls.js";
import { now, once, SHARED, show, take, then, walkThrough } from "./store.js";

/** @param {(step: TallyStep) => Partial<TallyStep>} change made to the step as it stands when this tap's turn comes */
function amend(change) {
  then(() => now.walk && walkThrough({ ...now.walk.step, ...change(now.walk.step) }));
}

/**
 * @param {WalkField} field
 * @param {TallyStep} step
 */
function drawField({ type, key, label, least, most, options }, step) {
  /** @type {(value: number) => number} */
  const held = (value) => Math.max(least, Math.min(most, value));
  /** @type {(step: TallyStep) => unknown} */
  const read = (step) => Reflect.get(step, key);
  if (type === "choice") {
    const afresh = key === "weapon" || (key === "target" && step.kind !== "shoot"); // other figures may be able
    return chips(key, label, options, String(read(step)), (value) =>
      amend(() => ({ [key]: value, ...(afresh && { count: null }) })),
    );
  }
  if (type === "fact") {
    /** @type {(step: TallyStep) => Partial<TallyStep>} */
    const flip = ({ facts }) => ({
      facts: facts?.includes(key) ? facts.filter((f) => f !== key) : [...(facts ?? []), key],
    });
    return toggle(key, label, Boolean(step.facts?.includes(key)), () => amend(flip));
  }
  if (type === "yes_no") {
    const answers = [
      { value: "1", label: _("Yes") },
      { value: "0", label: _("No") },
    ];
    const asked = chips(key, label, answers, String(step.caught?.[key] ?? 0), (value) =>
      amend(({ caught }) => ({ caught: { ...caught, [key]: Number(value) } })),
    );
    return h("div", { class: "question" }, asked);
  }
  if (type === "caught") {
    return stepper(key, label, step.caught?.[key] ?? 0, [least, most], (by) =>
      amend(({ caught }) => ({ caught: { ...caught, [key]: held((caught?.[key] ?? 0) + by) } })),
    );
  }
  const [value, pace] = [Number(read(step)), type === "inches" ? 0.5 : 1];
  const row = stepper(key, label, value, [least, most], (by) =>
    amend((s) => ({ [key]: held(Number(read(s)) + by * pace) })),
  );
  if (type !== "inches") return row;
  const slider = h("input", {
    type: "range",
    min: least,
    max: most,
    step: pace,
    value,
    "aria-label": label,
    "data-key": "slider",
  });
  slider.addEventListener("input", () => row.querySelector("output")?.replaceChildren(brief(slider.valueAsNumber)));
  slider.addEventListener("change", () => amend(() => ({ [key]: slider.valueAsNumber })));
  return h("div", {}, row, slider);
}

/** On a small phone these questions lie behind the dock, and a shot would be rolled at a range that nobody chose.
 * @param {Walk} walk */
function drawMeasured({ fields, step }) {
  const cover = fields.find(({ key }) => key === "cover")?.options.find(({ value }) => value === step.cover);
  const range = fields.some(({ type }) => type === "inches") && `${brief(step.inches ?? 0)}″`;
  return (
    range && h("small", { id: "measured" }, [_("Range: {range}", { range }), cover?.label].filter(Boolean).join(" · "))
  );
}

/** @param {Walk} walk */
function drawNeeds({ rows, refusal }) {
  const needs = rows.map((row) => h("p", {}, row.text, " ", noteLinks(row.notes), ruleLink(row.rule)));
  const refused = refusal && h("p", { class: "trouble" }, refusal.text, ruleLink(refusal.rule));
  return h("div", { class: "needs", "aria-live": "polite" }, needs, refused);
}

/** @param {Walk} walk */
export function drawWalk(walk) {
  const disabled = Boolean(walk.refusal);
  /** @type {(dice?: number[]) => () => void} */
  const go = (dice) => () => once(() => take(walk.step, dice));
  const moves = [
    button(_("Go back"), () => show(SHARED), { "data-key": "back" }),
    walk.rolls && button(_("My dice"), go([]), { "data-key": "type", disabled }),
    button(walk.go, go(), { class: "primary", "data-key": "go", disabled }),
  ];
  return {
    screen: [
      h("h2", {}, walk.title),
      ...walk.about.map((text) => h("p", { class: "panel stack" }, text)),
      ...walk.fields.map((field) => drawField(field, walk.step)),
    ],
    dock: [drawMeasured(walk), drawNeeds(walk), h("div", { class: "moves" }, moves)],
  };
}

/**
 * @param {Walk} walk
 * @param {{dice: number[], wanted: Line}} typing
 */
export function drawPad(walk, { dice, wanted }) {
  /** @type {(change: (dice: number[]) => number[]) => () => void} */
  const retype = (change) => () => then(() => now.typing && take(walk.step, change(now.typing.dice)));
  const faces = [1, 2, 3, 4, 5, 6].map((face) =>
    button(
      face,
      retype((typed) => [...typed, face]),
      { "data-key": `die${face}` },
    ),
  );
  const moves = [
    button(_("Go back"), () => show({ typing: null }), { "data-key": "back" }),
    button(
      _("Erase the last die"),
      retype((typed) => typed.slice(0, -1)),
      { "data-key": "erase", disabled: !dice.length },
    ),
  ];
  return {
    screen: [h("h2", {}, walk.title), drawNeeds(walk)],
    dock: [
      h("ul", { class: "told panel", id: "wanted", "aria-live": "polite" }, drawLine(null, wanted)),
      h("div", { class: "pad", "data-repeats": true }, faces),
      h("div", { class: "moves" }, moves),
    ],
  };
}
