"""Runs one episode's turns. It speaks JSON-RPC 2.0 with tauloop on a socket, one message a line."""

import contextlib
import importlib
import itertools
import json
import os
import socket
import sys
import threading
import traceback
from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import Any, NoReturn

from . import preload
from .files import Files
from .turn import Json, Turn

Respond = Callable[[Turn], Any]
FRAMES_SHOWN = 8


def line_of(method: str, params: Json, **fields: int) -> bytes:
    message = {"jsonrpc": "2.0", "method": method, "params": params, **fields}
    return json.dumps(message, default=_as_json, allow_nan=False).encode() + b"\n"


def _as_json(value: Any) -> Any:
    """An SDK's message object does as well as its dict."""
    if hasattr(value, "model_dump"):
        return value.model_dump(exclude_none=True)
    raise TypeError(f"The agent did not return a reply: {type(value).__name__} is not a chat-completions message.")


def fault_of(error: BaseException) -> Json:
    """The error first, then where it arose, without the frames of tauloop or of the import system."""
    ours = (os.path.dirname(__file__), importlib.__file__, "<frozen")
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    shown = frames if len(frames) <= FRAMES_SHOWN else frames[: FRAMES_SHOWN - 2] + frames[-2:]
    lines = [*traceback.format_exception_only(error), *traceback.format_list(shown)]
    if isinstance(error, ModuleNotFoundError):
        lines.append(f"It ran on {sys.executable}. `python:` in candidate.yaml names another interpreter.")
    return {"message": "".join(lines).strip()}


class Episode:
    def __init__(self, channel: socket.socket) -> None:
        self._channel = channel
        self._lines = channel.makefile("rb")
        self._writing, self._reading = threading.RLock(), threading.Lock()
        self._ids = itertools.count()
        self._received: dict[int | None, Json] = {}

    def run(self) -> NoReturn:
        try:
            self.send("started", {"pid": os.getpid()})
            threading.excepthook = lambda raised: self._stray(raised.exc_value)
            begin = self._receive(None)["params"]
            Files.enter(begin["view"], lambda use: self.send("file", use))
            sys.argv = [os.path.abspath("agent.py")]
            sys.path.insert(0, os.getcwd())
            with preload.recording() if begin["records"] else contextlib.nullcontext() as record:
                respond = getattr(importlib.import_module("agent"), "respond", None)
            if not callable(respond):
                raise ImportError("agent.py defines no function respond(turn).")
            self.send("ready", {"preload": record})
            memory: dict[Any, Any] = {}
            while True:
                self._take(respond, self._receive(None)["params"], memory)
        except BaseException as error:
            self.send("fault", fault_of(error))
        finally:
            os._exit(1)

    def call(self, method: str, params: Json) -> Any:
        number = next(self._ids)
        self.send(method, params, id=number)
        return self._receive(number)["result"]

    def _receive(self, number: int | None) -> Json:
        """The response with this id, or with `None` the next notification. Threads take turns at reading."""
        while number not in self._received:
            if self._reading.acquire(timeout=0.01):
                if number not in self._received:
                    message = json.loads(self._lines.readline() or os._exit(0))
                    self._received[message.get("id")] = message
                self._reading.release()
        return self._received.pop(number)

    def _take(self, respond: Respond, given: Json, memory: dict[Any, Any]) -> None:
        for message in given["messages"]:
            # tauloop puts it back on the way to the model.
            message.pop("reasoning", None)
        reply = respond(Turn(given["messages"], given["tools"], memory, given["baseUrl"], given["apiKey"], self))
        if isinstance(reply, Awaitable):
            reply = self._loop.run_until_complete(reply)
        if isinstance(reply, dict) and "content" in reply:
            reply = {"role": "assistant", **reply}
        self.send("reply", {"reply": reply})

    @cached_property
    def _loop(self) -> Any:
        """One for the whole episode, so that a client in `memory` still works in the next turn."""
        import asyncio

        loop = asyncio.new_event_loop()
        asyncio.set_event_loop(loop)
        loop.set_exception_handler(lambda _, context: self._stray(context.get("future") and context.get("exception")))
        return loop

    def _stray(self, error: BaseException | None) -> None:
        """An error in a thread or task that nobody waited for."""
        if isinstance(error, Exception):
            self.send("fault", fault_of(error))

    def send(self, method: str, params: Json, **fields: int) -> None:
        line = line_of(method, params, **fields)
        with self._writing:
            self._channel.sendall(line)
