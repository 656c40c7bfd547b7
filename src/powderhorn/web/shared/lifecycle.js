// The moments at which a page may have missed something, or may be about to end.

/** On coming back from sleep, from another tab or page, or from having no network. @param {() => unknown} act */
export function onWaking(act) {
  const ifShown = () => document.hidden || act();
  document.addEventListener("visibilitychange", ifShown);
  document.addEventListener("resume", ifShown);
  addEventListener("online", ifShown);
  addEventListener("pageshow", (event) => event.persisted && ifShown());
}

/** No one of these events comes on every browser, and `beforeunload` alone comes before the next page is asked for.
 * @param {() => unknown} act */
export function onLeaving(act) {
  document.addEventListener("visibilitychange", () => document.hidden && act());
  for (const kind of ["beforeunload", "pagehide"]) addEventListener(kind, () => void act());
}
