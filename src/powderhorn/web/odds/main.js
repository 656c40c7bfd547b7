// The odds page works without this. With it, the answer and the address follow the form as it is changed.
import { byId } from "../shared/dom.js";
import { request } from "../shared/request.js";

const form = /** @type {HTMLFormElement} */ (byId("question"));
let asked = 0;

function chosenAddress() {
  const filled = [...new FormData(form)].filter(([, value]) => value !== "").map(([key, value]) => [key, `${value}`]);
  return `/odds?${new URLSearchParams(filled)}`;
}

async function answer() {
  const address = chosenAddress();
  const mine = ++asked;
  const text = (await request(address))?.text ?? "";
  if (mine !== asked) return;
  const fresh = new DOMParser().parseFromString(text, "text/html").getElementById("answer");
  if (!fresh) return location.assign(address);
  byId("answer").replaceChildren(...fresh.childNodes);
  history.replaceState(null, "", chosenAddress());
}

// So that a reload keeps a number that is still being typed.
form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "number") history.replaceState(null, "", chosenAddress());
});
form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.name === "scenario")
    form.submit(); // it may have other profiles
  else answer();
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await answer();
  byId("answer").scrollIntoView({ block: "nearest" });
});
