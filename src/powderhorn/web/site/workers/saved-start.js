// What a later start begins from. It is in the browser's private file system, which reads ten times as fast as its cache.
// The file is the length of a header, the header as JSON, and the parts that it lists. The length is written last.

const LENGTH = 4; // bytes

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Parts */

/** Only one worker may have the file open. @type {<T>(site: string, use: (file: FileSystemSyncAccessHandle) => T) => Promise<T>} */
async function withFile(site, use) {
  const name = `powderhorn ${encodeURIComponent(site)} start`; // two sites may share a host
  const handle = await (await navigator.storage.getDirectory()).getFileHandle(name, { create: true });
  return navigator.locks.request(name, { signal: AbortSignal.timeout(5000) }, async () => {
    const file = await handle.createSyncAccessHandle();
    try {
      return use(file);
    } finally {
      file.close();
    }
  });
}

/** Null if there is none of this version. @type {(site: string, version: string) => Promise<Parts | null>} */
export const readStart = (site, version) =>
  withFile(site, (file) => {
    let at = 0;
    function next(/** @type {number} */ size) {
      const bytes = new Uint8Array(size);
      at += file.read(bytes, { at });
      return bytes;
    }
    const length = new DataView(next(LENGTH).buffer).getUint32(0);
    /** @type {{version?: string, sizes: [string, number][]}} */
    const header = JSON.parse(new TextDecoder().decode(next(length)) || "{}");
    if (header.version !== version) return null;
    return Object.fromEntries(header.sizes.map(([name, size]) => [name, next(size)]));
  });

/** One that does not fit leaves the room to the games. @type {(site: string, version: string, parts: Parts) => Promise<void>} */
export const saveStart = (site, version, parts) =>
  withFile(site, (file) => {
    const sizes = Object.entries(parts).map(([name, bytes]) => [name, bytes.length]);
    const [header, length] = [new TextEncoder().encode(JSON.stringify({ version, sizes })), new Uint8Array(LENGTH)];
    let isWhole = false;
    try {
      file.truncate(0);
      if ([length, header, ...Object.values(parts)].some((bytes) => file.write(bytes) !== bytes.length)) return;
      file.flush();
      new DataView(length.buffer).setUint32(0, header.length);
      isWhole = file.write(length, { at: 0 }) === LENGTH;
    } finally {
      if (!isWhole) file.truncate(0);
    }
  });
