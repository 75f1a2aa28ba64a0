"""What every worker process has in common: one thread of arithmetic, and no life beyond its parent's."""

import os
import signal
import threading
import time

THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "POLARS_MAX_THREADS", "RAYON_NUM_THREADS")
_POLL_SECONDS = 0.5


def follow_parent(pid: int) -> None:
    """Leave Ctrl-C to the process that started this one, and end when it does, even by `kill -9`."""
    import psutil

    def is_alive() -> bool:
        # A POSIX orphan gets another parent. Asking for that opens no file, which a query's worker may not.
        return bool(psutil.pid_exists(pid)) if os.name == "nt" else os.getppid() == pid

    def watch() -> None:
        while is_alive():
            time.sleep(_POLL_SECONDS)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
