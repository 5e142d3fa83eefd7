"""tau2's own runner and evaluator, as the yardstick. Usage: tau2_runner.py JOB_JSON OUT_FILE"""

import inspect
import json
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any

from loguru import logger
from tauloop_worker import builds

logger.remove()
builds.use_data_dir()


def let_take_strict(module: Any) -> None:
    """1.0.1's evaluator passes `strict`, so it can grade no episode of a domain whose `set_state` predates that."""
    for kind in vars(module).values():
        own = vars(kind).get("set_state") if inspect.isclass(kind) else None
        if own and builds.IS_UPSTREAM and "strict" not in inspect.signature(own).parameters:
            kind.set_state = lambda self, strict=True, own=own, **state: own(self, **state)


def run(job: dict[str, Any]) -> list[Any]:
    """Runs tasks against the endpoint in OPENAI_API_BASE. It prints and saves nothing on the way, to its advantage."""
    from tau2.evaluator import evaluator_nl_assertions
    from tau2.evaluator.evaluator import EvaluationType
    from tau2.run import run_tasks

    module = import_module(f"tau2.domains.{job['domain']}.environment")
    let_take_strict(module)
    # A failed episode is not run again, so that each sends its requests once, as in tauloop.
    extra = {"max_retries": 0, "retrieval_config": job.get("retrieval")} if builds.IS_UPSTREAM else {}
    evaluator_nl_assertions.DEFAULT_LLM_NL_ASSERTIONS = "openai/judge"
    results = run_tasks(
        domain=job["domain"],
        tasks=[task for task in module.get_tasks() if task.id in job["taskIds"]],
        agent="llm_agent",
        user="user_simulator",
        llm_agent=f"openai/{job['agent']}",
        llm_args_agent={"temperature": 0.0},
        llm_user="openai/user",
        llm_args_user={"temperature": 0.0},
        num_trials=job["trials"],
        max_steps=job["maxSteps"],
        max_errors=10,
        console_display=False,
        evaluation_type=EvaluationType(builds.evaluation_type(needs_judge=job["judged"])),
        max_concurrency=job["concurrency"],
        seed=300,
        log_level="CRITICAL",
        **extra,
    )
    kept = {"task_id", "trial", "termination_reason", "reward_info"}
    return [simulation.model_dump(mode="json", include=kept) for simulation in results.simulations]


def regrade(job: dict[str, Any]) -> dict[str, Any]:
    """Repeats the state check of each episode in a results file. The time leaves out starting and loading."""
    from tau2.data_model.simulation import Results
    from tau2.evaluator.evaluator import EvaluationType, evaluate_simulation

    results = Results.model_validate_json(Path(job["results"]).read_bytes())
    tasks = {task.id: task for task in results.tasks}
    started = time.process_time()
    rewards = [
        evaluate_simulation(simulation, tasks[simulation.task_id], EvaluationType.ENV, False, job["domain"]).reward
        for simulation in results.simulations
    ]
    return {"cpuSeconds": time.process_time() - started, "rewards": rewards}


if __name__ == "__main__":
    given = json.loads(sys.argv[1])
    Path(sys.argv[2]).write_text(json.dumps(regrade(given) if "results" in given else run(given)))
