// node bytecode.mjs PYODIDE FOLDER: writes a .pyc beside each .py in FOLDER, with Pyodide's Python.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, root] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")));
// The same bytes each time, and a fifth fewer without the columns for tracebacks.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL: home, env });
pyodide.mountNodeFS("/sources", root);
pyodide.runPython(`
import py_compile
from pathlib import Path

for path in sorted(Path("/sources").rglob("*.py")):
    py_compile.compile(
        path,
        path.with_suffix(".pyc"),
        str(path.relative_to("/sources")),
        doraise=True,
        optimize=2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
`);
