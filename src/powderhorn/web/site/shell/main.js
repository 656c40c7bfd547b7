// Starts the site: the service worker, then Python's worker, then the pages. It passes requests from the first to the second.
import { showPages } from "./frame.js";
import { install } from "./installing.js";
import { attendTo } from "./laboratory.js";
import { startWorker } from "./leaving.js";
import { chooseLanguage, part, showStage, stageOf } from "./notices.js";

const root = new URL(".", location.href).pathname;
const SLOW = 1500; // milliseconds after which a request is shown to be under way
let unanswered = 0;
let slow = 0;
let hasAskedToPersist = false;

/** @param {number} by */
function count(by) {
  unanswered += by;
  clearTimeout(slow);
  if (unanswered) slow = setTimeout(() => (part("busy").hidden = false), SLOW);
  else part("busy").hidden = true;
}

/** Only once there is something to lose, since some browsers ask the player. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.();
  hasAskedToPersist = true;
}

/** @param {MessageEvent<import("../workers/types.js").WorkerNews>} event */
function hear({ data }) {
  if (data.kind === "stage") showStage(data.stage, data.share);
  else if (data.kind === "failure") showStage(stageOf(data.name));
  else if (data.kind === "ready") showPages(root);
  else {
    count(-1);
    if (data.created) askToPersist();
    attendTo(root, data.run);
  }
}

async function start() {
  if (!isSecureContext) return showStage("insecure");
  if (!navigator.serviceWorker) return showStage("forbidden");
  const { promise: started, resolve } = /** @type {PromiseWithResolvers<Worker>} */ (Promise.withResolvers());
  navigator.serviceWorker.addEventListener("message", async ({ data, ports }) => {
    count(1);
    (await started).postMessage({ ...data, languages: navigator.languages }, [...ports, data.body]);
  });
  await install(root);
  const worker = startWorker(root, "answering");
  worker.onmessage = hear;
  worker.onerror = () => showStage("failed");
  resolve(worker);
}

chooseLanguage();
start().catch((error) => showStage(error.name === "TypeError" ? "offline" : stageOf(error.name)));
