"""Reads what `tauloop export --format sft` wrote."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

FORMAT = 1
Row = dict[str, Any]


class Refusal(Exception):
    """Something that the user must mend. Nothing has been trained."""


@dataclass(frozen=True)
class Export:
    rows: list[Row]
    card: dict[str, Any]
    """The dataset card's front matter."""


def read_export(path: Path) -> Export:
    """`path` is the export's folder or its .jsonl file."""
    data = path / "train.jsonl" if path.is_dir() else path
    beside = data.with_suffix(".card.md")
    card_file = beside if beside.exists() else data.with_name("README.md")
    try:
        card = next(yaml.safe_load_all(card_file.read_text(encoding="utf-8-sig")))
        kind, version = card["tauloop"]["kind"], card["tauloop"]["format"]
    except (OSError, ValueError, TypeError, KeyError, StopIteration, yaml.YAMLError) as error:
        raise Refusal(f"{card_file} is not a tauloop dataset card ({error}). Copy the whole export.") from error
    if version > FORMAT:
        raise Refusal(f"{data} has format {version}, and this recipe reads up to format {FORMAT}. Upgrade tauloop.")
    if kind != "sft":
        raise Refusal(f"{data} is {kind} data. Export it with --format sft.")
    try:
        # Not `load_dataset`, which may fit every call's arguments to one schema.
        with data.open(encoding="utf-8-sig") as lines:
            return Export([json.loads(line) for line in lines if line.strip()], card)
    except (OSError, ValueError) as error:
        raise Refusal(f"{data} cannot be read: {error}") from error


def name_of(row: Row) -> str:
    return f"task {row['tauloop']['taskId']} trial {row['tauloop']['trial']}"


def candidate_manifest(export: Export, model: str) -> str:
    """A `candidate.yaml` by which the customers of the data travel with the model."""
    origin = export.card["tauloop"]
    labels = f" ({', '.join(origin['labels'])})" if origin["labels"] else ""
    manifest = {
        "hypothesis": f"{model} does better once fine-tuned on passes of run {origin['run']}{labels}.",
        "customers": export.card["customers"],
        "unknownAncestor": export.card["unknownAncestor"],
    }
    return str(yaml.safe_dump(manifest, sort_keys=False))
