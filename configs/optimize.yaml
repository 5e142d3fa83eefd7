# yaml-language-server: $schema=config.schema.json
# A rehearsal of `tauloop optimize`: the scripted agent's mistakes depend on its instruction, and the scripted
# optimiser works from the failures that it is shown. It is free, offline, and no model's score.
name: advice
tasks: { split: dev }
trials: 2 # for re-measuring the winner on fresh seeds
roles:
  agent: { provider: rehearsal, model: fallible }
  user: { provider: rehearsal, model: user }
  judge: { provider: rehearsal, model: judge }
  optimizer: { provider: rehearsal, model: optimizer }
limits: { maxCalls: 40000 }
# Small, to be quick. With real models, leave this line out: the defaults repeat each trial.
optimize: { rounds: 3, minibatch: 12, trials: 1 }
