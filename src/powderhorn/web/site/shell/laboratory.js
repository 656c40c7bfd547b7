// Plays the laboratory's run in a second worker, in whichever tab is the first to take it up.
import { left, startWorker } from "./leaving.js";

/** The run's id and state, as the last answer gave them. Empty if none is going on. */
let wanted = "";
/** The last that was played here. If its worker has broken down, it is not tried again until a reload. */
let played = "";
let attending = false;
/** Ends the worker that is playing. */
let interrupt = () => {};

/**
 * Resolves when the run is over, or has been interrupted.
 * @param {string} root
 * @param {string} id
 */
async function play(root, id) {
  const worker = startWorker(root, "laboratory", id);
  /** @type {Promise<unknown>} */
  let sent = Promise.resolve();
  await new Promise((resolve) => {
    interrupt = () => resolve(null);
    worker.onerror = interrupt;
    worker.onmessage = ({ data: body }) => {
      if (body === null) return resolve(null);
      sent = sent.then(() => fetch(`${root}api/lab/runs/${id}/news`, { method: "POST", body }).catch(() => {}));
    };
  });
  worker.terminate();
  await sent;
}

/** The worker can't hear of a stop while it plays, so it is ended, and begun anew to write the report.
 * @type {(root: string, run: string) => Promise<void>} */
export async function attendTo(root, run) {
  if (run !== wanted) interrupt();
  wanted = run;
  if (attending || !run || run === played) return;
  attending = true;
  async function playAll() {
    await fetch(`${root}api/lab/runs/${run.split(" ")[0]}`).catch(() => {}); // another tab may have finished it meanwhile
    while (wanted && wanted !== played) {
      played = wanted;
      await play(root, played.split(" ")[0]);
    }
  }
  await navigator.locks
    .request(`powderhorn laboratory ${root}`, () => Promise.race([playAll(), left]))
    .finally(() => (attending = false));
}
