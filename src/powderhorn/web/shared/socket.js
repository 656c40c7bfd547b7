// A game's live connection, which comes back by itself.
/** @import {LiveNews} from "answers" */
import { onWaking } from "./lifecycle.js";

const SILENCE = 50_000; // milliseconds; the server speaks at least every 20 seconds
const LONGEST_WAIT = 8000;
const NO_SEAT = 4404;

/**
 * @param {string} path of the game
 * @param {{news: (news: LiveNews) => void, lost: (forGood: boolean) => void}} listeners
 */
export function stayConnected(path, listeners) {
  /** @type {WebSocket | null} */
  let socket = null;
  let failures = 0;
  let timer = 0;

  /** @param {number} [code] */
  function drop(code) {
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
    clearTimeout(timer);
    listeners.lost(code === NO_SEAT);
    // Spread out, so that a restarted server is not met by every page at once.
    const wait = Math.min(400 * 2 ** failures++, LONGEST_WAIT) * (0.5 + Math.random() / 2);
    if (code !== NO_SEAT) timer = setTimeout(connect, wait);
  }

  function expectNews() {
    clearTimeout(timer);
    timer = setTimeout(drop, SILENCE);
  }

  function connect() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api${path}/live`);
    socket.onclose = (event) => drop(event.code);
    socket.onmessage = (event) => {
      failures = 0;
      expectNews();
      listeners.news(JSON.parse(event.data));
    };
    expectNews();
  }

  // A phone that wakes, or finds its network again, need not sit out the wait.
  onWaking(() => {
    if (socket?.onclose) return;
    clearTimeout(timer);
    connect();
  });
  connect();
}
