# yaml-language-server: $schema=config.schema.json
# The leaderboard's protocol, with every model through OpenRouter. It needs a workspace without a holdout, and
# `tauloop init --model MODEL --purpose leaderboard` makes one, with such a config for your own model. The score compares
# with the leaderboard's only on upstream tau2-bench 1.0.1: install it, then run `tauloop setup --tau2 PATH`.
name: native
tasks: { split: base }
trials: 4
seed: 300
roles:
  agent: { provider: openrouter, model: deepseek/deepseek-v4.1-flash-1214, hosts: [deepseek] }
  user:
    provider: openrouter
    model: openai/gpt-5.2
    params: { reasoning_effort: low }
    hosts: [openai, azure]
  # OpenAI withdraws GPT-4.1 from its API on 2027-01-14. From then on, check with `tauloop ping` that another host still
  # serves it. If none does, any other judge works, but the score no longer compares with the leaderboard's.
  judge: { provider: openrouter, model: openai/gpt-4.1, hosts: [openai, azure] }
limits: { maxCalls: 30000, maxCostUsd: 30, concurrency: 16, maxSteps: 200, maxErrors: 10 }
