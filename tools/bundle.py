"""Makes dist/triplebill, a folder that plays with no Python installed, for the system that this is run on."""

import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYINSTALLER = "pyinstaller==6.22.3"
START = """
import multiprocessing
import runpy
import sys

multiprocessing.freeze_support()
# The game starts its helpers as it would with Python.
if "-c" in sys.argv:
    code, *sys.argv[1:] = sys.argv[sys.argv.index("-c") + 1 :]
    exec(code)
elif "-m" in sys.argv:
    module, *sys.argv[1:] = sys.argv[sys.argv.index("-m") + 1 :]
    runpy.run_module(module, run_name="__main__")
else:
    runpy.run_module("triplebill", run_name="__main__")
"""


def bundle(work: Path) -> Path:
    venv.create(work, with_pip=True)
    python = work / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    pins = ["--constraint", ROOT / "requirements" / "run.txt"]
    subprocess.run([python, "-m", "pip", "install", "--quiet", *pins, ROOT, PYINSTALLER], check=True)
    (work / "start.py").write_text(START)
    wanted = ["--name", "triplebill", "--collect-all", "triplebill", "--copy-metadata", "pygame-ce"]
    quiet = ["--noconfirm", "--log-level", "ERROR", "--hidden-import", "tkinter.filedialog"]
    subprocess.run(
        [python, "-m", "PyInstaller", *wanted, *quiet, "--distpath", ROOT / "dist", "start.py"],
        cwd=work,
        check=True,
    )
    folder = ROOT / "dist" / "triplebill"
    (folder / "LICENSE").write_bytes((ROOT / "LICENSE").read_bytes())
    return folder


if __name__ == "__main__":
    try:
        with tempfile.TemporaryDirectory() as work:
            print(f"The games are in {bundle(Path(work))}")
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.cmd[2]} failed, so there is no folder")
