"""Makes tool calls on a fresh environment, and reads back what each one really changed."""

import copy
import json
from typing import Any

from tau2.data_model.message import ToolCall

from . import domain, environments
from .fast_database import TABLES, changes_in, original_json
from .hung_tools import HungTool
from .rpc import Json

State = dict[str, dict[Any, Any]]
"""Each table's records by id: those of shared tables as JSON, and others as they are, which is quicker.

One that is absent is as the shared tables have it, or does not exist.
"""


def _by_id(table: Any) -> dict[Any, Any]:
    if isinstance(table, dict):
        # banking_knowledge wraps each of its tables.
        return dict(table["data"]) if table.keys() == {"data", "notes"} else table
    if not isinstance(table, list) or not all(record and isinstance(record, dict) for record in table):
        return {"": table}
    # A listed record has its id first. The entries of a log may repeat theirs.
    records: dict[str, Any] = {}
    for number, record in enumerate(table, 1):
        key = str(next(iter(record.values())))
        records[f"{key} ({number})" if key in records else key] = record
    return records


def records_of(environment: Any) -> State:
    """Every record of a database of any shape. The user's own state is a table of parts."""
    tables = {name: _by_id(table) for name, table in environment.tools.db.model_dump().items()}
    user_database = getattr(environment.user_tools, "db", None)
    if user_database is not None and user_database is not environment.tools.db:
        tables["user"] = tables.get("user", {}) | user_database.model_dump()
    return tables


def _state(environment: Any) -> State:
    if not TABLES:
        return records_of(environment)
    changed = changes_in(environment.tools.db).items()
    return {name: {key: text for (table, key), text in changed if table == name} for name in TABLES}


def fields_of(state: State, table: str, key: Any) -> Any:
    if key not in state.get(table, {}) or (TABLES and isinstance(state[table][key], str)):
        return json.loads(state.get(table, {}).get(key) or original_json((table, key)) or "{}")
    record = state[table][key]
    text = json.dumps(record if isinstance(record, dict) else {"value": record}, sort_keys=True, default=str)
    # JSON has no word for an infinite number.
    return json.loads(text, parse_constant=str)


def _differences(before: State, after: State) -> list[Json]:
    tables = [(name, before.get(name, {}), after.get(name, {})) for name in sorted(before.keys() | after.keys())]
    return [
        {"table": name, "id": str(key), "before": fields_of(before, name, key), "after": fields_of(after, name, key)}
        for name, old, new in tables
        if old != new
        for key in sorted(old.keys() | new.keys(), key=str)
        if old.get(key) != new.get(key)
    ]


def _make(environment: Any, call: Json, task: Any) -> Json:
    name, requestor, arguments = call["name"], call.get("requestor", "assistant"), call["arguments"]
    if not call.get("exact"):
        # A reference action has its numbers spelled as the task has them.
        same = (one.arguments for one in domain.actions_of(task) if (one.name, one.arguments) == (name, arguments))
        arguments = copy.deepcopy(next(same, None)) or domain.with_floats(requestor, name, arguments)
    try:
        response = environment.get_response(ToolCall(id="", name=name, arguments=arguments, requestor=requestor))
    except HungTool as hung:
        return {"content": f"Error: {hung}", "error": True}
    return {"content": response.content, "error": response.error}


def start_of(task: Any, accelerate: bool, with_history: bool = True) -> Any:
    """A fresh environment, as the task starts with it."""
    environment = environments.new_environment(accelerate, task=task)
    if start := task and task.initial_state:
        environment.set_state(
            initialization_data=start.initialization_data,
            initialization_actions=start.initialization_actions,
            message_history=(with_history and start.message_history) or [],
        )
    return environment


def hash_of(environment: Any) -> str:
    return str(environment.get_db_hash() + (environment.get_user_db_hash() or ""))


def _holds(environment: Any, assertion: Any) -> bool:
    """An assertion that raises is a grading error, and must not also keep the episode from being read back."""
    try:
        return bool(environment.run_env_assertion(assertion, False))
    except Exception:
        return False


def _replay_one(calls: list[Json], accelerate: bool, task: Any, with_history: bool = True) -> Json:
    environment = start_of(task, accelerate, with_history)
    initial = state = _state(environment) if (task and task.initial_state) or not TABLES else {}
    results = []
    for call in calls:
        result = _make(environment, call, task)
        before, state = state, _state(environment)
        results.append({**result, "changes": _differences(before, state)})
    assertions = (task and task.evaluation_criteria and task.evaluation_criteria.env_assertions) or []
    return {
        "results": results,
        "changes": _differences(initial, state),
        "hash": hash_of(environment),
        "unmet": [one.func_name for one in assertions if not _holds(environment, one)],
    }


def replay(params: Json) -> list[Json]:
    task = params.get("task") and domain.read_task(params["task"])
    return [_replay_one(calls, params["accelerate"], task) for calls in params["sequences"]]


def replay_stored(params: Json) -> Json:
    """The calls that a stored conversation has answers to, with their numbers spelled as they were: 2 is not 2.0."""
    messages = json.loads(params["simulation"])["messages"]
    calls = [
        {**messages[step]["tool_calls"][place], "requestor": messages[step]["role"], "exact": True}
        for step, place in params["calls"]
    ]
    # The conversation starts with the task's own messages, so their calls are among these.
    return _replay_one(calls, True, domain.read_task(params["task"]), with_history=False)
