// Runs under Node, in the folder that bytecode.py has filled: compiles with the very Python that the site ships.

import { loadPyodide } from "./pyodide/pyodide.mjs";

const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // Columns would add a sixth.
python.mountNodeFS("/work", process.cwd());
python.runPython(`
import importlib.util, marshal, pathlib, sys, zipfile

def keep(folder, name, source):
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    path = pathlib.Path("/work/compiled", folder, name + "c")
    path.parent.mkdir(parents=True, exist_ok=True)
    unchecked = (1).to_bytes(4, "little") + bytes(8)
    path.write_bytes(importlib.util.MAGIC_NUMBER + unchecked + marshal.dumps(code))

for path in pathlib.Path("/work/code").rglob("*.py"):
    keep("code", path.relative_to("/work/code").as_posix(), path.read_bytes())

sys.dont_write_bytecode = True
sys.path[:0] = ["/work/compiled/code", "/work/wheel"]
import lzma, triplebill.hosts.web.bridge

library = next(entry for entry in sys.path if entry.endswith(".zip"))
with zipfile.ZipFile(library) as archive:
    for module in [*sys.modules.values()]:
        file = getattr(module, "__file__", None) or ""
        if file.startswith(library) and (name := file.removeprefix(library + "/")) in archive.NameToInfo:
            keep("library", name, archive.read(name))
`);
