"""Runs a subclass of tau2's `LLMAgent` unchanged: `respond = adapt(MyAgent)`. Its interpreter needs tau2."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tau2.data_model.message import AssistantMessage, MultiToolMessage, ToolCall, ToolMessage, UserMessage
from tau2.utils import llm_utils

from .turn import Json, Turn

# LiteLLM's options for reaching a provider, which is tauloop's job here.
_CONNECTION = {"api_base", "api_key", "base_url", "custom_llm_provider", "drop_params", "num_retries", "timeout"}


@dataclass
class _Tool:
    """What an agent reads of a tool. Only tau2's environment runs one."""

    name: str
    openai_schema: Json


def _as_tau2(message: Json) -> Any:
    role, content = message["role"], message.get("content")
    if role == "tool":
        return ToolMessage(id=message["tool_call_id"], role=role, content=content, requestor="assistant")
    if role == "user":
        return UserMessage(role=role, content=content)
    calls = [
        ToolCall(id=call["id"], name=call["function"]["name"], arguments=json.loads(call["function"]["arguments"]))
        for call in message.get("tool_calls") or []
    ]
    return AssistantMessage(role=role, content=content, tool_calls=calls or None)


def _lead_to_endpoint(turn: Turn) -> None:
    """Whatever calls tau2's `generate` then reaches the episode's endpoint, under the model's name there."""
    from litellm import ModelResponse

    def completion(*, model: str, messages: list[Json], tools: list[Json] | None = None, **options: Any) -> Any:
        sent = [{key: value for key, value in message.items() if value is not None} for message in messages]
        settings = {name: value for name, value in options.items() if name not in _CONNECTION}
        settings.update(settings.pop("extra_body", None) or {})
        return ModelResponse(model=model, choices=[{"message": turn.call_model(sent, tools or [], model, **settings)}])

    vars(llm_utils).update(completion=completion, get_response_cost=lambda _: 0.0)


def adapt(kind: Callable[..., Any], **arguments: Any) -> Callable[[Turn], Json]:
    """`arguments` go to the constructor, beside the tools, the policy and `llm="agent"`."""

    def respond(turn: Turn) -> Json:
        _lead_to_endpoint(turn)
        system, *history = turn.messages
        spoken = max(place for place, message in enumerate(history) if message["role"] == "assistant") + 1
        memory = turn.memory
        if not memory:
            policy = re.split(r"<policy>\n", system["content"], maxsplit=1)[1].removesuffix("\n</policy>")
            tools = [_Tool(tool["function"]["name"], tool) for tool in turn.tools]
            memory["agent"] = kind(**{"tools": tools, "domain_policy": policy, "llm": "agent", **arguments})
            memory["state"] = memory["agent"].get_init_state([_as_tau2(message) for message in history[:spoken]])
        news = [_as_tau2(message) for message in history[spoken:]]
        heard = news[0] if len(news) == 1 else MultiToolMessage(role="tool", tool_messages=news)
        reply, memory["state"] = memory["agent"].generate_next_message(heard, memory["state"])
        message: Json = llm_utils.to_litellm_messages([reply])[0]
        return message

    return respond
