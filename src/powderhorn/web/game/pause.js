// The moment after a side's last order, in which it can still be undone before the next card is turned.
import { settings } from "../shared/settings.js";
import { endCard } from "./commands.js";
import { store } from "./store.js";

export const MOMENT = 2000; // milliseconds
let timer = 0;

function goOn() {
  const pointed = matchMedia("(hover: hover)").matches && document.querySelector(".undo:hover"); // a tap leaves a hover
  const hesitating = pointed || document.querySelector("dialog[open], .undo:focus-visible") || store.tool === "ruler";
  if (hesitating) timer = setTimeout(goOn, 400);
  else endCard();
}

export function countDown() {
  clearTimeout(timer);
  const paused = !store.busy && store.frame.awaited.kind === "end_card";
  if (paused && settings.nextCard !== "asked") timer = setTimeout(goOn, MOMENT);
}
