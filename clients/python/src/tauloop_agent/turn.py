"""One step of an agent."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .episode import Episode

Json = dict[str, Any]


@dataclass
class Turn:
    messages: list[Json]
    """The conversation so far, system prompt first. It never holds the task's scenario or answers."""
    tools: list[Json]
    memory: dict[Any, Any]
    """Kept from one turn of an episode to the next."""
    base_url: str
    """An endpoint for the OpenAI and Anthropic SDKs. Its models are `agent` and the config's helpers."""
    api_key: str = field(repr=False)
    """A token for this episode alone."""
    _episode: "Episode" = field(repr=False)

    def call_model(
        self, messages: list[Json], tools: list[Json] | None = None, model: str = "agent", **settings: Any
    ) -> Json:
        """One call, for an agent without an SDK. The model `agent` gets the turn's tools by default.

        `settings` are other fields of a chat-completions request, such as `temperature`.
        """
        offered = tools is None and model == "agent"
        request = {**settings, "model": model, "messages": messages, "tools": tools}
        answer = self._episode.call("complete", {"request": request, "offered": offered})
        if "error" in answer:
            raise RuntimeError(answer["error"])
        message: Json = answer["message"]
        return message

    def record(self, text: str) -> None:
        """Stores a note with the episode, beside this step. No grader sees it."""
        self._episode.send("record", {"event": {"kind": "note", "text": str(text)}})
