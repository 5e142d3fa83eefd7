"""What `banking_knowledge` needs beyond any other domain: its retrieval options, and arguments for each task."""

import copy
import json
import pickle
from functools import cache, lru_cache, partial
from types import SimpleNamespace
from typing import Any

import tau2.knowledge.pipeline
from tau2.domains.banking_knowledge import get_knowledge_base, retrieval
from tau2.runner.build import _derive_read_log_allowlist
from tau2.utils import update_pydantic_model_with_dict

from .source import EDITS, OPTIONS, Refused

_OFFLINE = ("no_knowledge", "full_kb", "golden_retrieval", "grep_only", "bm25", "bm25_grep")
_VARIANT = OPTIONS.get("retrieval_variant")
_knowledge_base = cache(get_knowledge_base)

# A search's answer ends with the milliseconds that it took, which would make equal episodes send different requests.
vars(tau2.knowledge.pipeline).update(time=SimpleNamespace(perf_counter=lambda: 0.0))


def check_variant() -> None:
    if _VARIANT not in _OFFLINE:
        named = f'"{_VARIANT}"' if _VARIANT else f'"{retrieval.DEFAULT_RETRIEVAL_VARIANT}", which is tau2\'s default'
        message = f"tauloop runs only the offline retrieval configurations of banking_knowledge, and not {named}."
        fix = f"Set domainOptions.retrieval_variant to one of {', '.join(_OFFLINE)}."
        raise Refused("unsupported", message=message, fix=fix)


def arguments_for(task: Any) -> dict[str, Any]:
    """What tau2's runner passes. Listing, replaying and grading tasks need no retrieval, and so no variant."""
    if _VARIANT is not None:
        check_variant()
    allowlist = task and _derive_read_log_allowlist(task)
    return {**OPTIONS, "retrieval_variant": _VARIANT or "no_knowledge", "task": task, "read_log_allowlist": allowlist}


@cache
def _parts(original: Any) -> tuple[bytes, dict[str, Any]]:
    bare = copy.copy(original)
    bare.tools = copy.copy(original.tools)
    indexes = {name: vars(bare.tools).pop(name) for name in vars(original.tools) if name.endswith("_pipeline")}
    return pickle.dumps(bare), indexes


@lru_cache(maxsize=256)
def _updated(original: Any, update: str) -> bytes:
    return pickle.dumps(update_pydantic_model_with_dict(original.tools.db, json.loads(update)))


def _start(tools: Any, database: bytes, _update: Any) -> None:
    """Stands for the first `update_db` alone, which tau2 makes on the untouched database."""
    del tools.update_db
    tools.db = pickle.loads(database)


def new_environment(original: Any, task: Any) -> Any:
    """A copy of the environment for one task. It shares the search indexes, which no tool changes."""
    pickled, indexes = _parts(original)
    environment = pickle.loads(pickled)
    vars(environment.tools).update(indexes)
    environment.tools.set_read_log_allowlist(arguments_for(task)["read_log_allowlist"])
    if update := task and task.initial_state and getattr(task.initial_state.initialization_data, "agent_data", None):
        # tau2 rebuilds the whole database to apply a task's initial state, four times an episode.
        started = _updated(original, json.dumps(update))
        environment.tools.update_db = partial(_start, environment.tools, started)
    if _VARIANT == "golden_retrieval" and "policy" not in EDITS:
        environment.policy = retrieval.build_policy(retrieval.resolve_variant(_VARIANT), _knowledge_base(), task)
    return environment
