// The worker that plays one run of the laboratory. It sends each piece of news, and then null.
import { startPython } from "./python.js";
import { FOLDER, StoredFolder } from "./stored-folder.js";

const FAILED = { state: "failed", played: 0, seconds: 0, trouble: null, headline: null, report: null, results: [] };

self.onmessage = async ({ data: run, ports: [storage] }) => {
  try {
    const python = await startPython(() => {});
    await new StoredFolder(python.FS, storage).refresh(() => {});
    python
      .pyimport("powderhorn.site.laboratory")
      .play_run(FOLDER, run, (/** @type {string} */ news) => postMessage(news));
  } catch (error) {
    console.error(error);
    postMessage(JSON.stringify(FAILED));
  } finally {
    postMessage(null);
  }
};
