"""A client of `tauloop env`, in Gymnasium's conventions. It needs only the standard library, so it can be copied.

One `TauloopEnv` steps one episode at a time. For many at once, make one in each thread or process, or one
`AsyncTauloopEnv` in each task.
"""

import asyncio
import contextlib
import json
import marshal
import operator
import re
import selectors
import socket
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

Json = dict[str, Any]
Step = tuple[Json, float, bool, bool, Json]
DEFAULT_URL = "http://127.0.0.1:6284"
_snake_case = cache(lambda key: re.sub("([A-Z])", r"_\1", key).lower())


class Refused(Exception):
    """tauloop declined the request. `code` says why, such as `reserved-tasks`."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Ungraded(Exception):
    """The episode ended without a reward, through a fault of the grader or a provider, or at a cap. Leave it out."""

    def __init__(self, info: Json) -> None:
        super().__init__(f"{info['status']}: {info['error']}")
        self.info = info


def _saved_token(connection: HTTPConnection) -> str:
    """The token that this account's server on that port saved, if there is one. It never leaves this machine."""
    file = Path.home() / ".local/state/tauloop" / f"env-{socket.gethostname()}-{connection.port}"
    try:
        return file.read_text() if connection.host == "127.0.0.1" else ""
    except OSError:
        return ""


def _was_closed(idle: socket.socket) -> bool:
    """An idle connection has something to read only once the server has closed it."""
    with selectors.DefaultSelector() as selector:
        selector.register(idle, selectors.EVENT_READ)
        return bool(selector.select(0))


def _in_snake_case(fields: Json) -> Json:
    return {_snake_case(key): value for key, value in fields.items() if key != "version"}


class TauloopEnv:
    """An observation is `{"messages", "tools"}`, and an action an assistant message or its text, all in chat form."""

    def __init__(self, url: str = DEFAULT_URL) -> None:
        """`url` needs its token only if another account or machine runs the server."""
        address = urlsplit(url)
        token = parse_qs(address.query).get("token", [""])[0]
        # localhost may mean ::1 first, where another account could listen on the same port and get the token.
        self._connection = HTTPConnection(re.sub("^localhost(?=:)", "127.0.0.1", address.netloc), timeout=None)
        self._headers = {"content-type": "application/json", "x-api-key": token, "x-tauloop-since": "none"}
        self._episode: str | None = None
        # The last observation is kept serialised, so that each one handed out is a copy that shares nothing.
        self._messages: list[bytes] = []
        self._tools = b""

    @property
    def task_ids(self) -> list[str]:
        return list(self._request("GET", "/")["taskIds"])

    def episodes(self) -> list[Json]:
        """Every episode that has begun in this run, with its status and reward."""
        return [_in_snake_case(episode) for episode in self._request("GET", "/episodes")["episodes"]]

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Json, Json]:
        """Begins an episode. Those with the same task and seed share the simulated user's replies.

        `options["task_id"]` names the task; otherwise `seed` picks it, or it is the next one. `options["from"]`
        starts at a step of a stored episode, and holds its `run`, `task_id`, `trial` and `step`.
        """
        unknown = dict(options or {})
        task, start = unknown.pop("task_id", None), unknown.pop("from", None)
        if unknown:
            raise ValueError(f"The options are task_id and from, not {', '.join(unknown)}.")
        self._abandon()
        body = {
            "taskId": task,
            # JavaScript's whole numbers have 53 bits.
            "seed": None if seed is None else operator.index(seed) % 2**53,
            "from": start and {"taskId" if key == "task_id" else key: value for key, value in start.items()},
        }
        observation, _, _, _, info = self._read(self._request("POST", "/reset", body))
        return observation, info

    def step(self, action: Any) -> Step:
        """Gives the observation, reward, terminated, truncated and info. The reward is 0.0 until the last step."""
        episode = self._episode
        if episode is None:
            raise RuntimeError("No episode is under way. Call reset, or resume if the connection was lost.")
        message = action.model_dump(exclude_none=True) if hasattr(action, "model_dump") else action
        try:
            return self._read(self._request("POST", "/step", {"episode": episode, "message": message}))
        except OSError:
            # The message may have been taken, so sending it again could give it two turns.
            self._episode = None
            raise

    def resume(self, episode: str) -> Step:
        """Takes up the episode of that `info["episode"]` where it waits, or gives its last step if it is over.

        An episode that was under way goes on waiting, and can be resumed in its turn.
        """
        return self._read(self._request("POST", "/resume", {"episode": episode}))

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._abandon()
        self._connection.close()

    def __enter__(self) -> "TauloopEnv":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _abandon(self) -> None:
        episode, self._episode = self._episode, None
        if episode is not None:
            # It may have expired.
            with contextlib.suppress(Refused):
                self._request("POST", "/abandon", {"episode": episode})

    def _read(self, step: Json) -> Step:
        over = step["terminated"] or step["truncated"]
        self._episode = None if over else step["episode"]
        # The server sends only what is new since the step that this header names.
        self._messages[step.pop("kept") :] = map(marshal.dumps, step.pop("messages"))
        self._tools = marshal.dumps(step.pop("tools")) if "tools" in step else self._tools
        self._headers["x-tauloop-since"] = step.pop("mark")
        observation = {"messages": list(map(marshal.loads, self._messages)), "tools": marshal.loads(self._tools)}
        details = step.pop("details") or {}
        info = _in_snake_case({**step, **details})
        if over and step["reward"] is None:
            raise Ungraded(info)
        return observation, float(step["reward"] or 0), step["terminated"], step["truncated"], info

    def _request(self, method: str, path: str, body: Json | None = None) -> Json:
        connection = self._connection
        if connection.sock is not None and _was_closed(connection.sock):
            connection.close()
        if connection.sock is None:
            # A new connection may reach a restarted server, which has a new token.
            connection.connect()
            self._headers["authorization"] = f"Bearer {_saved_token(connection)}"
        try:
            connection.request(method, path, json.dumps(body).encode() if body else None, self._headers)
            answer: Json = json.loads(connection.getresponse().read())
        except BaseException as error:
            connection.close()
            if isinstance(error, HTTPException):
                raise ConnectionError("tauloop env gave no whole answer.") from error
            raise
        if isinstance(answer.get("error"), dict):
            raise Refused(answer["error"]["code"], answer["error"]["message"])
        return answer


class AsyncTauloopEnv:
    """`TauloopEnv` for asyncio. Each waits in a thread of its own, so hundreds can wait at once."""

    def __init__(self, url: str = DEFAULT_URL) -> None:
        self._env = TauloopEnv(url)
        self._thread = ThreadPoolExecutor(1)

    async def task_ids(self) -> list[str]:
        return await asyncio.wrap_future(self._thread.submit(lambda: self._env.task_ids))

    async def episodes(self) -> list[Json]:
        return await asyncio.wrap_future(self._thread.submit(self._env.episodes))

    async def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Json, Json]:
        return await asyncio.wrap_future(self._thread.submit(self._env.reset, seed=seed, options=options))

    async def step(self, action: Any) -> Step:
        return await asyncio.wrap_future(self._thread.submit(self._env.step, action))

    async def resume(self, episode: str) -> Step:
        return await asyncio.wrap_future(self._thread.submit(self._env.resume, episode))

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._env.close))

    async def __aenter__(self) -> "AsyncTauloopEnv":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
