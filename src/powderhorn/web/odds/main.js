// The odds page works without this. With it, the answer and the address follow the form as it is changed.
import { addressOf } from "../shared/address.js";
import { byId, fill, h } from "../shared/dom.js";
import { request } from "../shared/request.js";

const PAUSE = 400; // milliseconds after a key, so that a number is not answered digit by digit
const form = /** @type {HTMLFormElement} */ (byId("question"));
let asked = 0;
let timer = 0;

/** A number that is empty stays in it, or the page would take its example for it. */
function chosenAddress() {
  const isNumber = (/** @type {string} */ key) => form.querySelector(`[name="${key}"][type=number]`);
  const sent = [...new FormData(form)].filter(([key, value]) => value !== "" || isNumber(key) || key === "building");
  return addressOf(`/odds?${new URLSearchParams(sent.map(([key, value]) => [key, `${value}`]))}`);
}

async function answer() {
  clearTimeout(timer);
  const [address, mine, shown] = [chosenAddress(), ++asked, byId("answer")];
  history.replaceState(null, "", address);
  const text = (await request(address, { headers: { Accept: "text/html" } }))?.text ?? "";
  if (mine !== asked) return;
  const page = new DOMParser().parseFromString(text, "text/html");
  const fresh = page.getElementById("answer");
  if (fresh) return shown.replaceChildren(...fresh.childNodes);
  const refusal = [...page.querySelectorAll("main.page :is(h1, .lead)")].map((part) => part.textContent).join(" ");
  fill(
    shown,
    h("div", { class: "gist" }, h("p", { class: "trouble", role: "alert" }, refusal || shown.dataset.silence)),
  );
}

/** A unit or a building of a game brings its own numbers and ticks. @param {HTMLSelectElement} select */
function fillFrom(select) {
  for (const [key, value] of Object.entries(JSON.parse(select.selectedOptions[0]?.dataset.fills ?? "{}"))) {
    const field = form.elements.namedItem(key);
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = Boolean(value);
    else if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) field.value = value;
  }
}

form.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.type === "number")) return;
  history.replaceState(null, "", chosenAddress()); // so that a reload keeps a number that is still being typed
  clearTimeout(timer);
  timer = setTimeout(answer, PAUSE);
});
form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement) {
    if (target.name === "scenario") return form.submit(); // it may have other profiles
    fillFrom(target);
  }
  answer();
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await answer();
  byId("answer").scrollIntoView({ block: "nearest" });
});
