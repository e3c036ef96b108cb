"""Worker processes that never outlive the command that started them."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from triplebill.engine.errors import BadInputError


@contextmanager
def worker_pool(size: int | None = None, start_method: str | None = None) -> Iterator[ProcessPoolExecutor]:
    """Ctrl+C, or any error, stops the workers at once rather than when their queue is empty."""
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(size, multiprocessing.get_context(start_method), _serve_parent) as pool:
        try:
            yield pool
        except BaseException as error:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            if isinstance(error, BrokenProcessPool):
                raise BadInputError("a worker process was killed, perhaps for want of memory") from None
            raise


def _serve_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The terminal signals them all, and the parent answers.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
