# yaml-language-server: $schema=config.schema.json
# A rehearsal: scripted models on tau2's real Retail environment. It is free, offline, and no model's score.
name: demo
tasks: { split: dev }
trials: 2
roles:
  agent: { provider: rehearsal, model: fallible }
  user: { provider: rehearsal, model: user }
  judge: { provider: rehearsal, model: judge }
limits: { maxCalls: 20000 }
