"""Serves a running `tauloop env` to OpenEnv's clients: python -m tauloop_env.openenv [--port N]

Set TAULOOP_ENV_URL if that is not at its usual address. It is no argument, since other accounts can read those.
"""

import argparse
import os
import secrets
import socket
from typing import Any

from . import DEFAULT_URL, Json, TauloopEnv, Ungraded

try:
    import uvicorn
    from openenv.core.env_server import Action, Environment, Observation, State, create_fastapi_app
    from pydantic import ConfigDict
    from starlette.routing import Mount, Router
except ImportError as error:
    raise ImportError('The OpenEnv adapter needs an extra: pip install "./clients/python[openenv]"') from error


class Message(Action):
    """An assistant message in chat-completions form, with any fields of the trainer's own."""

    model_config = ConfigDict(extra="allow")


class Conversation(Observation):
    messages: list[Json]
    tools: list[Json]
    info: Json


class TauloopEnvironment(Environment):
    """One session. An episode that could not be graded is done, and its reward is None."""

    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self) -> None:
        super().__init__()
        self._env = TauloopEnv(os.environ.get("TAULOOP_ENV_URL", DEFAULT_URL))
        self._state = State()

    def reset(self, seed: int | None = None, episode_id: str | None = None, **options: Any) -> Conversation:
        """Takes the options of `TauloopEnv.reset`, or `resume` with the id of an episode that has begun."""
        self._state = State()
        if "resume" in options:
            return self._observe(lambda: self._env.resume(options["resume"]))
        return self._observe(lambda: self._env.reset(seed=seed, options=options))

    def step(self, action: Message, timeout_s: float | None = None) -> Conversation:
        conversation = self._observe(lambda: self._env.step(action.model_dump(exclude_unset=True)))
        self._state.step_count += 1
        return conversation

    @property
    def state(self) -> State:
        return self._state

    def close(self) -> None:
        self._env.close()

    def _observe(self, act: Any) -> Conversation:
        try:
            observation, *_, info = act()
        except Ungraded as ungraded:
            observation, info = {"messages": [], "tools": []}, ungraded.info
        self._state.episode_id = info["episode"]
        done = info["terminated"] or info["truncated"]
        return Conversation(**observation, info=info, done=done, reward=info["reward"] if done else 0.0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=0, help="the port on 127.0.0.1; by default, any free one")
    listener = socket.create_server(("127.0.0.1", parser.parse_args().port), backlog=2048)
    app = create_fastapi_app(TauloopEnvironment, Message, Conversation, max_concurrent_envs=1024)
    # OpenEnv's clients send no headers, so the token is the first part of every path.
    token = secrets.token_hex(24)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/{token}", flush=True)
    uvicorn.Server(uvicorn.Config(Router([Mount(f"/{token}", app)]), log_level="error")).run([listener])


if __name__ == "__main__":
    main()
