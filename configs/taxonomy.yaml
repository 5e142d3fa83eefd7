# The failure taxonomy: the categories that annotations and suggestions choose from.
# Add, rename or move entries freely, and raise `version` when you do: each annotation records it.
# `findings` names the kinds of finding that count under an entry. Leave `format` as it is.

format: 1
version: "1"
categories:
  decision:
    description: The agent knew the rules, and chose or said the wrong thing.
    subcategories:
      wrong-write:
        description: A write differs from the expected one.
        findings: [wrong-write]
      extra-write:
        description: A write that the task does not expect.
        findings: [extra-write]
      missing-write:
        description: An expected write never took effect.
        findings: [missing-write]
      unsupported-claim:
        description: The agent claimed an action with no successful call behind it.
        findings: [unsupported-claim]
      unmet-assertion:
        description: The grader found that the agent left out or misstated something.
        findings: [unmet-assertion]
      misread-request:
        description: It misunderstood or forgot part of what the user asked.
      miscalculation:
        description: It got a sum, count or comparison wrong.
      locking-write:
        description: It made a write that barred another which was still to come.
  policy-misunderstanding:
    description: The agent broke or misread a rule.
    subcategories:
      other-customer:
        description: The agent read or changed another customer's records.
        findings: [other-customer]
      unauthenticated:
        description: The agent read or changed records before authenticating.
        findings: [unauthenticated]
      unconfirmed-write:
        description: The agent wrote without the user's confirmation.
        findings: [unconfirmed-write]
      needless-transfer:
        description: The agent transferred a request that its tools could serve.
        findings: [needless-transfer]
      wrongly-allowed:
        description: It did what the policy forbids.
      wrongly-refused:
        description: It refused what the policy allows.
  tool-interaction:
    description: The agent used a tool wrongly.
    subcategories:
      invalid-arguments:
        description: A call does not fit the tool's schema.
        findings: [invalid-arguments]
      invented-identifier:
        description: A call uses an identifier that no user or tool gave.
        findings: [invented-identifier]
      ignored-error:
        description: A call failed, and the agent neither repaired nor mentioned it.
        findings: [ignored-error]
      loop:
        description: The agent repeated itself with nothing gained.
        findings: [loop]
      missed-document:
        description: The agent never retrieved a document that the task requires.
        findings: [missed-document]
      misread-result:
        description: It misread what a tool returned.
      failed-call:
        description: A call failed, and it never made the one that would work.
  runtime:
    description: The conversation could not run to its end.
    subcategories:
      agent-fault:
        description: An empty reply, malformed arguments, a context overflow or a hung call.
        findings: [agent-fault]
      cut-short:
        description: tau2 ended the conversation at a limit, which scores 0.
        findings: [cut-short]
      runtime-error:
        description: A fault of the provider, worker, scaffold or simulated user's reply.
        findings: [runtime-error]
  simulated-user:
    description: The simulated user did not play its scenario.
    subcategories:
      user-stopped-early:
        description: The simulated user left before the agent could act.
        findings: [user-stopped-early]
      user-invented-fact:
        description: The simulated user gave a fact that is not in its scenario.
        findings: [user-invented-fact]
      off-script:
        description: It asked for or agreed to something that its scenario does not.
      never-asked:
        description: It left out a request of its scenario.
  task-defect:
    description: The task is at fault.
    subcategories:
      task-defect:
        description: A known defect of the task may affect this score.
        findings: [task-defect]
      ambiguous-scenario:
        description: The scenario allows more than one right end state.
      wrong-reference:
        description: The reference writes contradict the scenario or the policy.
  uncertain-grading:
    description: The grade is missing, doubtful or unexplained.
    subcategories:
      grading-error:
        description: The grader gave no usable verdict.
        findings: [grading-error]
      disputed-grade:
        description: The recorded state check disagrees with a replay.
        findings: [disputed-grade]
      replay-mismatch:
        description: A write has another result on this tau2 than in the record.
        findings: [replay-mismatch]
      unexplained:
        description: The episode failed, and no finding accounts for it.
        findings: [unexplained]
      wrong-verdict:
        description: The judge ruled wrongly on an assertion.
