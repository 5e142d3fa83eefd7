"""The one domain that this worker serves, as its command line gives it, and the files that it is read from."""

import json
import os
import re
import sys
import traceback
from pathlib import Path
from typing import Any

_GIVEN = json.loads(sys.argv[1])
NAME: str = _GIVEN["base"]
FOLDER = Path(_GIVEN["code"]) if "code" in _GIVEN else None
OPTIONS: dict[str, Any] = _GIVEN["options"]
EDITS: dict[str, str] = _GIVEN["edits"]
SHARED_TABLES: list[str] | None = _GIVEN.get("sharedTables")
"""Only a built-in domain has this list."""
IS_PLAIN = SHARED_TABLES is not None and not OPTIONS and not EDITS
"""A built-in domain as it is, whose files the parent knows and hashes."""
IS_BANKING = NAME == "banking_knowledge" and not FOLDER
EARLIER_HASH: str | None = _GIVEN.get("hash")
"""The domain's hash in the worker that this one replaces."""

NOT_THE_DOMAINS = re.compile(r"^/(dev|etc|proc|sys|usr/share)/|/(site-packages|lib(64)?/python3[.\d]*(zip)?)(/|$)")
_TAU2_OWN = re.compile(r"/tau2/(user_simulator/.*\.md|.*\.py)$")
files_read: dict[str, tuple[int, int]] = {}
"""The size and time of each file when it was first read. The file that was read last comes last."""
hashed: set[str] = set()
"""Empty until the domain is loaded. From then on, its code may read only these and what it wrote itself."""
_written: set[str] = set()


class Refused(Exception):
    """The parent shows this as a refusal with the given code."""

    def __init__(self, code: str, **problem: Any) -> None:
        super().__init__(problem["message"])
        self.data = {"code": code, "problem": {key: value for key, value in problem.items() if value is not None}}


class Stopped(BaseException):
    """Not an Exception, which tau2 would hand to the agent as an ordinary tool error."""


def _note_open(event: str, arguments: tuple[Any, ...]) -> None:
    if event != "open" or isinstance(arguments[0], int):
        return
    file = os.path.abspath(os.fsdecode(arguments[0]))
    if arguments[2] & os.O_ACCMODE != os.O_RDONLY:
        if file in files_read or (FOLDER and Path(file).is_relative_to(FOLDER)):
            raise Stopped(f"A domain may not write to its own files, such as {file}. Keep the state in its database.")
        _written.add(file)
    elif not (file in _written or file.endswith(".pyc") or NOT_THE_DOMAINS.search(file)) and os.path.isfile(file):
        if hashed and file not in hashed and not _TAU2_OWN.search(file):
            raise Stopped(f"The domain's hash does not cover {file}. Read it on loading, or move it into the domain.")
        status = os.stat(file)
        stamp = (status.st_size, status.st_mtime_ns)
        files_read[file] = files_read.pop(file, stamp)
        if files_read[file] != stamp:
            raise Stopped(f"{file} changed after the domain was loaded. Start tauloop again.")


def watch_files() -> None:
    """A domain reads its files for each episode, so one that is edited during a run must not be read again."""
    sys.addaudithook(_note_open)


def is_domain_code(file: str) -> bool:
    return "/tau2/domains/" in file or (FOLDER is not None and file.startswith(f"{FOLDER}/"))


def locate(error: BaseException) -> dict[str, Any]:
    """The error as a problem at the place in the domain's code or data that caused it."""
    message = f"{type(error).__name__}: {error}"
    data_file = next((file for file in reversed(files_read) if not file.endswith(".py")), None)
    if isinstance(error, SyntaxError):
        return {"file": error.filename, "line": error.lineno, "message": f"{type(error).__name__}: {error.msg}"}
    if hasattr(error, "lineno") or isinstance(error, UnicodeError):
        return {"file": data_file, "line": getattr(error, "lineno", None), "message": message}
    if mark := getattr(error, "problem_mark", None):
        return {"file": data_file, "line": mark.line + 1, "message": message}
    steps = [{"file": frame.f_code.co_filename, "line": line} for frame, line in traceback.walk_tb(error.__traceback__)]
    place = next((step for step in reversed(steps) if is_domain_code(str(step["file"]))), {})
    if type(error).__name__ == "ValidationError" and hasattr(error, "errors"):
        first = error.errors()[0]
        key = ".".join(map(str, first["loc"]))
        if not place:
            return {"file": data_file, "key": key, "message": f"{first['msg']}."}
        message = f"{key}: {first['msg']}." + (f" The last file read was {data_file}." if data_file else "")
    return {**place, "message": message}


def explain(error: BaseException) -> str:
    problem = {} if IS_PLAIN else locate(error)
    if problem.get("file") and problem.get("line"):
        return f"{problem['file']}:{problem['line']}: {problem['message']}"
    return f"{type(error).__name__}: {error}"
