"""Worker processes that never outlive the command that started them."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

from triplebill.engine.errors import BadInputError

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class _Pool(ProcessPoolExecutor):
    def submit(
        self, fn: Callable[_Arguments, _Result], /, *args: _Arguments.args, **kwargs: _Arguments.kwargs
    ) -> Future[_Result]:
        """Workers are started in here. Ctrl+C waits until that is over, or it would catch one half made."""
        if not hasattr(signal, "pthread_sigmask"):
            return super().submit(fn, *args, **kwargs)
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().submit(fn, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def worker_pool(size: int | None = None, start_method: str | None = None) -> Iterator[ProcessPoolExecutor]:
    """Ctrl+C, or any error, stops the workers at once rather than when their queue is empty."""
    others = set(multiprocessing.active_children())
    with _Pool(size, multiprocessing.get_context(start_method), _serve_parent) as pool:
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
