"""Builds the site and serves it on localhost."""

import sys
import tempfile
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from pathlib import Path

from triplebill.assets.bake import ready_atlas
from triplebill.cli.options import whole_in_range
from triplebill.cli.outputs import output_file
from triplebill.engine.files import write_atomically
from triplebill.shell.exchange import LOCAL_PORT


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, metavar="DIR", help="only write the site, into this folder")
    parser.add_argument("--editor", action="store_true", help="add the level editor, on a page of its own")
    parser.add_argument(
        "--zip", type=output_file, metavar="FILE", help="only write it as a zip, as for itch.io"
    )
    parser.add_argument(
        "--port", type=whole_in_range(0, 65535), default=LOCAL_PORT, metavar="N", help=f"default {LOCAL_PORT}"
    )


def run(options: Namespace) -> int:
    from triplebill.hosts.web.archives import zipped  # These are slow to import.
    from triplebill.hosts.web.site import EDITOR_PAGE, build_site, open_server, site_files

    if options.out:
        build_site(ready_atlas(), options.out, editor=options.editor)
        print(f"The site is in {options.out}")
    if options.zip:
        write_atomically(options.zip, zipped(site_files(ready_atlas(), editor=options.editor)))
        print(f"The site is in {options.zip}")
    if options.out or options.zip:
        return 0
    with tempfile.TemporaryDirectory() as folder, open_server(Path(folder), options.port) as server:
        build_site(ready_atlas(), Path(folder), editor=options.editor)
        address = f"http://localhost:{server.server_port}/"
        print(f"Playing at {address} (Ctrl+C stops)", flush=True)
        if options.editor:
            print(f"The editor is at {(address := address + EDITOR_PAGE)}", flush=True)
        if sys.stdout.isatty():
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
    return 0
