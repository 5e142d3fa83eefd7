"""The domain's own environment and tasks, with its options and edits applied."""

import inspect
import json
import pickle
import sys
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

import tau2
from pydantic import BaseModel, TypeAdapter
from tau2.data_model.tasks import Task
from tau2.utils import load_file

from .rpc import Json
from .source import EDITS, FOLDER, IS_BANKING, IS_PLAIN, NAME, OPTIONS, SHARED_TABLES, Refused

_IMPORTED_BEFORE = set(sys.modules)


def _import_domain() -> Any:
    known = sorted(file.parent.name for file in Path(tau2.__file__).parent.glob("domains/*/environment.py"))
    package = f"tau2.domains.{NAME}"
    if FOLDER:
        # Its files may import one another as a script's do, or as they would inside tau2.
        package = "tauloop_domain" if NAME in known or not NAME.isidentifier() else package
        sys.modules[package] = ModuleType(package)
        sys.modules[package].__path__ = [str(FOLDER)]
        sys.path.insert(0, str(FOLDER))
    elif NAME not in known:
        hint = "".join(f'Did you mean "{near}"? ' for near in get_close_matches(NAME, known, 1))
        fix = f"{hint}Its domains are {', '.join(known)}. For another tau2, see `tauloop setup --tau2`."
        raise Refused("not-found", message=f'The tau2 in use has no domain named "{NAME}".', fix=fix)
    module = import_module(f"{package}.environment")
    for function in ("get_environment", "get_tasks"):
        if not hasattr(module, function):
            raise Refused("invalid-file", file=module.__file__, message=f"It defines no function {function}.")
    return module


_MODULE = _import_domain()
if IS_BANKING:
    from . import banking as banking

for _name in [*OPTIONS, *(["db"] if "database" in EDITS else [])]:
    _parameters = inspect.signature(_MODULE.get_environment).parameters
    if _name not in _parameters and all(one.kind != one.VAR_KEYWORD for one in _parameters.values()):
        raise Refused("invalid-config", file=_MODULE.__file__, message=f"get_environment takes no argument {_name}.")
if OPTIONS.get("solo_mode"):
    raise Refused("unsupported", message="tauloop does not run tau2's solo mode.")


def _construct(task: Any = None, **arguments: Any) -> Any:
    return _MODULE.get_environment(**(banking.arguments_for(task) if IS_BANKING else OPTIONS), **arguments)


def _read(file: str) -> Any:
    return json.loads(Path(file).read_bytes()) if file.lower().endswith(".json") else load_file(file)


_Database: Any = type(_construct().tools.db) if "database" in EDITS else None
_POLICY = Path(EDITS["policy"]).read_text("utf-8-sig") if "policy" in EDITS else None


def get_environment(task: Any = None, **arguments: Any) -> Any:
    """Calls the domain's own constructor. Given no database, it parses the files anew."""
    if _Database and "db" not in arguments:
        arguments["db"] = _Database.model_validate(_read(EDITS["database"]))
    environment = _construct(task, **arguments)
    if _POLICY is not None:
        environment.policy = _POLICY
    return environment


ORIGINAL: Any = get_environment()
"""No call is ever made on it."""

if getattr(getattr(ORIGINAL, "tools", None), "db", None) is None:
    raise Refused("invalid-file", file=_MODULE.__file__, message="get_environment must give tools with a database.")


def _containers(value: Any) -> Iterator[int]:
    """The identity of each dictionary, list and model that a database holds."""
    held = vars(value) if isinstance(value, BaseModel) else value
    if isinstance(held, dict | list):
        yield id(held)
        for member in held.values() if isinstance(held, dict) else held:
            yield from _containers(member)


if SHARED_TABLES is None and not IS_BANKING:
    _databases = [[one.tools.db, getattr(one.user_tools, "db", None)] for one in (ORIGINAL, get_environment())]
    if set(_containers(_databases[0])).intersection(_containers(_databases[1])):
        # tau2 would compare an episode's end state with itself, and pass it.
        _message = "get_environment gives every episode the same database, or the same part of one."
        raise Refused("invalid-file", file=_MODULE.__file__, message=_message, fix="Load the database inside it.")


def code_files() -> set[Path]:
    """The files of the modules that loading the domain has imported."""
    modules = [sys.modules[name] for name in sys.modules.keys() - _IMPORTED_BEFORE]
    return {Path(file) for module in modules if (file := getattr(module, "__dict__", {}).get("__file__"))}


def base_tasks() -> list[Any]:
    every_split = [None] if inspect.signature(_MODULE.get_tasks).parameters else []
    return TypeAdapter(list[Task]).validate_python(_MODULE.get_tasks(*every_split))


@cache
def tasks() -> dict[str, Any]:
    found = TypeAdapter(list[Task]).validate_python(_read(EDITS["tasks"])) if "tasks" in EDITS else base_tasks()
    by_id = {task.id: task for task in found}
    if not found or len(by_id) < len(found):
        repeated = next((task.id for task in found if by_id[task.id] is not task), None)
        message = f'Two tasks have the id "{repeated}".' if found else "The domain has no tasks."
        raise Refused("invalid-file", file=EDITS.get("tasks", _MODULE.__file__), message=message)
    return by_id


@cache
def splits() -> dict[str, list[str]]:
    given: Json = getattr(_MODULE, "get_tasks_split", dict)() or {}
    found = {name: [str(id) for id in ids if str(id) in tasks()] for name, ids in given.items()}
    if "tasks" in EDITS and "base" in found:
        # The tasks that an edit adds are meant to be run.
        inherited = {task.id for task in base_tasks()}
        found["base"] += [id for id in tasks() if id not in inherited and id not in found["base"]]
    return found


@cache
def _float_parameters(requestor: str, name: str) -> set[str]:
    function = getattr(ORIGINAL.user_tools if requestor == "user" else ORIGINAL.tools, name, None)
    return {key for key, kind in getattr(function, "__annotations__", {}).items() if kind is float}


def with_floats(requestor: str, name: str, arguments: Json) -> Json:
    """JavaScript's JSON turns 2.0 into 2, and a tool may write the number into a record as it was given."""
    floats = _float_parameters(requestor, name)
    return {key: float(value) if key in floats and type(value) is int else value for key, value in arguments.items()}


def definition_of(task: Any) -> Json:
    return dict(task.model_dump(mode="json", exclude_unset=True))


def actions_of(task: Any) -> list[Any]:
    return (task and task.evaluation_criteria and task.evaluation_criteria.actions) or []


def read_task(definition: Json) -> Any:
    """The domain's own copy of a task is preferred, since it spells each number as its file does."""
    own = None if IS_PLAIN else tasks().get(definition["id"])
    if own and definition_of(own) == definition:
        return pickle.loads(pickle.dumps(own))
    task = Task.model_validate(definition)
    for action in actions_of(task):
        action.arguments = with_floats(action.requestor, action.name, action.arguments)
    return task
