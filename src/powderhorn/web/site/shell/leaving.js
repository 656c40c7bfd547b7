// WebKit keeps a page that was left, with its workers asleep and still holding their locks and transactions.
// Those would stop every other tab, so the workers are ended, and a page that is brought back starts afresh.

/** Resolves when the page is left. @type {Promise<unknown>} */
export const left = new Promise((resolve) => addEventListener("pagehide", resolve));

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/** @type {(root: string, name: string) => Worker} */
export function startWorker(root, name) {
  const worker = new Worker(`${root}static/site/workers/${name}.js`, { type: "module" });
  left.then(() => worker.terminate());
  return worker;
}
