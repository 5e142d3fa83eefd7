"""The domain's database, parsed once. An episode copies a record of a shared table when it first touches it."""

import copy
import hashlib
import json
import pickle
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache, partial
from typing import Any

from tau2.utils.pydantic_utils import update_pydantic_model_with_dict

from . import domain, identity, source

_GIVEN_TABLES = sorted(source.SHARED_TABLES or [])
_CAN_SHARE = identity.IS_PROVED and all(getattr(domain.ORIGINAL.tools.db, table) for table in _GIVEN_TABLES)
TABLES = _GIVEN_TABLES if _CAN_SHARE else []
_STRIDE = 2**16

Place = tuple[str, str]
"""A table, and a record's id in it."""


def hashed_json(record: Any) -> str:
    """A record as it stands in the text that tau2 hashes."""
    return json.dumps(record.model_dump(), sort_keys=True, default=str)


def _originals(table: str) -> dict[str, Any]:
    records: dict[str, Any] = getattr(domain.ORIGINAL.tools.db, table)
    return records


@cache
def _pickled(table: str, key: str) -> bytes:
    return pickle.dumps(_originals(table)[key])


@cache
def _hashed_text() -> tuple[bytes, dict[Place, slice]]:
    """The text that tau2 hashes for the untouched database, and where each record lies in it."""
    text = bytearray(b"{")
    spans = {}
    for table in TABLES:
        text += f"{json.dumps(table)}: {{".encode()
        for index, (key, record) in enumerate(sorted(_originals(table).items())):
            text += f"{', ' if index else ''}{json.dumps(key)}: ".encode()
            start = len(text)
            text += hashed_json(record).encode()
            spans[table, key] = slice(start, len(text))
        text += b"}" if table == TABLES[-1] else b"}, "
    return bytes(text + b"}"), spans


def original_json(place: Place) -> str | None:
    text, spans = _hashed_text()
    return text[spans[place]].decode() if place in spans else None


def _edit(place: Place, record: str) -> tuple[slice, str]:
    """The part of the text that a changed or new record replaces, and what replaces it."""
    spans = _hashed_text()[1]
    if place in spans:
        return spans[place], record
    table, key = place
    keys = sorted(_originals(table))
    entry = f"{json.dumps(key)}: {record}"
    if before := bisect_left(keys, key):
        end = spans[table, keys[before - 1]].stop
        return slice(end, end), f", {entry}"
    start = spans[table, keys[0]].start - len(f"{json.dumps(keys[0])}: ")
    return slice(start, start), f"{entry}, "


@cache
def _digest_before(position: int) -> Any:
    """Of the untouched text up to a multiple of the stride, so that no hash reads again what lies before a change."""
    return hashlib.sha256(memoryview(_hashed_text()[0])[:position])


@lru_cache(maxsize=2048)
def _hash_with(changes: tuple[tuple[Place, str], ...]) -> str:
    """tau2's hash of the database with these records put in. They must be sorted, as the text is."""
    view = memoryview(_hashed_text()[0])
    edits = [_edit(place, record) for place, record in changes]
    position = edits[0][0].start // _STRIDE * _STRIDE if edits else 0
    digest = _digest_before(position).copy()
    for span, replacement in edits:
        digest.update(view[position : span.start])
        digest.update(replacement.encode())
        position = span.stop
    digest.update(view[position:])
    return str(digest.hexdigest())


class _Table(Mapping[str, Any]):
    def __init__(self, name: str) -> None:
        self._name = name
        self._originals = _originals(name)
        self.touched: dict[str, Any] = {}

    def __getitem__(self, key: str) -> Any:
        if key not in self.touched:
            self.touched[key] = pickle.loads(_pickled(self._name, key))
        return self.touched[key]

    def __setitem__(self, key: str, record: Any) -> None:
        self.touched[key] = record

    def __contains__(self, key: object) -> bool:
        return key in self._originals or key in self.touched

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())

    def _all(self) -> dict[str, Any]:
        return self._originals | self.touched

    # No tool changes what it found by a scan, so a scan may see the shared records without copying them.
    def items(self) -> Any:
        return self._all().items()

    def values(self) -> Any:
        return self._all().values()


@cache
def _whole() -> bytes:
    return pickle.dumps(domain.ORIGINAL)


def new_environment(task: Any) -> Any:
    """tau2's own environment and tools, over the shared tables. One with a small database is copied whole."""
    if not identity.IS_PROVED:
        # Nothing is known of what this domain's constructor does, so it is called each time, as tau2 calls it.
        return domain.get_environment(task)
    if source.IS_BANKING:
        return domain.banking.new_environment(domain.ORIGINAL, task)
    if not TABLES:
        return pickle.loads(_whole())
    database = type(domain.ORIGINAL.tools.db).model_construct(**{table: _Table(table) for table in TABLES})
    environment = copy.copy(domain.ORIGINAL)
    environment.tools = type(environment.tools)(database)
    environment.tools.get_db_hash = lambda: _hash_with(tuple(sorted(changes_in(database).items())))
    environment.tools.update_db = partial(_update, database)
    return environment


def _update(database: Any, update_data: dict[str, Any] | None = None) -> None:
    """Applies a task's initial state. tau2 rebuilds the whole database; this has it rebuild the records named."""
    data = update_data or {}
    tables = {table: getattr(database, table) for table in TABLES}
    named = {table: {key: held[key] for key in data.get(table, ()) if key in held} for table, held in tables.items()}
    if any(named.values()):
        rebuilt = update_pydantic_model_with_dict(type(database).model_construct(**named), data)
    else:
        # New records have nothing to be merged with, and tau2's merge costs ten times the validation that follows it.
        rebuilt = type(database).model_validate(named | data)
    for table, held in tables.items():
        held.touched.update(getattr(rebuilt, table))


def changes_in(database: Any) -> dict[Place, str]:
    """The JSON of each record of the shared tables that is changed or new, in one of tau2's plain databases too."""
    tables = {table: getattr(database, table) for table in TABLES}
    return {
        (table, key): text
        for table, records in tables.items()
        for key, record in (records.touched if isinstance(records, _Table) else records).items()
        if (text := hashed_json(record)) != original_json((table, key))
    }


# This fills the cache, so that no two episodes race to.
_hashed_text()
for _table in TABLES:
    # tau2 formats each record that a tool returns for its log, which is switched off. No tool formats one.
    type(next(iter(_originals(_table).values()))).__format__ = lambda *_: "a record"
