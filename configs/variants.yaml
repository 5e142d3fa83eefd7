# yaml-language-server: $schema=config.schema.json
# A rehearsal of a controlled experiment: `tauloop run` runs the baseline and each variant on the same tasks and
# seeds, then compares them. It is free, offline, and no model's score.
name: variants
tasks: { split: dev }
trials: 2
roles:
  agent: { provider: rehearsal, model: fallible }
  user: { provider: rehearsal, model: user }
  judge: { provider: rehearsal, model: judge }
limits: { maxCalls: 20000 }
variants:
  - { name: careful, candidate: ../candidates/careful }
