"""JSON-RPC 2.0 in both directions over standard input and output, one message a line."""

import itertools
import json
import os
import sys
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, NoReturn

from .source import Refused, explain

Json = dict[str, Any]
Handler = Callable[[Json], object]


class Parent:
    def __init__(self) -> None:
        # Keep the real output for the protocol. Whatever tau2 prints goes to standard error.
        self._output = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        self._writing = threading.Lock()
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

    def serve(self, handlers: dict[str, Handler]) -> NoReturn:
        """Gives each request a thread. Input ends when the parent does, however it died, and so does this process."""
        for line in sys.stdin.buffer:
            message = json.loads(line)
            if "method" in message:
                threading.Thread(target=self._answer, args=(handlers, message), daemon=True).start()
            else:
                self._waiting.pop(message["id"]).put(message)
        os._exit(0)

    def refuse_all(self, refusal: Refused) -> NoReturn:
        for line in sys.stdin.buffer:
            self._send_error(json.loads(line), refusal)
        os._exit(0)

    def _answer(self, handlers: dict[str, Handler], request: Json) -> None:
        try:
            self._send({"id": request["id"], "result": handlers[request["method"]](request["params"])})
        except BaseException as error:
            self._send_error(request, error)

    def _send_error(self, request: Json, error: BaseException) -> None:
        data = error.data if isinstance(error, Refused) else None
        self._send({"id": request["id"], "error": {"code": 1, "message": explain(error), "data": data}})

    def _send(self, message: Json) -> None:
        line = json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n"
        with self._writing:
            self._output.write(line)
            self._output.flush()
