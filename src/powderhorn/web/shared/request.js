// One request to the server, which never waits for ever.
import { addressOf, isSite } from "./address.js";

export const RETRY_AFTER = 1500; // milliseconds
const PATIENCE = isSite ? 60_000 : 10_000; // milliseconds of silence; with no network, that is only a slow device
const LONG_PATIENCE = 120_000;
const WHOLE_GAME = /\/(records|replay|branches)$/;
const SLOWEST_UPLOAD = 10; // bytes a millisecond
const KEEPALIVE_BYTES = 60_000; // a browser lets 64 KiB outlive their page
const CONNECTIONS = 6; // that a browser keeps open to one server
const PROBE = 3000; // milliseconds

/** It doubles with each time-out, so that an answer which is only slow arrives in the end. @type {Map<string, number>} */
const patienceFor = new Map();

/** When one connection has died unnoticed, so have the idle ones. Each would cost a later request its time-out. */
function closeDeadConnections() {
  for (let i = 0; i < CONNECTIONS; i++)
    fetch(addressOf("/static/shared/layout/icon.svg"), { cache: "no-store", signal: AbortSignal.timeout(PROBE) }).catch(
      () => {},
    );
}

/**
 * @param {string} address
 * @param {{method?: string, headers?: Record<string, string>, body?: Blob | string}} [how]
 * @returns {Promise<{status: number, text: string} | null>} null if no whole answer came
 */
export async function request(address, how = {}) {
  const route = `${how.method} ${address.split("?")[0]}`;
  const usual = WHOLE_GAME.test(route) ? LONG_PATIENCE : PATIENCE;
  const patience = patienceFor.get(route) ?? usual;
  const size = new Blob([how.body ?? ""]).size;
  const keepalive = !isSite && how.method === "PUT" && size < KEEPALIVE_BYTES; // a save goes on when its tab is closed
  const [stop, began] = [new AbortController(), performance.now()];
  const giveUp = () => stop.abort();
  let timer = setTimeout(giveUp, patience + size / SLOWEST_UPLOAD);
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(giveUp, patience);
  };
  try {
    const response = await fetch(address, { ...how, keepalive, signal: stop.signal });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    heard();
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
      text += part.value;
      heard();
    }
    patienceFor.set(route, Math.max(usual, Math.min(patience, 2 * (performance.now() - began))));
    return { status: response.status, text };
  } catch {
    if (stop.signal.aborted) {
      patienceFor.set(route, Math.min(2 * patience, 2 * LONG_PATIENCE));
      closeDeadConnections();
    }
    return null;
  } finally {
    clearTimeout(timer);
  }
}
