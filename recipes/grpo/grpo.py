"""Trains a Hugging Face model with TRL's GRPO against a running `tauloop env`. Copy it, and make it yours."""

import argparse
import json
import re
from functools import partial
from typing import Any

import torch
from datasets import Dataset
from tauloop_env import TauloopEnv, Ungraded
from transformers import AutoModelForCausalLM, AutoTokenizer, LlamaConfig, set_seed
from trl import GRPOConfig, GRPOTrainer

Json = dict[str, Any]
# How Qwen's and Hermes's templates write a call. Change it to suit your model.
TOOL_CALL = re.compile(r"<tool_call>(.*?)</tool_call>", re.DOTALL)


def as_message(text: str) -> Json:
    """A call that cannot be read stays text, as it would with a model server."""
    try:
        calls = [json.loads(call) for call in TOOL_CALL.findall(text)]
        functions = [{"name": str(call["name"]), "arguments": json.dumps(call["arguments"])} for call in calls]
    except (ValueError, KeyError, TypeError):
        functions = []
    return {"tool_calls": [{"function": function} for function in functions]} if functions else {"content": text}


def tokens_after_reply(tokenizer: Any, messages: list[Json]) -> list[int]:
    """What the template puts between one reply of the model and the next, around these messages."""
    before = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "<REPLY>"}]
    text = tokenizer.apply_chat_template(before + messages, add_generation_prompt=True, tokenize=False)
    return list(tokenizer.encode(text.split("<REPLY>", 1)[1], add_special_tokens=False))


def play(env: TauloopEnv, trainer: Any, seed: int, turn_tokens: int) -> Json:
    """One episode as one sequence. `env_mask` is 1 for the model's own tokens, and only those are trained on."""
    model, tokenizer = trainer.model, trainer.processing_class
    prompt = [tokenizer.eos_token_id]
    tokens: list[int] = []
    mask: list[int] = []
    characters = 0
    try:
        observation, info = env.reset(seed=seed)
        if observation["messages"]:
            prompt = tokenizer.apply_chat_template(
                observation["messages"], tools=observation["tools"], add_generation_prompt=True, return_dict=False
            )
        while not (info["terminated"] or info["truncated"]):
            given = torch.tensor([prompt + tokens], device=model.device)
            sampling = {"do_sample": True, "temperature": trainer.args.temperature, "top_k": 0, "top_p": 1.0}
            output = model.generate(
                given, attention_mask=torch.ones_like(given), max_new_tokens=turn_tokens, **sampling
            )
            reply = output[0, given.shape[1] :].tolist()
            tokens += reply
            mask += [1] * len(reply)
            seen = len(observation["messages"]) + 1
            text = tokenizer.decode(reply, skip_special_tokens=True)
            characters += len(text)
            observation, _, _, _, info = env.step({**as_message(text), "token_ids": reply})
            if answers := observation["messages"][seen:]:
                between = tokens_after_reply(tokenizer, answers)
                # The model has written the end of its turn, unless it ran out of tokens.
                between = between[1:] if between[0] == reply[-1] == tokenizer.eos_token_id else between
                tokens += between
                mask += [0] * len(between)
        rewards = {"tau2": info["reward"], "length": -characters / 1000}
    except Ungraded:
        # TRL leaves a rollout out of its group only if it has no reward of any kind.
        rewards, mask = {"tau2": None, "length": None}, [0] * len(mask)
    tokens, mask = tokens or [tokenizer.eos_token_id], mask or [0]
    return {"prompt_ids": prompt, "completion_ids": tokens, "env_mask": mask, "rewards": rewards}


def roll_out(prompts: list[str], trainer: Any, env: TauloopEnv, turn_tokens: int) -> Json:
    """A prompt is a seed. TRL repeats it for each rollout of a group, so they share the task and the user's replies."""
    trainer.model.eval()
    episodes = [play(env, trainer, int(seed), turn_tokens) for seed in prompts]
    trainer.model.train()
    return {"logprobs": None, **{key: [episode[key] for episode in episodes] for key in episodes[0]}}


def tau2_reward(rewards: list[Json], **_: object) -> list[float | None]:
    return [one["tau2"] for one in rewards]


def length_penalty(rewards: list[Json], **_: object) -> list[float | None]:
    """A shaping term of this recipe, and no part of tau2's reward."""
    return [one["length"] for one in rewards]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--model", required=True, help="a model's name on the Hub, or its folder")
    add("--out", required=True, help="the folder for the trained model")
    add("--tiny", action="store_true", help="keep only its tokenizer, and train a random model of two layers")
    add("--port", type=int, default=6284, help="the port of tauloop env (default: %(default)s)")
    add("--steps", type=int, default=3, help="optimisation steps, one group each (default: %(default)s)")
    add("--group", type=int, default=4, help="rollouts in a group (default: %(default)s)")
    add("--turn-tokens", type=int, default=256, help="the most tokens in a reply (default: %(default)s)")
    add("--length-penalty", type=float, default=0.0, help="the reward lost for 1,000 characters (default: none)")
    args = parser.parse_args()

    set_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(args.model)
    if args.tiny:
        sizes = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "num_attention_heads": 2}
        config = LlamaConfig(vocab_size=len(tokenizer), eos_token_id=tokenizer.eos_token_id, **sizes)
        model = AutoModelForCausalLM.from_config(config)
    else:
        model = AutoModelForCausalLM.from_pretrained(args.model)
    settings = GRPOConfig(
        output_dir=args.out,
        max_steps=args.steps,
        num_generations=args.group,
        per_device_train_batch_size=1,
        gradient_accumulation_steps=args.group,
        use_cpu=not torch.cuda.is_available(),
        bf16=torch.cuda.is_available(),
        reward_weights=[1.0, args.length_penalty],
        logging_steps=1,
        report_to="none",
    )
    with TauloopEnv(f"http://127.0.0.1:{args.port}") as env:
        trainer = GRPOTrainer(
            model=model,
            processing_class=tokenizer,
            args=settings,
            train_dataset=Dataset.from_dict({"prompt": [str(seed) for seed in range(args.steps)]}),
            rollout_func=partial(roll_out, env=env, turn_tokens=args.turn_tokens),
            reward_funcs=[tau2_reward, length_penalty],
        )
        trainer.train()
    trainer.save_model()


if __name__ == "__main__":
    main()
