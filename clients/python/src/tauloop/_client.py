"""The `tauloop` process behind a workspace, and JSON-RPC with it."""

import contextlib
import itertools
import json
import os
import shutil
import subprocess
import threading
import weakref
from collections.abc import Iterable, Mapping
from io import BufferedReader, BufferedWriter
from queue import SimpleQueue
from typing import Any, cast

from .refusal import Refusal

Json = dict[str, Any]
FIX = "Install tauloop's command, and put it on PATH or set TAULOOP_BIN to it or to the built tauloop.js."


def find_command() -> list[str]:
    named = os.path.expanduser(os.environ.get("TAULOOP_BIN") or "tauloop")
    script = [os.path.abspath(named)] if named.endswith(".js") and os.path.isfile(named) else []
    wanted = "node" if script else named
    program = shutil.which(wanted)
    if program is None:
        raise Refusal("command-not-found", [{"message": f"The program {wanted} was not found.", "fix": FIX}])
    return [os.path.abspath(program), *script]


def as_json(value: Any) -> Any:
    """Converts paths, NumPy's numbers and collections other than lists and dicts."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterable):
        return dict(value) if isinstance(value, Mapping) else list(value)
    raise TypeError(f"tauloop cannot take an argument of type {type(value).__name__}.")


def encode(**message: Any) -> bytes:
    return json.dumps({"jsonrpc": "2.0", **message}, default=as_json, allow_nan=False).encode() + b"\n"


class Child:
    """One running process. A thread puts each of its messages in the inbox of the call that it is about."""

    def __init__(self, command: list[str], folder: str, version: str) -> None:
        # In a session of its own it does not hear Ctrl-C, so it can save the calls in flight.
        self.process = subprocess.Popen(
            [*command, "--rpc", folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        self.input, output = cast(BufferedWriter, self.process.stdin), cast(BufferedReader, self.process.stdout)
        # A forked worker that held the pipes open would keep a job spending after this process died.
        os.register_at_fork(after_in_child=self.input.raw.close)
        os.register_at_fork(after_in_child=output.raw.close)
        self.inboxes: dict[int, SimpleQueue[Json]] = {}
        found = "another version, or did not start"
        with contextlib.suppress(ValueError, LookupError, TypeError):
            found = json.loads(output.readline())["params"]["version"]
        if found != version:
            with self.process:
                self.process.kill()
            message = f"This package needs tauloop {version}, but {command[-1]} is {found}."
            fix = "Install the command and the package from the same version of tauloop."
            raise Refusal("command-mismatch", [{"message": message, "fix": fix}])
        threading.Thread(target=self._read, args=[output], daemon=True).start()

    def _read(self, output: BufferedReader) -> None:
        # A process that was killed may leave half a line.
        with output, contextlib.suppress(ValueError):
            for line in output:
                message = json.loads(line)
                call = message["params"].get("call") if "method" in message else message["id"]
                if inbox := self.inboxes.get(call):
                    inbox.put(message)
        self.close_input()
        self._fail_calls()

    def send(self, line: bytes) -> None:
        try:
            self.input.write(line)
            self.input.flush()
        except (OSError, ValueError):
            self._fail_calls()

    def _fail_calls(self) -> None:
        ended = f"The tauloop process ended with code {self.process.wait()}. A job that was running can be resumed."
        for inbox in list(self.inboxes.values()):
            inbox.put({"error": {"message": ended}})

    def close_input(self) -> None:
        """The process then stops its jobs, resumably, and exits."""
        with contextlib.suppress(OSError, ValueError):
            self.input.close()


class Client:
    """Starts the process on first use, and again if it has ended."""

    def __init__(self, folder: str | os.PathLike[str], version: str) -> None:
        self.calls = itertools.count(1)
        self._arguments = (find_command(), os.path.realpath(os.path.expanduser(folder)), version)
        self._child: Child | None = None
        self._lock = threading.Lock()

    def child(self) -> Child:
        with self._lock:
            if self._child is None or self._child.process.poll() is not None:
                self._child = Child(*self._arguments)
                weakref.finalize(self, self._child.close_input)
            return self._child

    def close(self) -> None:
        if self._child:
            self._child.close_input()
            self._child.process.wait()
