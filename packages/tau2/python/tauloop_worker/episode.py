"""One episode, run by tau2's own orchestrator, agent and user simulator."""

import copy
import random
import time
import uuid
from typing import Any

import tau2.orchestrator.orchestrator
from tau2.agent.llm_agent import SYSTEM_PROMPT, LLMAgent
from tau2.data_model.simulation import SimulationRun
from tau2.orchestrator.orchestrator import Orchestrator
from tau2.user.user_simulator import UserSimulator
from tau2.utils.utils import get_now

from . import domain, environments, source
from .conversation import AgentFault, Conversation
from .hung_tools import HungTool
from .model_calls import NoReply, respond_with
from .rpc import Json, Parent

# The orchestrator deep-copies every message twice, and then sets only its turn number and time.
vars(tau2.orchestrator.orchestrator).update(deepcopy=copy.copy)


class _InstructedAgent(LLMAgent):
    instruction: str

    @property
    def system_prompt(self) -> str:
        return str(SYSTEM_PROMPT.format(domain_policy=self.domain_policy, agent_instruction=self.instruction))


def _agent(instruction: str | None, policy: str) -> Any:
    if source.IS_BANKING:
        domain.banking.check_variant()
    kind = LLMAgent if instruction is None else _InstructedAgent
    agent = kind(tools=environments.agent_tools(), domain_policy=policy, llm="agent")
    agent.instruction = instruction
    return agent


def agent_prompt(params: Json) -> str:
    return str(_agent(params.get("instruction"), domain.ORIGINAL.get_policy()).system_prompt)


def _trial_seed(seed: int, trial: int) -> int:
    """The seed that tau2's runner gives this trial."""
    draws = random.Random(seed)
    return [draws.randint(0, 1_000_000) for _ in range(trial + 1)][-1]


def run_episode(params: Json, parent: Parent) -> Json:
    task = domain.read_task(params["task"])
    environment = environments.new_environment(params["accelerate"], task=task)
    orchestrator = Orchestrator(
        domain=source.NAME,
        agent=_agent(params.get("instruction"), environment.get_policy()),
        user=UserSimulator(tools=environments.user_tools(task), instructions=str(task.user_scenario), llm="user"),
        environment=environment,
        task=task,
        max_steps=params["maxSteps"],
        max_errors=params["maxErrors"],
        seed=params.get("episodeSeed", _trial_seed(params["seed"], params["trial"])),
    )
    respond_with(Conversation(params, parent, orchestrator).respond)
    start_time, started = get_now(), time.perf_counter()
    fault = None
    try:
        simulation = orchestrator.run()
    except (AgentFault, HungTool, NoReply) as error:
        if not isinstance(error, NoReply):
            fault = {"kind": error.kind if isinstance(error, AgentFault) else "hung-tool", "message": str(error)}
        # tau2 would lose the conversation here. Keep it, under the ending that tau2 scores 0.
        simulation = SimulationRun(
            id=str(uuid.uuid4()),
            task_id=task.id,
            start_time=start_time,
            end_time=get_now(),
            duration=time.perf_counter() - started,
            termination_reason="agent_error",
            messages=orchestrator.get_trajectory(),
            seed=orchestrator.seed,
        )
    simulation.trial = params["trial"]
    if hasattr(simulation, "policy") and environment.get_policy() != domain.ORIGINAL.get_policy():
        simulation.policy = environment.get_policy()
    return {
        "simulation": simulation.model_dump_json(exclude_none=True),
        "reason": simulation.termination_reason.value,
        "fault": fault,
    }
