"""Supplies one episode's agent and user turns: recorded ones for a fork's prefix, then the parent's."""

import json
import re
from typing import Any

from tau2.data_model.message import AssistantMessage, ToolCall

from .model_calls import NoReply, to_chat
from .rpc import Json, Parent

# pydantic cannot write a trajectory that nests about 250 deep.
_DEEPEST_ARGUMENTS = 100
_LONE_SURROGATE = re.compile(r"[\ud800-\udfff]")


class AgentFault(Exception):
    """A reply that tau2 cannot take into a trajectory."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind


def _nests_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(_DEEPEST_ARGUMENTS):
        members = (item.values() if isinstance(item, dict) else item for item in level)
        level = [member for group in members for member in group if isinstance(member, dict | list)]
        if not level:
            return False
    return True


def _tool_call(call: Json) -> Any:
    name = call["function"]["name"]
    if _LONE_SURROGATE.search(name + call["id"]):
        raise AgentFault("malformed-arguments", f"The name or id of the call to {name!a} is not valid Unicode")
    try:
        arguments = json.loads(call["function"]["arguments"])
        # Python reads NaN and half a surrogate pair, though neither can be stored as JSON.
        json.dumps(arguments, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError) as error:
        raise AgentFault("malformed-arguments", f"The arguments of {name} are not valid JSON: {error}") from error
    if not isinstance(arguments, dict):
        raise AgentFault("malformed-arguments", f"The arguments of {name} are not a JSON object")
    if _nests_too_deep(arguments):
        raise AgentFault("malformed-arguments", f"The arguments of {name} nest over {_DEEPEST_ARGUMENTS} deep")
    return ToolCall(id=call["id"], name=name, arguments=arguments)


def _message(reply: Json) -> Any:
    calls = [_tool_call(call) for call in reply["toolCalls"]]
    if not calls and not (reply["content"] or "").strip():
        raise AgentFault("empty-reply", "The reply has neither text nor a tool call")
    return AssistantMessage(
        role="assistant", content=reply["content"], tool_calls=calls or None, cost=reply["cost"], usage=reply["usage"]
    )


def _forked_steps(fork: Json | None) -> list[Json]:
    if fork is None:
        return []
    steps: list[Json] = json.loads(fork["simulation"])["messages"][: fork["step"]]
    return [*steps, {"content": fork["edit"]}] if "edit" in fork else steps


class Conversation:
    def __init__(self, params: Json, parent: Parent, orchestrator: Any) -> None:
        self._request_id = params["requestId"]
        self._parent = parent
        self._orchestrator = orchestrator
        self._forked_steps = _forked_steps(params.get("fork"))
        self._sent = {"agent": 0, "user": 0}

    def respond(self, role: str, messages: list[Any], seed: int | None) -> Any:
        step = len(self._orchestrator.trajectory)
        if step < len(self._forked_steps):
            recorded = self._forked_steps[step]
            return AssistantMessage(
                role="assistant",
                content=recorded.get("content"),
                tool_calls=recorded.get("tool_calls") or None,
                cost=0.0,
                usage={"prompt_tokens": 0, "completion_tokens": 0},
            )
        # A role's history only grows, so the parent needs just what it has not seen.
        unseen = to_chat(messages[self._sent[role] :])
        self._sent[role] = len(messages)
        reply = self._parent.call(
            "ask", {"requestId": self._request_id, "role": role, "unseen": unseen, "seed": seed, "step": step}
        )
        if reply is None:
            raise NoReply
        try:
            return _message(reply)
        except AgentFault as fault:
            if role == "agent":
                raise
            raise RuntimeError(f"The simulated user's reply is unusable. {fault}") from fault
