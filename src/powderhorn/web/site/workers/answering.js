// The worker that answers a tab's requests. No answer leaves it until what the request wrote is stored.
// Tabs take turns by a lock, and each reads the folder again if another has changed it.
/** @import {PassedRequest, WorkerNews} from "./types.js" */
import { ROOT, startPython } from "./python.js";
import { FOLDER, StoredFolder } from "./stored-folder.js";

const LOCK = `powderhorn ${ROOT.pathname}`; // two sites may share a host
const LONGEST_WAIT = 15_000; // milliseconds

/** @param {WorkerNews} news */
const tell = (news) => postMessage(news);

/** @param {unknown} error */
const nameOf = (error) => (error instanceof Error ? error.name : "Error");

/** The shell's first message brings it, and all later ones are requests. @type {Promise<MessagePort>} */
const storage = new Promise((resolve) => {
  self.onmessage = ({ ports: [port] }) => {
    self.onmessage = take;
    resolve(port);
  };
});

async function start() {
  const python = await startPython((stage, share) => tell({ kind: "stage", stage, share }));
  const answerer = python.pyimport("powderhorn.site.answering").Answerer(FOLDER, ROOT.pathname);
  const folder = new StoredFolder(python.FS, await storage);
  await folder.refresh(() => {});
  tell({ kind: "ready" });
  return { python, answerer, folder };
}

const started = start();
started.catch(fail);

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  tell({ kind: "failure", name: nameOf(error) });
}

/** @param {PassedRequest} request */
async function answer({ body, ...request }) {
  const { python, answerer, folder } = await started;
  function ask(unstored = "") {
    const bytes = python.toPy(new Uint8Array(body));
    const pair = answerer.answer(JSON.stringify(request), bytes, unstored);
    const [head, content] = pair.toJs();
    for (const proxy of [pair, bytes]) proxy.destroy();
    return { ...JSON.parse(head), content };
  }
  const unread = await folder.refresh(() => answerer.close()).catch(nameOf);
  if (unread) return ask(unread);
  answerer.open();
  const [writes, answered] = [folder.writes, ask()];
  const unstored = await folder.save().catch(nameOf);
  // What has only been read can be shown even when the storage is full, and so can be saved as a file.
  if (!unstored || request.method === "GET" || folder.writes === writes) return answered;
  folder.abandon();
  return ask(unstored);
}

/** @type {Promise<unknown>} */
let last = started;

/**
 * A phone may put a tab to sleep while it holds the lock, so after a while it is taken from that tab.
 * @type {<T>(work: () => Promise<T>) => Promise<T>}
 */
function inTurn(work) {
  const turn = last.then(() => {
    /** @type {ReturnType<typeof work> | undefined} */
    let begun;
    const begin = () => (begun ??= work());
    return navigator.locks
      .request(LOCK, { signal: AbortSignal.timeout(LONGEST_WAIT) }, begin)
      .catch(() => begun ?? navigator.locks.request(LOCK, { steal: true }, begin).catch(begin));
  });
  last = turn.catch(() => {});
  return turn;
}

/** @param {MessageEvent<PassedRequest>} event */
async function take({ data, ports: [port] }) {
  try {
    await started;
    const { run, ...answered } = await inTurn(() => answer(data));
    tell({ kind: "answered", created: answered.status === 201, run });
    port.postMessage(answered, [answered.content.buffer]);
  } catch (error) {
    port.postMessage(null);
    fail(error);
  }
}
