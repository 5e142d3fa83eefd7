"""What tau2 asks of a domain: its environment, its tasks and, if it has any, their splits."""

import json
from pathlib import Path

from tau2.data_model.tasks import Task
from tau2.environment.environment import Environment

from .data_model import LibraryDB
from .tools import LibraryTools

FOLDER = Path(__file__).parent


def get_environment(db: LibraryDB | None = None) -> Environment:
    """A config's `domainOptions` arrive here as keyword arguments."""
    return Environment(
        domain_name=FOLDER.name,
        policy=(FOLDER / "policy.md").read_text(encoding="utf-8"),
        tools=LibraryTools(db or LibraryDB.load(str(FOLDER / "db.json"))),
    )


def get_tasks(task_split_name: str | None = None) -> list[Task]:
    """This domain has no splits, so every name gives all of its tasks."""
    return [Task.model_validate(task) for task in json.loads((FOLDER / "tasks.json").read_bytes())]
