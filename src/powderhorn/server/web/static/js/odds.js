// The odds page works without this. With it, the answer and the address follow the form as it is changed.
import { byId } from "./dom.js";

const form = /** @type {HTMLFormElement} */ (byId("question"));
let asked = 0;

async function answer() {
  const filled = [...new FormData(form)].filter(([, value]) => value !== "").map(([key, value]) => [key, `${value}`]);
  const address = `/odds?${new URLSearchParams(filled)}`;
  const mine = ++asked;
  const text = await fetch(address).then(
    (response) => response.text(),
    () => "",
  );
  if (mine !== asked) return;
  const fresh = new DOMParser().parseFromString(text, "text/html").getElementById("answer");
  if (!fresh) return location.assign(address);
  byId("answer").replaceChildren(...fresh.childNodes);
  history.replaceState(null, "", address);
}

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
