"""tau2's own evaluator and reward combination, on a stored trajectory."""

import json
from collections.abc import Callable
from typing import Any

from tau2.data_model.message import AssistantMessage
from tau2.data_model.simulation import SimulationRun
from tau2.evaluator.evaluator import EvaluationType, evaluate_simulation

from . import builds, domain, environments, identity
from .model_calls import NoReply, respond_with, to_chat
from .rpc import Json, Parent

# For each of tau2's evaluation types that needs no judge, the parts of the reward that it grades.
_PARTS = {"env": {"DB", "ENV_ASSERTION"}, "communicate": {"COMMUNICATE"}, "action": {"ACTION"}}


def _simulation(text: str, task: Any) -> Any:
    """The evaluator reads only the messages and the ending, so a file from any tau2 version will do."""
    stored = json.loads(text)
    return SimulationRun(
        id="stored",
        task_id=task.id,
        start_time="",
        end_time="",
        duration=0,
        termination_reason=builds.termination_reason(stored["termination_reason"]),
        messages=stored.get("messages") or [],
    )


def _basis(task: Any) -> set[str]:
    return {part.value for part in task.evaluation_criteria.reward_basis} if task.evaluation_criteria else set()


def needs_judge(task: Any) -> bool:
    return "NL_ASSERTION" in _basis(task) and bool(task.evaluation_criteria.nl_assertions)


def evaluator(task: Any, text: str, accelerate: bool, lenient: bool) -> Callable[[str], Any]:
    """Grades the simulation by one of tau2's evaluation types."""
    simulation, name = _simulation(text, task), environments.registered_name(accelerate, lenient)
    arguments = builds.environment_arguments(task=task)
    return lambda kind: evaluate_simulation(simulation, task, EvaluationType(kind), False, name, **arguments)


def parts_without_judge(evaluate: Callable[[str], Any], task: Any) -> dict[str, float]:
    graded = [evaluate(kind).reward_breakdown or {} for kind, parts in _PARTS.items() if parts & _basis(task)]
    return {part.value: reward for breakdown in graded for part, reward in breakdown.items()}


def grade(params: Json, parent: Parent) -> Json:
    """Returns tau2's reward info; or, when the judge gives no verdict, the parts that did grade."""
    task = domain.read_task(params["task"])
    evaluate = evaluator(task, params["simulation"], params["accelerate"], params["lenient"])

    def judge(role: str, messages: list[Any], _seed: int | None) -> Any:
        reply = parent.call("ask", {"requestId": params["requestId"], "role": role, "unseen": to_chat(messages)})
        if reply is None:
            raise NoReply
        return AssistantMessage(role="assistant", content=reply["content"])

    respond_with(judge)
    try:
        info = evaluate(builds.evaluation_type("NL_ASSERTION" in _basis(task)))
    except NoReply:
        return {"parts": parts_without_judge(evaluate, task)}
    if not identity.IS_PROVED and info.db_check and not info.db_check.db_match:
        # tau2's runner grades in the episode's process, and so raises if a tool's answer depends on earlier calls.
        evaluate("env")
    return {"rewardInfo": info.model_dump_json()}
