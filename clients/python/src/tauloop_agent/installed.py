"""Says what a project would run on, without running any of it. Its Python files come on standard input, by path."""

import hashlib
import json
import os
import platform
import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata, util
from pathlib import Path

IMPORT = re.compile(r"(?:^|[;:])[ \t]*(?:from[ \t]+(\w+)[\w.]*[ \t]+import\b|import[ \t]+([\w., \t]+))", re.MULTILINE)
SITES = ("site-packages", "dist-packages")
# What else shapes a package that is edited in place. JSON is left out, since packages keep caches and traces in it.
BESIDE_CODE = (".so", ".txt", ".md", ".j2", ".jinja", ".jinja2", ".prompt", ".yaml", ".yml", ".toml")


def _imported(source: str) -> set[str]:
    lists = (first or several for first, several in IMPORT.findall(source))
    return {re.split(r"[.\s]", name.strip())[0] for names in lists for name in names.split(",")} - {""}


def _places_of(module: str) -> list[Path]:
    try:
        spec = util.find_spec(module)
    except (ImportError, ValueError):
        return []
    if spec is None:
        return []
    single = [spec.origin] if spec.origin and spec.has_location else []
    return [Path(place).resolve() for place in spec.submodule_search_locations or single]


def _files_in(place: Path, endings: tuple[str, ...]) -> Iterator[Path]:
    if place.is_file():
        yield place
    for folder, folders, names in os.walk(place):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__pycache__", "node_modules")))
        files = (Path(folder, name) for name in sorted(names) if name.endswith(endings) and not name.startswith("."))
        yield from filter(Path.is_file, files)


def _modules(files: dict[str, str]) -> tuple[dict[str, str], list[Path]]:
    """Hashes each module that the project imports. No version vouches for an editable one, so its imports count too."""
    seen = {*sys.stdlib_module_names, "tauloop_agent", *(re.split(r"[./]", path)[0] for path in files)}
    waiting = {name for source in files.values() for name in _imported(source)}
    hashes, places = {}, []
    while waiting := waiting - seen:
        module = min(waiting)
        seen.add(module)
        digest = hashlib.sha256()
        for place in _places_of(module):
            places.append(place)
            editable = not set(place.parts) & set(SITES)
            for file in _files_in(place, (".py", *BESIDE_CODE) if editable else (".py",)):
                code = file.read_bytes()
                digest.update(f"{file.relative_to(place)} {len(code)}\n".encode() + code)
                if editable and file.suffix == ".py":
                    waiting |= _imported(code.decode(errors="replace"))
            hashes[f"module {module}"] = digest.hexdigest()[:12]
    return hashes, places


def _versions() -> dict[str, str]:
    """Of two distributions with one name, the first on the path is the one that runs."""
    versions: dict[str, str] = {}
    for distribution in metadata.distributions():
        text = distribution.read_text("METADATA") or distribution.read_text("PKG-INFO") or distribution.read_text("")
        fields = dict(re.findall(r"^(Name|Version): *(\S+)", (text or "").split("\n\n")[0], re.MULTILINE)[:2])
        if len(fields) == 2:
            versions.setdefault(fields["Name"].lower(), fields["Version"])
    return versions


def main() -> None:
    hashes, places = _modules(json.load(sys.stdin.buffer))
    libraries = [sysconfig.get_path("stdlib"), os.path.dirname(os.__file__)]
    sites = [entry for entry in sys.path if os.path.basename(entry) in (*SITES, "lib-dynload")]
    answer = {
        "executable": sys.executable,
        "packages": {"python": platform.python_version(), **_versions(), **hashes},
        "places": sorted({os.path.realpath(place) for place in (*libraries, *sites, *map(str, places))}),
    }
    print("\n" + json.dumps(answer))
