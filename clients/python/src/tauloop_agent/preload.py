"""Loads an agent's installed packages once, so that each episode has only the agent's own modules to import.

The first episode records what its import needed. A host replays that record, and runs none of the agent's own code.
"""

import _imp
import builtins
import contextlib
import os
import random
import sys
import threading
from collections.abc import Iterator
from importlib import util
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any

from .turn import Json

# By source: the agent's own modules, compiled.
_compiled: dict[bytes, CodeType] = {}
_own_files: list[str] = []
_unseeded: list[random.Random] = []


def _is_installed(file: str) -> bool:
    """An editable package is someone's work in progress, so it is imported afresh like the agent's own modules."""
    ours = (os.path.dirname(os.__file__), os.path.dirname(__file__))
    in_site = any(f"/{name}/" in file for name in ("site-packages", "dist-packages", "lib-dynload"))
    return in_site or file.startswith(ours) or not os.path.isabs(file)


def compile_in_memory(scratch: str) -> None:
    """The agent's own modules get no `__pycache__`, which would be thrown away with each episode."""
    from_disk = SourceFileLoader.get_code

    def get_code(self: SourceFileLoader, fullname: str) -> CodeType | None:
        if not self.path.startswith(scratch):
            return from_disk(self, fullname)
        _own_files.append(os.path.relpath(self.path))
        source = self.get_data(self.path)
        code = _compiled.get(source) or self.source_to_code(source, self.path)
        vars(_imp)["_fix_co_filename"](code, self.path)
        return code

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]


@contextlib.contextmanager
def recording() -> Iterator[Json]:
    """Lists each installed module that own code imports, with the variables that it had set before the import."""
    imports: list[Json] = []
    original, seen = builtins.__import__, dict(os.environ)

    def importing(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        if level or _is_installed((globals or {}).get("__file__") or "") or not _is_package(name):
            return original(name, globals, locals, fromlist, level)
        env = {key: value for key, value in os.environ.items() if seen.get(key) != value}
        module = original(name, globals, locals, fromlist, level)
        imports.append({"name": name, "fromlist": fromlist, "env": env})
        seen.update(os.environ)
        return module

    builtins.__import__ = importing
    try:
        yield {"imports": imports, "files": _own_files}
    finally:
        builtins.__import__ = original


def _is_package(name: str) -> bool:
    try:
        spec = util.find_spec(name.partition(".")[0])
    except ValueError:
        return False
    return spec is not None and all(map(_is_installed, spec.submodule_search_locations or [spec.origin or ""]))


def replay(record: Json) -> bool:
    """Whether the packages can be shared. They cannot if they hold a thread, an open file or the agent's own code."""
    descriptors, modules, seed = len(os.listdir("/dev/fd")), set(sys.modules), random.Random.seed

    def seeding(self: random.Random, a: Any = None, version: int = 2) -> None:
        _unseeded[:] = [other for other in _unseeded if other is not self] + ([self] if a is None else [])
        seed(self, a, version)

    random.Random.seed = seeding  # type: ignore[method-assign]
    before = dict(os.environ)
    for each in record["imports"]:
        os.environ.update(each["env"])
        __import__(each["name"], fromlist=each["fromlist"] or ())
    random.Random.seed = seed  # type: ignore[method-assign]
    for key in {key for each in record["imports"] for key in each["env"]}:
        os.environ.pop(key, None)
        os.environ.update({key: before[key]} if key in before else {})
    for path in record["files"]:
        with contextlib.suppress(FileNotFoundError), open(path, "rb") as file:
            source = file.read()
            _compiled[source] = compile(source, path, "exec", dont_inherit=True)

    loaded = [vars(sys.modules[name]) for name in set(sys.modules) - modules if hasattr(sys.modules[name], "__dict__")]
    own = not all(_is_installed(module.get("__file__") or "") for module in loaded)
    return not own and threading.active_count() == 1 and len(os.listdir("/dev/fd")) <= descriptors


def reseed() -> None:
    """After a fork. Python reseeds the `random` module's own generator by itself."""
    for generator in _unseeded:
        generator.seed()
    for name in ("numpy.random", "torch"):
        if name in sys.modules:
            sys.modules[name].seed()
