# yaml-language-server: $schema=config.schema.json
# The leaderboard's protocol: all 114 tasks, four trials, tau2's defaults.
# It needs a workspace made with `tauloop init --no-holdout`. Its scores compare with the leaderboard's only on
# upstream tau2-bench 1.0.1 (`tauloop setup --tau2 PATH`) and with tau2's own judge, GPT-4.1; this judge is a variant.
name: native
tasks: { split: base }
trials: 4
seed: 300
roles:
  agent:
    provider: openrouter
    model: deepseek/deepseek-v4.1-flash-1214
    hosts: [deepseek]
    price: { input: 0.3, output: 1.2 } # US dollars per million tokens: check the provider's current prices
  user:
    provider: openrouter
    model: deepseek/deepseek-v4.1-flash-1214
    hosts: [deepseek]
    price: { input: 0.3, output: 1.2 }
  judge:
    provider: openrouter
    model: deepseek/deepseek-v4.1-flash-1214
    hosts: [deepseek]
    price: { input: 0.3, output: 1.2 }
limits: { maxCalls: 30000, maxCostUsd: 30, concurrency: 16, maxSteps: 200, maxErrors: 10 }
