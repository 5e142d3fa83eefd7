"""Where tau2 would call a model, it calls whatever the current thread has set instead."""

import threading
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from tau2.utils.llm_utils import to_litellm_messages

Responder = Callable[[str, list[Any], int | None], Any]
"""Takes the role, its messages and the seed; returns tau2's AssistantMessage."""

# tau2 imports `generate` by name into each of these.
_CALLERS = {
    "agent": "tau2.agent.llm_agent",
    "user": "tau2.user.user_simulator",
    "judge": "tau2.evaluator.evaluator_nl_assertions",
}
_current = threading.local()


class NoReply(Exception):
    """The parent has no reply to give, and knows why."""


def _generate(role: str, *, messages: list[Any], seed: int | None = None, **_: object) -> Any:
    return _current.responder(role, messages, seed)


def install() -> None:
    for role, module in _CALLERS.items():
        vars(import_module(module)).update(generate=partial(_generate, role))


def respond_with(responder: Responder) -> None:
    _current.responder = responder


def to_chat(messages: list[Any]) -> list[dict[str, Any]]:
    """The messages as tau2 sends them: litellm leaves out fields that are None."""
    return [{key: value for key, value in m.items() if value is not None} for m in to_litellm_messages(messages)]
