"""Fine-tunes a Hugging Face model with LoRA on a tauloop SFT export, and saves it merged, ready to serve."""

import argparse
import json
import os
import sys
from pathlib import Path
from typing import Any

# TRL refuses to train in a process that sees several GPUs. The first is chosen before the imports can start CUDA.
os.environ["CUDA_VISIBLE_DEVICES"] = os.environ.get("CUDA_VISIBLE_DEVICES", "0").split(",")[0]

import torch
from dataset import Export, Refusal, candidate_manifest, name_of, read_export
from datasets import Dataset
from peft import LoraConfig
from rendering import IGNORED, Example, choose_template, show, tokenize
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer, set_seed
from trl import SFTConfig, SFTTrainer


def parse_arguments() -> argparse.Namespace:
    example = "Example: python train.py data/sft --model HuggingFaceTB/SmolLM2-135M-Instruct --out tuned"
    parser = argparse.ArgumentParser(description=__doc__, epilog=example)
    add = parser.add_argument
    add("data", type=Path, help="the export's folder or .jsonl file")
    add("--model", required=True, help="a model's name on the Hub, or its folder")
    add("--out", type=Path, required=True, help="a new or empty folder")
    add("--epochs", type=float, default=2, help="default: %(default)s")
    add("--max-steps", type=int, default=-1, help="stop after this many steps, whatever --epochs says")
    add("--batch-size", type=int, default=4, help="episodes per step, taken one at a time (default: %(default)s)")
    add("--learning-rate", type=float, default=2e-4, help="default: %(default)s")
    add("--rank", type=int, default=16, help="LoRA's rank (default: %(default)s)")
    add("--seed", type=int, default=0, help="default: %(default)s")
    add("--max-length", type=int, help="the longest example in tokens (default: the model's context)")
    add("--skip-too-long", action="store_true", help="leave out longer examples, and list them")
    add("--chat-template", type=Path, help="a Jinja template to use in place of the model's")
    add("--dry-run", action="store_true", help="write rendered.txt, and train nothing")
    return parser.parse_args()


def fitting_examples(export: Export, tokenizer: Any, limit: int, skip: bool) -> tuple[dict[str, Example], list[str]]:
    """The examples within the limit by name, and the others. None is ever cut."""
    examples = {f"row {n}, {name_of(row)}": tokenize(row, tokenizer) for n, row in enumerate(export.rows, 1)}
    fitting = {name: example for name, example in examples.items() if len(example["input_ids"]) <= limit}
    too_long = [f"{name} ({len(one['input_ids'])} tokens)" for name, one in examples.items() if name not in fitting]
    if too_long and not (skip and fitting):
        raise Refusal(
            f"{len(too_long)} of {len(examples)} examples are longer than {limit} tokens: {'; '.join(too_long)}. "
            f"Use a model with a longer context{', or add --skip-too-long' if fitting else ''}."
        )
    if not fitting:
        raise Refusal("The export has no examples.")
    return fitting, too_long


def train(args: argparse.Namespace, tokenizer: Any, examples: list[Example]) -> list[float]:
    """Saves the merged model, and returns each step's loss."""
    set_seed(args.seed)
    bf16 = torch.cuda.is_available() and torch.cuda.is_bf16_supported()
    dtype = torch.bfloat16 if bf16 else torch.float32
    trainer = SFTTrainer(
        # On a GPU, Transformers would otherwise download kernels from the Hub, and fail where it cannot be reached.
        model=AutoModelForCausalLM.from_pretrained(args.model, dtype=dtype, use_kernels=False),
        processing_class=tokenizer,
        train_dataset=Dataset.from_list(examples),
        peft_config=LoraConfig(
            r=args.rank, lora_alpha=2 * args.rank, target_modules="all-linear", task_type="CAUSAL_LM"
        ),
        args=SFTConfig(
            output_dir=str(args.out / "checkpoints"),
            # TRL's default cuts at 1,024 tokens, inside the policy.
            max_length=None,
            num_train_epochs=args.epochs,
            max_steps=args.max_steps,
            per_device_train_batch_size=1,
            gradient_accumulation_steps=args.batch_size,
            learning_rate=args.learning_rate,
            bf16=bf16,
            dataloader_pin_memory=False,
            seed=args.seed,
            logging_steps=1,
            save_total_limit=1,
            report_to="none",
        ),
    )
    trainer.train()
    trainer.model.merge_and_unload().save_pretrained(args.out / "model")
    tokenizer.save_pretrained(args.out / "model")
    return [entry["loss"] for entry in trainer.state.log_history if "loss" in entry]


def main(args: argparse.Namespace) -> None:
    if args.out.exists() and any(path.name != "rendered.txt" for path in args.out.iterdir()):
        raise Refusal(f"{args.out} is not empty. Choose another --out.")
    export = read_export(args.data)
    tokenizer = AutoTokenizer.from_pretrained(args.model)
    template = choose_template(tokenizer, args.chat_template and args.chat_template.read_text(encoding="utf-8-sig"))
    limit = args.max_length or AutoConfig.from_pretrained(args.model).get_text_config().max_position_embeddings
    examples, skipped = fitting_examples(export, tokenizer, limit, args.skip_too_long)

    args.out.mkdir(parents=True, exist_ok=True)
    rendered = "".join(f"===== {name} =====\n{show(example, tokenizer)}\n" for name, example in examples.items())
    (args.out / "rendered.txt").write_text(rendered, encoding="utf-8")
    summary = {
        "chatTemplate": template,
        "examples": len(examples),
        "longestTokens": max(len(example["input_ids"]) for example in examples.values()),
        "learntTokens": sum(label != IGNORED for example in examples.values() for label in example["labels"]),
        "skipped": skipped,
    }
    print(json.dumps(summary, indent=2), flush=True)
    if args.dry_run:
        return

    losses = train(args, tokenizer, list(examples.values()))
    record = {"format": 1, "arguments": vars(args), "dataset": export.card["tauloop"], **summary, "losses": losses}
    (args.out / "training.json").write_text(json.dumps(record, indent=2, default=str), encoding="utf-8")
    (args.out / "candidate").mkdir()
    (args.out / "candidate/candidate.yaml").write_text(candidate_manifest(export, args.model), encoding="utf-8")
    print(
        f"Loss {losses[0]:.3f} at the first step, {losses[-1]:.3f} at the last. The model is in {args.out / 'model'}."
    )


if __name__ == "__main__":
    try:
        main(parse_arguments())
    except (Refusal, OSError) as error:
        print(error, file=sys.stderr)
        sys.exit(2 if isinstance(error, Refusal) else 1)
