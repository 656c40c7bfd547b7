// Choosing replacements and a muster. The choice stays in this browser until it is sent, and the server judges it then.
import { ask, hasStatus, report, Trouble } from "../../shared/api.js";
import { byId, fill, find } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { recalled, remember } from "../../shared/storage.js";
import { act, REVISION, SEASON } from "../actions.js";

/**
 * @typedef {object} Unit
 * @property {string} id
 * @property {HTMLElement} card
 * @property {string} name
 * @property {number} size
 * @property {number} wounded
 * @property {number} fit with no replacements
 * @property {number} room for replacements
 * @property {number} least that can be sent
 * @property {number} price
 * @property {number} gunPrice
 * @property {boolean} isDueTalent
 * @property {number} bought
 * @property {number} sent
 */
/** @typedef {{bought?: Record<string, number>, muster?: Record<string, number>}} Choice */

/** @type {(unit: Unit, figures?: number) => number} */
const costOf = (unit, figures = unit.sent) => (figures ? figures * unit.price + unit.gunPrice : 0);
/** @type {(unit: Unit) => number} */
const fitOf = (unit) => unit.fit + unit.bought;

class Muster {
  /** @param {HTMLElement} section */
  constructor(section) {
    const { side = "", basis = "", battle = "", purse, allowance } = section.dataset;
    this.section = section;
    this.sender = { revision: REVISION, basis, side };
    this.battle = battle;
    this.key = `powderhorn.muster ${SEASON} ${side}`;
    /** @type {Unit[]} */
    this.units = [...section.querySelectorAll("[data-facts]")].map((card) => ({
      ...JSON.parse(card.getAttribute("data-facts") ?? ""),
      ...{ id: card.getAttribute("data-unit"), card, sent: 0 },
    }));
    this.allowance = Number(allowance);
    this.funds = Number(purse) + this.total((unit) => unit.bought * unit.price);
  }

  /** @param {(unit: Unit) => number} amount */
  total(amount) {
    return this.units.reduce((sum, unit) => sum + amount(unit), 0);
  }

  get purse() {
    return this.funds - this.total((unit) => unit.bought * unit.price);
  }

  get cost() {
    return this.total(costOf);
  }

  get choice() {
    return {
      bought: Object.fromEntries(this.units.map((unit) => [unit.id, unit.bought])),
      muster: Object.fromEntries(this.units.map((unit) => [unit.id, unit.sent])),
    };
  }

  /** As far as it fits: a result may have been corrected since it was made. @param {Choice} choice */
  take({ bought = {}, muster = {} }) {
    const [toBuy, toSend] = [bought, muster].map((figures) => new Map(Object.entries(figures)));
    for (const unit of this.units) unit.bought = 0;
    for (const unit of this.units) {
      unit.bought = Math.min(
        toBuy?.get(unit.id) ?? 0,
        unit.room,
        unit.price ? Math.floor(this.purse / unit.price) : unit.room,
      );
      const sent = Math.min(toSend?.get(unit.id) ?? 0, fitOf(unit));
      unit.sent = sent < unit.least ? 0 : sent;
    }
  }

  /** As many as the allowance has room for. Like the next two, it returns why not. @param {Unit} unit */
  toggle(unit) {
    if (!unit.sent && fitOf(unit) < unit.least)
      return _("{unit}: buy replacements first. The fewest that can be sent is {count}.", {
        unit: unit.name,
        count: unit.least,
      });
    let figures = unit.sent ? 0 : fitOf(unit);
    while (figures > unit.least && this.cost + costOf(unit, figures) > this.allowance) figures--;
    unit.sent = figures;
    return "";
  }

  /** @type {(unit: Unit, step: number) => string} */
  send(unit, step) {
    if (step < 0 && !unit.sent) return _("{unit}: none are being sent.", { unit: unit.name });
    if (fitOf(unit) < unit.least) return this.toggle(unit);
    if (unit.sent + step > fitOf(unit)) return _("{unit}: all who are fit are being sent.", { unit: unit.name });
    unit.sent = unit.sent + step >= unit.least ? unit.sent + step : step > 0 ? unit.least : 0;
    return "";
  }

  /** @type {(unit: Unit, step: number) => string} */
  buy(unit, step) {
    if (unit.bought + step < 0) return _("{unit}: none have been bought.", { unit: unit.name });
    if (unit.bought + step > unit.room) return _("{unit}: no more replacements can be had now.", { unit: unit.name });
    if (step * unit.price > this.purse)
      return _("That costs {cost}, and the purse holds {purse}.", { cost: unit.price, purse: this.purse });
    const goesWhole = unit.sent > 0 && unit.sent === fitOf(unit);
    unit.bought += step;
    if (goesWhole) unit.sent = fitOf(unit) < unit.least ? 0 : fitOf(unit);
    return "";
  }

  /** On a phone the offer of a talent is far above the button, and he would march without it. */
  get warning() {
    const [over, due] = [this.cost - this.allowance, this.units.find((unit) => unit.sent && unit.isDueTalent)];
    if (over > 0) return _("Over the allowance by {points}.", { points: over });
    return due ? _("{officer} has not chosen his talent. The offer is above your units.", { officer: due.name }) : "";
  }

  /** @param {string} why the last press did nothing */
  show(why = "") {
    const { cost, allowance } = this;
    for (const unit of this.units) showUnit(unit);
    fill(byId("spent"), _("{cost} of {allowance} pts", { cost, allowance }));
    fill(byId("purse"), _("Purse: {points}", { points: this.purse }));
    fill(byId("why"), why || this.warning);
    find("progress", this.section).setAttribute("value", String(cost));
    this.section.classList.toggle("over", cost > allowance);
    remember(this.key, { battle: this.battle, ...this.choice });
  }
}

/** @param {Unit} unit */
function showUnit(unit) {
  const { card, sent } = unit;
  card.classList.toggle("going", sent > 0);
  for (const box of card.querySelectorAll("input")) box.checked = sent > 0;
  for (const output of card.querySelectorAll("output")) {
    const text = String(output.matches(".bought") ? unit.bought : sent);
    if (output.textContent !== text) fill(output, text); // a screen reader says each one that is written
  }
  const [count, gone] = [fitOf(unit), unit.size - unit.wounded - fitOf(unit)];
  card.querySelector(".fit-count")?.replaceChildren(_("Fit: {count} of {size}.", { count, size: unit.size }));
  card.querySelector(".gone-count")?.replaceChildren(gone ? _("Gone: {count}.", { count: gone }) : "");
  for (const [index, figure] of [...card.querySelectorAll(".ranks i:not(.wounded)")].entries())
    figure.className = index < sent ? "sent" : index < fitOf(unit) ? "fit" : "gone";
}

/** @param {Muster} muster */
async function suggest(muster) {
  muster.take(await ask(`/campaigns/${SEASON}/suggestions`, muster.sender));
  report(null);
  muster.show();
  return null;
}

/** A refusal is shown beside the button, so that the units stay in view. @param {Muster} muster */
async function march(muster) {
  const body = { ...muster.sender, ...muster.choice };
  try {
    return await ask(`/campaigns/${SEASON}/musters`, body);
  } catch (trouble) {
    if (!(trouble instanceof Trouble && hasStatus(trouble, 422))) throw trouble;
    muster.show(trouble.message);
    return null;
  }
}

/** @param {HTMLElement} section */
export function editMuster(section) {
  const muster = new Muster(section);
  const kept = recalled(muster.key);
  if (kept.battle === muster.battle) muster.take(kept);
  muster.show();
  for (const unit of muster.units) {
    unit.card.querySelector("input")?.addEventListener("change", () => muster.show(muster.toggle(unit)));
    for (const button of unit.card.querySelectorAll("button")) {
      const [step, buys] = [Number(button.value), button.dataset.step === "bought"];
      button.addEventListener("click", () => muster.show(buys ? muster.buy(unit, step) : muster.send(unit, step)));
    }
  }
  byId("choose").addEventListener("click", () => act(() => suggest(muster)));
  byId("send").addEventListener("click", () => act(() => march(muster)));
}
