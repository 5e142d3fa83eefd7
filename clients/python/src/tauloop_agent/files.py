"""Keeps an episode's files to itself, by wrapping the functions that take a path. `node/files.ts` is the same for Node.

`src/own/views.ts` describes the fields of a view.
"""

import builtins
import contextlib
import functools
import io
import os
import pathlib
import re
import sys
import threading
from collections.abc import Callable
from importlib import import_module
from typing import Any, Literal

from .turn import Json

# `probe` only asks whether a path exists. `update` reads and writes. `entry` makes, moves or removes a name.
Use = Literal["read", "probe", "append", "replace", "update", "entry"]

SYSTEM = re.compile(r"/(proc|sys|dev(?!/shm))(/|$)")
PATH_IN_COMMAND = re.compile(r"""(>\s*["']?)?(?<![^\s"'=>(<])(/[\w.@+-]+/[\w./@+-]+)""")
# SQLite and dbm open these files too when they are given a path.
DATABASE_ENDINGS = ("", "-wal", "-shm", "-journal", ".db", ".dir", ".pag")


def _within(path: str, folder: str) -> bool:
    return f"{path}/".startswith(os.path.join(folder, ""))


class Files(threading.local):
    """Decides where each path leads. Only `busy` belongs to a thread."""

    busy = False
    view: Json
    report: Callable[[Json], None]
    tried: set[str]

    @classmethod
    def enter(cls, view: Json, report: Callable[[Json], None]) -> None:
        cls.view, cls.report, cls.tried = view, staticmethod(report), set()
        os.chdir(view["cwd"])
        os.environ.update(view["env"])
        if tempfile := sys.modules.get("tempfile"):
            vars(tempfile)["tempdir"] = None

    def place(self, path: Any, use: Use) -> Any:
        if self.busy or not isinstance(path, (str, bytes, os.PathLike)) or not path:
            return path
        self.busy = True
        try:
            placed = self._place(os.fsdecode(path), use)
        finally:
            self.busy = False
        if placed is None:
            return path
        return os.fsencode(placed) if isinstance(path, bytes) else placed

    def _place(self, path: str, use: Use) -> str | None:
        """`None` leaves the path as it is."""

        def resolved(name: str) -> str:
            folder, last = os.path.split(os.path.abspath(name))
            return os.path.join(os.path.realpath(folder), last) if use == "entry" else os.path.realpath(name)

        if SYSTEM.match(path):
            return None
        view = self.view
        real = asked = resolved(path)
        own = _within(real, view["root"])
        sources = [source for source in view["aliases"] if _within(real, source)]
        sources = [source for source in sources if own == _within(source, view["root"])]
        # A log in the candidate's own folder is no part of its hash.
        if sources and not ((source := max(sources, key=len)) == view["home"] and real.endswith(".log")):
            real = resolved(f"{view['aliases'][source]}/{real[len(source) :]}")
        if _within(real, view["root"]):
            real = self._as_log(real, use)
        if not _within(real, view["root"]):
            real = self._outside(real, use)
        return None if real == asked else real

    def _as_log(self, path: str, use: Use) -> str:
        """A new file in the private home or temporary folder that is appended to unread is a log, and is kept."""
        if use == "append" and path not in self.tried and not os.path.lexists(path):
            for private, real in self.view["logs"].items():
                if _within(path, private) and os.path.isdir(os.path.dirname(path)):
                    kept: str = real + path[len(private) :]
                    os.makedirs(os.path.dirname(kept), exist_ok=True)
                    os.symlink(kept, path)
                    return os.path.realpath(kept)
        self.tried.add(path)
        return path

    def _outside(self, path: str, use: Use) -> str:
        exists = os.path.lexists(path)
        if exists or use not in ("read", "probe"):
            self.report({"path": path, "use": use, "existed": exists})
        if use in ("read", "probe") or (self.view["keepsWrites"] and not _within(path, self.view["scratch"])):
            return path
        if exists and not os.path.isfile(path) and not (use == "entry" and os.path.isdir(path)):
            return path
        folder = os.path.dirname(path)
        while not os.path.isdir(folder):
            folder = os.path.dirname(folder)
        private = os.path.join(self._shadow(folder), os.path.relpath(path, folder))
        if os.path.islink(private) and os.path.isdir(path):
            os.unlink(private)
            os.rename(self._shadow(path), private)
            self.view["aliases"][path] = private
        for ending in DATABASE_ENDINGS:
            if os.path.islink(private + ending) and os.path.isfile(path + ending):
                os.unlink(private + ending)
                import_module("shutil").copyfile(path + ending, private + ending)
        return private

    def _shadow(self, folder: str) -> str:
        """A private folder that takes the place of this one from now on. It begins with a link to each entry."""
        aliases: dict[str, str] = self.view["aliases"]
        if not _within(aliases.get(folder, ""), f"{self.view['root']}/outside"):
            aliases[folder] = f"{self.view['root']}/outside/{os.urandom(8).hex()}"
            os.makedirs(aliases[folder])
            for name in os.listdir(folder):
                os.symlink(os.path.join(folder, name), os.path.join(aliases[folder], name))
        return aliases[folder]


FILES = Files()


def _use_of_mode(mode: str = "r", *_: Any, **__: Any) -> Use:
    if "w" in mode:
        return "replace"
    return "update" if "+" in mode or "x" in mode else "append" if "a" in mode else "read"


def _use_of_flags(flags: int, *_: Any, **__: Any) -> Use:
    if flags & os.O_TRUNC:
        return "replace"
    return "update" if flags & (os.O_RDWR | os.O_EXCL) else "append" if flags & (os.O_WRONLY | os.O_CREAT) else "read"


class _Wrapped:
    """Like the built-in function that it wraps, it does not become a method when a class holds it."""

    def __init__(self, function: Callable[..., Any], paths: dict[str, Use | Callable[..., Use] | None]) -> None:
        functools.update_wrapper(self, function)
        self.__wrapped__, self._paths = function, paths

    def __call__(self, *given: Any, **named: Any) -> Any:
        if FILES.busy or any(named[key] is not None for key in named if key.endswith("dir_fd")):
            return self.__wrapped__(*given, **named)
        arguments = list(given)
        for index, (name, rule) in enumerate(self._paths.items()):
            use = rule(*given[1:], **named) if callable(rule) else rule
            if use and index < len(given):
                arguments[index] = FILES.place(given[index], use)
            elif use and name in named:
                named[name] = FILES.place(named[name], use)
        return self.__wrapped__(*arguments, **named)


def _wrap(module: Any, names: str, **paths: Use | Callable[..., Use] | None) -> None:
    for name in names.split():
        original = getattr(module, name)
        wrapped = _Wrapped(original, paths)
        setattr(module, name, wrapped)
        # Not `supports_dir_fd`, so that shutil works with whole paths.
        for able in (os.supports_fd, os.supports_follow_symlinks, os.supports_effective_ids):
            if original in able:
                able.add(wrapped)
        # Python 3.10's pathlib keeps the functions that it found when it was imported.
        accessor = getattr(pathlib, "_NormalAccessor", None)
        if accessor and getattr(accessor, name, None) is original:
            setattr(accessor, name, wrapped)


def _wrap_sqlite(module: Any) -> None:
    original = module.connect

    def connect(database: Any, *given: Any, **named: Any) -> Any:
        name, query = os.fsdecode(database), ""
        if uri := re.match(r"file:(?://(?=/))?([^?]*)(.*)", name):
            name, query = uri.groups()
        if name != ":memory:" and "mode=memory" not in query:
            name = FILES.place(name, "read" if "mode=ro" in query else "update")
        return original(f"file:{name}{query}" if uri else name, *given, **named)

    module.connect = connect
    for name in ("sqlite3", "sqlite3.dbapi2"):
        if name in sys.modules:
            vars(sys.modules[name])["connect"] = connect


def _in_command(word: Any) -> Any:
    """Another program's use of files is unseen, so the absolute paths in its arguments are all there is to go by."""

    def placed(match: re.Match[str]) -> str:
        redirection, path = match[1] or "", match[2]
        if not os.path.isdir(os.path.dirname(path)):
            return match[0]
        use: Use = "append" if redirection else "read" if os.path.exists(path) else "update"
        return f"{redirection}{FILES.place(path, use)}"

    return PATH_IN_COMMAND.sub(placed, os.fspath(word)) if isinstance(word, (str, pathlib.PurePath)) else word


def _wrap_programs() -> None:
    import subprocess

    start, system = subprocess.Popen.__init__, os.system

    def starting(self: Any, args: Any, *given: Any, **named: Any) -> None:
        words = [_in_command(word) for word in args] if isinstance(args, (list, tuple)) else _in_command(args)
        start(
            self, words, *given, **{**named, **({"cwd": FILES.place(named["cwd"], "probe")} if "cwd" in named else {})}
        )

    subprocess.Popen.__init__ = starting  # type: ignore[method-assign]
    os.system = lambda command: system(_in_command(command))


def install() -> None:
    """Call it before importing any package, since packages keep references to these functions."""
    _wrap(io, "open", file=_use_of_mode)
    builtins.open = io.open
    _wrap(os, "open", path=_use_of_flags)
    _wrap(os, "stat lstat access chdir", path="probe")
    _wrap(os, "listdir scandir", path="read")
    _wrap(os.path, "getsize", filename="read")
    _wrap(os, "chmod utime truncate", path="append")
    _wrap(os, "mkdir remove unlink rmdir", path="entry")
    _wrap(os, "rename replace", src="entry", dst="entry")
    _wrap(os, "link", src="update", dst="entry")
    _wrap(os, "symlink", src=None, dst="entry")
    _wrap_programs()
    # A Python may be built without any of these.
    with contextlib.suppress(ImportError):
        _wrap_sqlite(import_module("_sqlite3"))
    for name in ("_gdbm", "_dbm"):
        with contextlib.suppress(ImportError):
            _wrap(import_module(name), "open", filename="update")
