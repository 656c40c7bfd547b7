// Keeps the site's files for use with no network, and passes every other request to a tab's Python.
// It is no module, which Firefox could not run. The build puts `PACKS` before it, so each version's differs.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(worker.registration.scope);
const PREFIX = `powderhorn ${ROOT.pathname} `;
const WHOLE = "whole"; // the last entry of a pack's cache
const VERSION = PACKS.map(({ name }) => name).join(" ");
const FORMS = `${PREFIX}forms`;
const STILL_THERE = 1000; // milliseconds between looks for a page that has yet to answer
// Once a request has gone unanswered for 70 seconds, WebKit sends every later one to the host, even after a reload.
const LONGEST_WAIT = /Chrome\/|Firefox\//.test(navigator.userAgent) ? Infinity : 60_000; // milliseconds
const MOST_FORMS = 20;
const CACHE_OF = new Map(PACKS.flatMap(({ name, files }) => files.map(([path]) => [path, PREFIX + name])));
/** @type {Record<string, string>} */
const TYPES = {
  html: "text/html; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  mjs: "text/javascript; charset=utf-8",
  css: "text/css; charset=utf-8",
  json: "application/json",
  svg: "image/svg+xml",
  png: "image/png",
  wasm: "application/wasm",
};

/**
 * A pack that an earlier version has fetched is kept. One that is cut short or damaged fails to unpack.
 * @param {Pack} pack
 * @param {(bytes: number) => void} arrived
 */
async function keep({ name, size, files }, arrived) {
  const cache = await caches.open(PREFIX + name);
  if (await cache.match(WHOLE)) return arrived(size);
  const { ok, body } = await fetch(name, { cache: "no-store" });
  if (!ok || !body) throw new TypeError(`${name} is missing`);
  const counting = new TransformStream({
    transform(chunk, next) {
      arrived(chunk.byteLength);
      next.enqueue(chunk);
    },
  });
  const whole = await new Response(
    body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  let end = 0;
  const stored = files.map(([path, length]) => {
    end += length;
    const headers = { "Content-Type": TYPES[path.split(".").pop() ?? ""] ?? "application/octet-stream" };
    return cache.put(path, new Response(whole.slice(end - length, end), { headers }));
  });
  await Promise.all(stored);
  await cache.put(WHOLE, new Response());
}

async function install() {
  const [news, total] = [new BroadcastChannel(PREFIX.trim()), PACKS.reduce((sum, { size }) => sum + size, 0)];
  let [done, failed] = [0, false];
  /** @param {number} bytes */
  function arrived(bytes) {
    done += bytes;
    if (!failed) news.postMessage({ done, total }); // or the other pack would hide that one has failed
  }
  try {
    await Promise.all(PACKS.map((pack) => keep(pack, arrived)));
  } catch (error) {
    const isFull = error instanceof Error && error.name === "QuotaExceededError";
    news.postMessage({ failure: isFull ? error.name : "TypeError" });
    failed = true;
    throw error;
  }
}

async function activate() {
  const wanted = [FORMS, ...CACHE_OF.values()];
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && !wanted.includes(name)) await caches.delete(name);
  await worker.clients.claim();
}

/** If the browser has dropped the files but not this worker, they are fetched again. @param {string} path */
async function file(path) {
  const kept = () => caches.match(path, { cacheName: CACHE_OF.get(path) });
  return (await kept()) ?? (await install().then(kept)) ?? Response.error();
}

/** Any tab's Python will do, but a phone puts those out of sight to sleep. They are listed last used first. */
async function openShell() {
  const windows = await worker.clients.matchAll({ type: "window" });
  const shells = windows.filter(
    ({ frameType, url }) =>
      frameType !== "nested" && [ROOT.pathname, `${ROOT.pathname}index.html`].includes(new URL(url).pathname),
  );
  return shells.find(({ visibilityState }) => visibilityState === "visible") ?? shells[0];
}

/** Null if the page is left first, or is too slow. A request that stayed open would keep a new version from taking over.
 * @type {<Answer>(shell: Client, port: MessagePort) => Promise<Answer | null>} */
function answerFrom(shell, port) {
  const deadline = Date.now() + LONGEST_WAIT;
  const isAwaited = async () => Date.now() < deadline && (await worker.clients.get(shell.id));
  let watch = 0;
  return new Promise((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
    watch = setInterval(async () => (await isAwaited()) || resolve(null), STILL_THERE);
  }).finally(() => clearInterval(watch));
}

/** @type {(request: Request, method?: string, given?: Response) => Promise<Response>} */
async function passOn(request, method = request.method, given = undefined) {
  const [shell, body, { port1, port2 }] = [
    await openShell(),
    await (given ?? request).arrayBuffer(),
    new MessageChannel(),
  ];
  if (!shell) return Response.error();
  const { url, referrer } = request;
  shell.postMessage({ method, url, referrer, key: request.headers.get("Idempotency-Key"), body }, [port2, body]);
  /** @type {{status: number, headers: Record<string, string>, content: Uint8Array<ArrayBuffer>} | null} */
  const answer = await answerFrom(shell, port1);
  if (!answer) return Response.error();
  const { status, headers, content } = answer;
  if (headers.Location) return Response.redirect(new URL(headers.Location, ROOT), 303);
  return new Response(status === 204 ? null : content, { status, headers });
}

/** A new tab gets the shell, which opens the page in its frame. A form's fields wait here for that.
 * @type {(request: Request, path: string) => Promise<Response>} */
async function inNewTab(request, path) {
  let address = path + new URL(request.url).search;
  if (request.method === "POST") {
    address = `${path}?form=${crypto.randomUUID()}`;
    const forms = await caches.open(FORMS);
    for (const old of (await forms.keys()).slice(0, -MOST_FORMS)) await forms.delete(old);
    await forms.put(address, new Response(await request.blob()));
  }
  return Response.redirect(new URL(`?at=/${encodeURIComponent(address)}`, ROOT), 303);
}

/** @type {(request: Request, path: string) => Promise<Response>} */
async function respond(request, path) {
  const isTab = request.destination === "document";
  if (path === "python/version") return new Response(VERSION);
  if (CACHE_OF.has(path) || (isTab && !path)) return file(path || "index.html");
  if (isTab && !path.startsWith("api/")) return inNewTab(request, path);
  const form = request.mode === "navigate" && (await caches.match(request.url, { cacheName: FORMS }));
  return form ? passOn(request, "POST", form) : passOn(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over")
    event.waitUntil(
      worker
        .skipWaiting()
        .then(() => worker.clients.claim())
        .catch(() => {}),
    );
});
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = pathname.slice(ROOT.pathname.length);
  const isOurs = origin === ROOT.origin && pathname.startsWith(ROOT.pathname) && path !== "licences.txt";
  if (isOurs) event.respondWith(respond(event.request, path));
});
