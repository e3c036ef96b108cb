"""For run.cmd: makes this Python hold the checkout and the pins of requirements/NAME.txt."""

import hashlib
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

root = Path(__file__).resolve().parent.parent
pins, mark = root / "requirements" / f"{sys.argv[1]}.txt", Path(sys.prefix, f"ready-to-{sys.argv[1]}")
wanted = hashlib.sha256(bytes(root) + (root / "pyproject.toml").read_bytes() + pins.read_bytes()).hexdigest()
if not mark.exists() or mark.read_text() != wanted:
    print("Setting up .venv. This happens once.", file=sys.stderr)
    if not find_spec("pip"):  # Making .venv was cut short.
        subprocess.run([sys.executable, "-m", "ensurepip"], stdout=sys.stderr, check=False)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*pip, "-r", pins, "-e", root], stdout=sys.stderr, check=False).returncode:
        sys.exit(2)
    mark.write_text(wanted)
