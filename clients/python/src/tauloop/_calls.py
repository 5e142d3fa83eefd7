"""One call of an operation: its consent, its hooks and its interruption."""

import os
import sys
from collections.abc import Callable, Mapping
from queue import SimpleQueue
from typing import Any, TypedDict, TypeVar

from ._client import Client, Json, encode
from .refusal import Refusal
from .results import Result, Server

Path = str | os.PathLike[str]
Config = Path | Mapping[str, Any]
Consent = bool | Callable[[str], bool] | None
Self = TypeVar("Self")
BAR_WIDTH = 20


class Hooks(TypedDict, total=False):
    """Each is called in the caller's thread, in place of what would be printed."""

    on_preview: Callable[[Result], object]
    on_start: Callable[[Json], object]
    on_progress: Callable[[Json], object]
    on_warning: Callable[[str], object]


class Call:
    def __init__(self, client: Client, consent: Any = None, hooks: Json | None = None) -> None:
        self.child = client.child()
        self.number = next(client.calls)
        self.consent = consent
        self.hooks = hooks or {}
        self.inbox: SimpleQueue[Json] = SimpleQueue()
        self.bar = ""

    def request(self, method: str, **params: Any) -> Json:
        line = encode(id=self.number, method=method, params={"call": self.number, **params})
        self.child.inboxes[self.number] = self.inbox
        try:
            self.child.send(line)
            while "method" in (message := self.inbox.get()):
                self.hear(message)
        except BaseException:
            # Ctrl-C, or an error in a hook, is raised once the job has stopped.
            self.stop()
            raise
        finally:
            del self.child.inboxes[self.number]
            self.say()
        if "error" in message:
            raise RuntimeError(message["error"]["message"])
        answer: Json = message["result"]
        if "refusal" in answer:
            raise Refusal(**answer["refusal"])
        self.say(*answer.get("remarks", []))
        return answer

    def stop(self) -> None:
        try:
            self.child.send(encode(method="abort", params={"call": self.number}))
            self.say("Stopping once the calls in flight are answered and saved. Ctrl-C again gives them up.")
            while "method" in (message := self.inbox.get()):
                pass
            self.say(*message.get("result", {}).get("remarks", []))
        except KeyboardInterrupt:
            self.child.process.kill()
            self.child.process.wait()

    def hear(self, message: Json) -> None:
        name, event = message["method"], message["params"]
        if name == "consent":
            self.child.send(encode(id=message["id"], result=self.consent(event["value"]) is True))
        elif hook := self.hooks.get(name):
            hook(Result(event) if name == "on_preview" else event["value"])
        elif name == "on_preview" and self.consent is not True:
            self.say(event["text"])
        elif name == "on_warning":
            self.say(event["value"])
        elif name == "on_progress" and (sys.stderr.isatty() or "ipykernel" in sys.modules):
            counts = event["value"]
            done = (counts["carried"] + counts["graded"] + counts["errors"]) / max(counts["planned"], 1)
            self.bar = f"[{'#' * int(done * BAR_WIDTH):{BAR_WIDTH}}] {event['text']}".ljust(len(self.bar))
            sys.stderr.write(f"\r{self.bar}")

    def say(self, *lines: str) -> None:
        """Ends the progress bar's line first."""
        for line in ["", *lines] if self.bar else lines:
            print(line, file=sys.stderr, flush=True)
        self.bar = ""


class Methods:
    def __init__(self, client: Client) -> None:
        self._client = client

    def _perform(self, name: str, arguments: Json) -> Result:
        """`arguments` are the `locals()` of a generated method."""
        client = self._client
        options = {key: value for key, value in arguments.items() if value is not None and key != "self"}
        consent, hooks = options.pop("consent", None), options.pop("hooks", {})
        if unknown := hooks.keys() - Hooks.__annotations__.keys():
            raise TypeError(f"{name} got an unexpected keyword argument '{min(unknown)}'")
        asks = callable(consent)
        control = {"asks": asks, "consent": None if asks else consent, "dryRun": options.pop("dry_run", False)}
        answer = Call(client, consent, hooks).request("perform", name=name, options=options, env=os.environ, **control)
        if "server" not in answer:
            return Result(answer)
        server = Server(answer)
        server.close = lambda: Call(client).request("stop", server=answer["server"]).get("message")
        return server


class Closing(Methods):
    def close(self) -> None:
        """Stops any running job, resumably, and ends the process."""
        self._client.close()

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
