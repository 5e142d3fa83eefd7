"""What is wrong with a task that shows without a model."""

import json
import sys
from typing import Any

from . import domain, grading, replay, source
from .rpc import Json

_CLOCKS = {"datetime.now", "datetime.utcnow", "datetime.today", "date.today", "time", "time_ns", "localtime"}


def _reference(definition: Json, hash_each_step: bool) -> list[Json]:
    """Makes the reference actions as tau2's evaluator does, and notes what each one did."""
    # Tools may keep or change their arguments, so each pass reads the task anew.
    task = domain.read_task(definition)
    environment = replay.start_of(task, accelerate=True)
    steps: list[Json] = [{"name": "the task's initial state", "clock": False}]

    def note_clock(frame: Any, event: str, function: Any) -> None:
        if event == "c_call" and function.__qualname__ in _CLOCKS and source.is_domain_code(frame.f_code.co_filename):
            steps[-1]["clock"] = True

    for action in domain.actions_of(task):
        steps[-1]["state"] = hash_each_step and replay.hash_of(environment)
        steps.append({"name": action.name, "clock": False})
        sys.setprofile(note_clock)
        try:
            answer = environment.make_tool_call(action.name, action.requestor, **action.arguments)
            steps[-1]["answer"] = environment.to_json_str(answer)
        except BaseException as error:
            steps[-1]["message"] = source.explain(error)
        finally:
            sys.setprofile(None)
    steps[-1]["state"] = replay.hash_of(environment)
    return steps


def _idle(task: Any) -> Json:
    history = (task.initial_state and task.initial_state.message_history) or []
    stored = {"termination_reason": "user_stop", "messages": [message.model_dump(mode="json") for message in history]}
    parts = grading.parts_without_judge(grading.evaluator(task, json.dumps(stored), True, False), task)
    return {"reward": min(parts.values(), default=1), "needsJudge": grading.needs_judge(task)}


def audit(params: Json) -> Json:
    first: list[Json] = []
    second: list[Json] = []
    idle, broken = {"reward": 0, "needsJudge": False}, None
    try:
        first, second = (_reference(params["task"], hash_each_step=False) for _ in range(2))
        if first != second:
            # Hashing is slow, and is needed at each step only to find the call that differs.
            first, second = (_reference(params["task"], hash_each_step=True) for _ in range(2))
        idle = _idle(domain.read_task(params["task"]))
    except BaseException as error:
        broken = source.explain(error)
    # After one call has differed, the later ones may differ only because of it.
    differing = [step["name"] for step, again in zip(first, second, strict=True) if step != again][:1]
    reasons = dict.fromkeys(differing, "differs") | {step["name"]: "clock" for step in first if step["clock"]}
    return {
        "raises": [{"name": step["name"], "message": step["message"]} for step in first if "message" in step],
        "idle": idle,
        "unsteady": [{"name": name, "reason": reason} for name, reason in reasons.items()],
        "broken": broken,
    }
