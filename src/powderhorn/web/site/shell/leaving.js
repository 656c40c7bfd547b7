// WebKit keeps a page that was left, with its workers asleep and still holding their locks.
// Those would stop every other tab, so the workers are ended, and a page that is brought back starts afresh.
import { storagePort } from "./stored-pieces.js";

/** Resolves when the page is left. @type {Promise<unknown>} */
export const left = new Promise((resolve) => addEventListener("pagehide", resolve));

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/** Its first message is its job, with the port to the storage. @type {(root: string, name: string, job?: string) => Worker} */
export function startWorker(root, name, job) {
  const worker = new Worker(`${root}static/site/workers/${name}.js`, { type: "module" });
  worker.postMessage(job, [storagePort(root)]);
  left.then(() => worker.terminate());
  return worker;
}
