// Has the service worker fetch and keep the site, and offers each new version once that is kept too.
import { part, showStage, stageOf } from "./notices.js";

const KEEP_AWAKE = 10_000; // milliseconds; a browser ends a service worker that hears nothing for 30 seconds

/** @type {(target: EventTarget, kind: string) => Promise<unknown>} */
const next = (target, kind) => new Promise((resolve) => target.addEventListener(kind, resolve, { once: true }));

/** @param {MessageEvent<{done?: number, total?: number, failure?: string}>} event */
function showFetching({ data: { done = 0, total = 0, failure } }) {
  if (navigator.serviceWorker.controller) return; // it is of the next version, which must not disturb this one
  if (failure) return showStage(failure === "TypeError" ? "offline" : stageOf(failure));
  showStage("fetching", done / total);
  part("megabytes").textContent = [done, total].map((bytes) => Math.round(bytes / 1e6)).join(" / ");
}

/** Until the player says, or closes every tab, this version goes on. @param {ServiceWorkerRegistration} registration */
function offerUpdates(registration) {
  const offer = () => (part("update").hidden = !registration.waiting);
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  part("update-now").onclick = () => registration.waiting?.postMessage("take over");
  part("update-later").onclick = () => (part("update").hidden = true);
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  const look = () => document.hidden || registration.update().catch(() => {}); // there may be no network
  document.addEventListener("visibilitychange", look);
  follow();
  offer();
  look();
}

/** Resolves once the service worker answers this page's requests. @param {string} root */
export async function install(root) {
  const { serviceWorker } = navigator;
  new BroadcastChannel(`powderhorn ${root}`).onmessage = showFetching;
  const known = serviceWorker.controller ? await serviceWorker.getRegistration(root) : undefined;
  const isOurs = () => serviceWorker.controller?.scriptURL === `${location.origin}${root}service-worker.js`;
  const registration = known && isOurs() ? known : await serviceWorker.register(`${root}service-worker.js`);
  setInterval(() => {
    for (const each of [registration.installing, registration.active]) each?.postMessage("stay awake");
  }, KEEP_AWAKE);
  while (!isOurs()) {
    registration.active?.postMessage("take over"); // a forced reload has bypassed it
    await next(serviceWorker, "controllerchange");
  }
  offerUpdates(registration);
}
