"""Turns conversations into tokens, and checks that the chat template lost nothing on the way."""

from contextlib import suppress
from itertools import groupby
from typing import Any, TypedDict

from dataset import Refusal, Row, name_of
from trl import chat_template_utils as templates

IGNORED = -100
"""The label of a token that is read and not learnt."""


class Example(TypedDict):
    input_ids: list[int]
    labels: list[int]


def choose_template(tokenizer: Any, given: str | None) -> str:
    """Gives the tokenizer a template that keeps tools and marks the agent's turns, and says which."""
    if given is not None:
        tokenizer.chat_template, choice = given, "the one given"
        if not templates.supports_tool_calling(tokenizer):
            raise Refusal("That chat template drops tool calls or their results.")
    elif templates.supports_tool_calling(tokenizer):
        try:
            tokenizer.chat_template = templates.get_training_chat_template(tokenizer) or tokenizer.chat_template
        except ValueError as error:
            raise Refusal(f"{error} Give one with --chat-template.") from error
        choice = "the model's own"
    elif {"<|im_start|>", "<|im_end|>"} <= tokenizer.get_vocab().keys():
        tokenizer.chat_template = templates.qwen2_5_training_chat_template
        choice = "ChatML with <tool_call> tags, since the model's own drops tool calls"
    else:
        raise Refusal("The model's chat template drops tool calls. Give one that keeps them with --chat-template.")
    # This lets `transformers serve` read tool calls out of replies, for the templates that TRL knows.
    with suppress(ValueError):
        templates.add_response_schema(tokenizer)
    return choice


def tokenize(row: Row, tokenizer: Any) -> Example:
    """The whole conversation, with labels on the agent's turns only."""
    encoded = tokenizer.apply_chat_template(
        row["messages"],
        tools=row["tools"],
        return_dict=True,
        return_assistant_tokens_mask=True,
        tokenizer_kwargs={"verbose": False},
    )
    tokens, learnt = encoded["input_ids"], list(encoded["assistant_masks"])
    # The opening greeting is tau2's text, not the agent's.
    if [message["role"] for message in row["messages"][:2]] == ["system", "assistant"] and 1 in learnt:
        position = learnt.index(1)
        while position < len(learnt) and learnt[position]:
            learnt[position] = 0
            position += 1
    example = Example(input_ids=tokens, labels=[t if on else IGNORED for t, on in zip(tokens, learnt, strict=True)])
    _check_complete(row, _spans(example, tokenizer))
    return example


def show(example: Example, tokenizer: Any) -> str:
    """The example as the model reads it, with what it learns between ⟦ and ⟧."""
    return "".join(f"⟦{text}⟧" if learnt else text for learnt, text in _spans(example, tokenizer))


def _spans(example: Example, tokenizer: Any) -> list[tuple[bool, str]]:
    pairs = zip(example["input_ids"], example["labels"], strict=True)
    runs = groupby(pairs, key=lambda pair: pair[1] != IGNORED)
    return [(learnt, tokenizer.decode([token for token, _ in run])) for learnt, run in runs]


def _check_complete(row: Row, spans: list[tuple[bool, str]]) -> None:
    learnt = "".join(text for on, text in spans if on)
    read = "".join(text for on, text in spans if not on)
    calls = [call["function"]["name"] for message in row["messages"] for call in message.get("tool_calls", [])]
    lost = [f"the tool {tool['function']['name']}" for tool in row["tools"] if tool["function"]["name"] not in read]
    lost += [f"a call of {name}" for name in sorted(set(calls)) if learnt.count(name) < calls.count(name)]
    if not learnt:
        lost.append("the agent's turns, which it must mark with {% generation %}")
    if lost:
        raise Refusal(
            f"In {name_of(row)} the chat template loses {', '.join(lost)}. Give another with --chat-template."
        )
