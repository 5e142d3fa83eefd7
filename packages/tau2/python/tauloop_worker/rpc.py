"""JSON-RPC 2.0 in both directions over standard input and output, one message a line."""

import itertools
import json
import os
import signal
import sys
import threading
from _thread import start_new_thread
from collections import defaultdict
from collections.abc import Callable
from contextlib import nullcontext
from multiprocessing.connection import Pipe
from queue import SimpleQueue
from typing import Any, NoReturn

from .source import Refused, Stopped, explain

Json = dict[str, Any]
Handler = Callable[[Json], object]


class Parent:
    def __init__(self) -> None:
        # Keep the real output for the protocol. Whatever tau2 prints goes to standard error.
        self._output = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        self._writing = threading.Lock()
        self._forking = threading.Lock()
        self._cores = threading.Semaphore(os.cpu_count() or 1)
        self._ids = itertools.count()
        self._waiting: dict[int, SimpleQueue[Json]] = {}

    def call(self, method: str, params: Json) -> Any:
        """Asks the parent, and blocks this thread until it answers."""
        request = next(self._ids)
        inbox = self._waiting[request] = SimpleQueue()
        self._send({"id": request, "method": method, "params": params})
        response = inbox.get()
        if "error" in response:
            raise RuntimeError(response["error"]["message"])
        return response["result"]

    def serve(self, handlers: dict[str, Handler], apart: bool = False) -> NoReturn:
        """Gives each request a thread. Input ends when the parent does, however it died, and so does this process."""
        for line in sys.stdin.buffer:
            message = json.loads(line)
            if "method" in message:
                # `threading.Thread` would stop to wait until the new thread runs.
                start_new_thread(self._answer, (handlers, message, apart))
            else:
                self._waiting.pop(message["id"]).put(message)
        os._exit(0)

    def refuse_all(self, refusal: Refused) -> NoReturn:
        def refuse(_params: Json) -> NoReturn:
            raise refusal

        self.serve(defaultdict(lambda: refuse))

    def _answer(self, handlers: dict[str, Handler], request: Json, apart: bool) -> None:
        try:
            if apart:
                # A request without an id of its own waits for no model, so more than one for each core gains nothing.
                with nullcontext() if "requestId" in request["params"] else self._cores:
                    self._answer_apart(handlers, request)
            else:
                self._send({"id": request["id"], "result": handlers[request["method"]](request["params"])})
        except BaseException as error:
            data = error.data if isinstance(error, Refused) else None
            self._send({"id": request["id"], "error": {"code": 1, "message": explain(error), "data": data}})

    def _answer_apart(self, handlers: dict[str, Handler], request: Json) -> None:
        """Answers in a copy of this process, so that nothing that the domain's code keeps reaches another request."""

        def ask_through_pipe(*question: Any) -> Any:
            theirs.send(question)
            return theirs.recv()

        with self._forking:
            ours, theirs = Pipe()
            if (child := os.fork()) == 0:
                try:
                    ours.close()
                    for inherited in (0, 1, 2, self._output.fileno()):
                        os.dup2(os.open(os.devnull, os.O_RDWR), inherited)
                    vars(self).update(_send=theirs.send, call=ask_through_pipe)
                    self._answer(handlers, request, apart=False)
                finally:
                    os._exit(0)
            theirs.close()
        try:
            while isinstance(message := ours.recv(), tuple):
                ours.send(self.call(*message))
            self._send(message)
        except EOFError:
            raise Stopped("The domain's code crashed, or one of its calls took two minutes.") from None
        finally:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)

    def _send(self, message: Json) -> None:
        line = json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n"
        with self._writing:
            self._output.write(line)
            self._output.flush()
