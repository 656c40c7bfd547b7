// Runs bytecode.py under Pyodide, whose Python alone can write its own bytecode: node compile.mjs PYODIDE FILES
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodide, files] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`).href);
try {
  const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
  python.mountNodeFS("/app", files);
  python.runPython("import sys; sys.path.append('/app')");
  python.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // or Node would quote a whole minified file
  process.exit(1);
}
