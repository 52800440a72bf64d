"""The caller's side of the process in which `draw` runs Qt. This module imports no Qt.

The process starts with the first request and serves the later ones, which saves about a second
each. It ends with its caller; `drawing_server.py` has the other side.
"""

import atexit
import os
import pickle
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress

from coinbag.core import InputError

GREETING = b"coinbag is listening\n"  # follows whatever Python's own start-up may print
_SERVER = "coinbag.gui.export.drawing_server"
_LONGEST_LOG = 4000  # bytes of the process's standard error that a crash reports


class _Connection:
    """A running server, and the pipes to it."""

    def __init__(self) -> None:
        # The caller's Qt settings may be meant for another Qt: OpenCV and conda both set some.
        environment = {
            name: text for name, text in os.environ.items() if not name.startswith("QT_")
        }
        environment["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, sys.path))
        environment["OPENBLAS_NUM_THREADS"] = "1"
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        self._log = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        self._greeted = False
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", _SERVER],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=environment,
            cwd=os.path.abspath(os.sep),  # on Windows, a process locks its folder
            start_new_session=True,  # so that a Ctrl+C meant for the caller does not reach it
            creationflags=flags,
        )
        assert self._process.stdin
        assert self._process.stdout
        self._requests, self._answers = self._process.stdin, self._process.stdout

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def exchange(self, request: object) -> bytes | InputError:
        """Send a request and wait for its answer. A RuntimeError says why the server died."""
        try:
            self._greeted = self._greeted or any(line.endswith(GREETING) for line in self._answers)
            if not self._greeted:
                raise EOFError
            pickle.dump(request, self._requests)
            self._requests.flush()
            answer: bytes | InputError = pickle.load(self._answers)
        except (BrokenPipeError, EOFError, pickle.UnpicklingError):
            status = self._process.wait()
            self._log.seek(0)
            said = self._log.read()[-_LONGEST_LOG:].decode(errors="replace")
            raise RuntimeError(f"coinbag could not draw (status {status}).\n{said}") from None
        return answer

    def end(self) -> None:
        """Kill the server, which holds nothing that could be lost."""
        self._process.kill()
        self._process.wait()
        self.release()

    def release(self) -> None:
        """Close this process's ends of the pipes, without sending what is still buffered."""
        for pipe in (self._requests, self._answers):
            with suppress(OSError):
                pipe.raw.close()  # type: ignore[attr-defined]
        self._log.close()
        self._process.poll()  # tells a forked caller that the server is no child of its own


class _Client:
    """The one connection of this process, which its threads take turns to use."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._connection: _Connection | None = None

    def ask(self, request: object) -> bytes:
        """The bytes that the server makes for a request, or the InputError that it raises."""
        with self._turn:
            if self._connection and not self._connection.alive:
                self.end()
            try:
                self._connection = self._connection or _Connection()
                answer = self._connection.exchange(request)
            except BaseException:  # after Ctrl+C too: the next request would get this one's answer
                self.end()
                raise
        if isinstance(answer, InputError):
            raise answer
        return answer

    def end(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.end()

    def forget(self) -> None:
        """After a fork, leave the server to the parent. The child starts its own if it draws."""
        connection, self._connection, self._turn = self._connection, None, threading.Lock()
        if connection:
            connection.release()


_client = _Client()
ask = _client.ask
atexit.register(_client.end)
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_client.forget)
