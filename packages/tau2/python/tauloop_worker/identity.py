"""Hashes of the tau2 in use and of the domain, and whether they are those of tau2-bench 1.0.1."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

import tau2
from tau2.utils.utils import DATA_DIR

from . import builds, domain, source
from .rpc import Json

_TAU2 = Path(tau2.__file__).parent
_DATA = Path(DATA_DIR) / "tau2"

# The start of the hash of each part of 1.0.1.
_RELEASED = {
    "outside the domains": "cb52aab3c7928e99",
    "user_simulator": "e12bbfe2a945f312",
    "domains/airline": "d966a94a00d4b1d3",
    "domains/banking_knowledge": "5f6f726b4ba69130",
    "domains/mock": "9f8e372cc4f2f7bf",
    "domains/retail": "2aa2c249e4039332",
    "domains/telecom": "4fce8101778bb55d",
    "data of banking_knowledge": "6e8ac20842757d18",
    "data of mock": "83f469023c0b7b89",
}


def _hash(files: Iterable[Path]) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files if file.is_file())).hexdigest()


def _code_in(folder: str) -> list[Path]:
    return sorted((_TAU2 / folder).rglob("*.py"))


def _files_in(folder: Path) -> list[Path]:
    """Leaves out what changes no episode: hidden files, bytecode, virtual environments, a README and clusters."""
    skipped = (".", "__pycache__", "readme", "clusters.")
    paths = [] if (folder / "pyvenv.cfg").exists() else sorted(folder.glob("*"))
    kept = [path for path in paths if not path.name.lower().startswith(skipped)]
    return [file for path in kept for file in (_files_in(path) if path.is_dir() else [path]) if file.is_file()]


def _is_released(part: str, files: Iterable[Path]) -> bool:
    return _hash(files)[:16] == _RELEASED.get(part)


# A domain may import another's code, so these are all of tau2's domains that it uses.
_DOMAINS = sorted(
    {
        "/".join(file.relative_to(_TAU2).parts[:2])
        for file in domain.code_files()
        if _TAU2 / "domains" in file.parent.parents
    }
)
IS_KNOWN_CODE = not builds.IS_UPSTREAM or all(
    _is_released(part, _code_in(part)) for part in _DOMAINS if part in _RELEASED
)
IS_PROVED = IS_KNOWN_CODE and (source.IS_BANKING or source.SHARED_TABLES is not None)
"""Whether a faster environment was proved equal on this code, which keeps no state between episodes."""


def build() -> Json:
    """The hash is of the parts of tau2 that decide what happens in an episode, and its reward."""
    decisive = ["agent", "data_model", *_DOMAINS, "environment", "evaluator", "orchestrator", "user", "utils"]
    decisive += ["knowledge", "runner"] if source.IS_BANKING else []
    # A fork that only adds a domain, and lists it in the registry, runs the others as 1.0.1 does.
    shared = (file for file in _code_in("") if file.relative_to(_TAU2).parts[0] not in ("domains", "registry.py"))
    guidelines = (_DATA / "user_simulator" / f"simulation_guidelines{kind}.md" for kind in ("", "_tools"))
    version = builds.version()
    if version == "1.0.1" and not (
        IS_KNOWN_CODE and _is_released("outside the domains", shared) and _is_released("user_simulator", guidelines)
    ):
        version += "+modified"
    return {
        "kind": builds.KIND,
        "version": version,
        "hash": _hash(file for part in decisive for file in _code_in(part)),
    }


def data() -> Json:
    """Covers the domain's folder, whatever else loading it read or imported, its edits and its options."""
    domain.splits()
    domain.tasks()
    home = source.FOLDER or _DATA / "domains" / source.NAME
    own = _files_in(home) if source.SHARED_TABLES is None else []
    elsewhere = [Path(__file__).parent, *(_TAU2 / part for part in _DOMAINS)]
    code = [file for file in domain.code_files() if not any(map(file.is_relative_to, elsewhere))]
    code = [file for file in code if not source.NOT_THE_DOMAINS.search(str(file))]
    read = [Path(file) for file in source.files_read if not file.endswith(".py")]
    files = {*code, *read} - set(map(Path, source.EDITS.values()))
    names = {file: file.name for file in files} | {file: str(file.relative_to(home)) for file in own}
    named = sorted((name, _hash([file])) for file, name in names.items() if file.is_file())
    edits = {kind: _hash([Path(file)]) for kind, file in source.EDITS.items()}
    source.hashed.update(map(str, [*names, *source.EDITS.values()]))
    unedited = not source.FOLDER and not edits and set(source.OPTIONS) <= {"retrieval_variant"}
    return {
        "hash": hashlib.sha256(json.dumps([named, edits, source.OPTIONS], sort_keys=True).encode()).hexdigest(),
        "release": unedited and _is_released(f"data of {source.NAME}", own),
    }
