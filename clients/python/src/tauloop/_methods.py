# Generated from the table of operations by `npm run generate`. Do not edit it.
# ruff: noqa
# fmt: off
from __future__ import annotations
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, cast
from ._calls import Config, Consent, Hooks, Methods, Path
from .results import Result, Server
if TYPE_CHECKING:
    from pandas import DataFrame
    from typing_extensions import Unpack

VERSION = "0.2.0"

class DomainMethods(Methods):
    def new(self, folder: Path) -> Result:
        """Write a small working domain (a library that lends tools) to edit into your own."""
        return self._perform("domain new", locals())

class TasksMethods(Methods):
    def list(self, *, domain: Path | None = None, split: str | None = None, minted: Path | None = None) -> Result:
        """List the tasks, and which are held out. A held-out task shows only its id and flags."""
        return self._perform("tasks list", locals())
    def audit(self, *, domain: Path | None = None, split: str | None = None, minted: Path | None = None, overlap: str | Sequence[str] | None = None, runs: str | Sequence[str] | None = None) -> Result:
        """Find defective tasks, and measure how much two splits overlap. It calls no model."""
        return self._perform("tasks audit", locals())
    def mint(self, *, count: int | None = None, generator: int | None = None, domain: Path | None = None, seed: str | None = None, out: Path | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Generate and verify new development tasks, for unused customers. It calls no model."""
        return self._perform("tasks mint", locals())

class JudgeMethods(Methods):
    def check(self, run: str, *, config: Config | None = None, cases: int | None = None, max_calls: int | None = None, max_cost_usd: float | None = None, max_tokens: int | None = None, max_minutes: float | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Measure a judge's error rate on a run's conversations, edited so that the right verdict is known."""
        return self._perform("judge check", locals())

class CandidateMethods(Methods):
    def new(self, folder: Path, *, parent: Path | None = None, hypothesis: str | None = None, scaffold: Literal["native", "repair", "guarded", "own", "python"] | None = None, derived_from: str | Sequence[str] | None = None) -> Result:
        """Start a candidate (a changed agent) from tau2's own agent, or from another candidate."""
        return self._perform("candidate new", locals())
    def show(self, folder: Path, *, domain: Path | None = None) -> Result:
        """Check a candidate, and show its hash, its tools and what its model is told."""
        return self._perform("candidate show", locals())
    def diff(self, folder: Path, other: Path | None = None) -> Result:
        """Show what differs between two candidates, or between a candidate and tau2's own agent."""
        return self._perform("candidate diff", locals())
    def screen(self, folder: Path, *, on: str) -> Result:
        """Show where a candidate would first act differently in a run's conversations. It calls no model."""
        return self._perform("candidate screen", locals())
    def export(self, run: str, *, out: Path) -> Result:
        """Write out the candidate and the config that a run used, such as a run from a bundle."""
        return self._perform("candidate export", locals())

class SummaryMethods(Methods):
    def draft(self, runs: str | Sequence[str] | None = None, *, id: str, assessment: str | None = None, planned: bool | None = None, config: Path | None = None, share_data: bool | None = None, grading: str | None = None, force: bool | None = None, title: str | None = None, question: str | None = None) -> Result:
        """Draft a summary of a run, a comparison or an assessment. A new draft keeps your text."""
        return self._perform("summary draft", locals())
    def approve(self, name: str, *, reviewer: str, accept: str | Sequence[str] | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Check a summary, show all that would be public, and record a reviewer's approval."""
        return self._perform("summary approve", locals())
    def withdraw(self, name: str, *, reason: str | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Take a summary off the site, until it is approved again. Its text and data are kept."""
        return self._perform("summary withdraw", locals())

class SiteMethods(Methods):
    def build(self, *, out: Path | None = None, title: str | None = None) -> Result:
        """Write the site from experiments/. It needs no store and no Python, and uploads nothing."""
        return self._perform("site build", locals())

class AnnotationsMethods(Methods):
    def list(self, *, run: str | None = None, task: str | float | None = None, trial: int | None = None, history: bool | None = None) -> Result:
        """List annotations."""
        return self._perform("annotations list", locals())
    def export(self, run: str, file: Path) -> Result:
        """Write a run's annotations for a colleague."""
        return self._perform("annotations export", locals())
    def import_(self, file: Path, *, run: str | None = None) -> Result:
        """Add a colleague's annotations."""
        return self._perform("annotations import", locals())

class WorkspaceMethods(Methods):
    def init(self, *, model: str | None = None, base_url: str | None = None, purpose: Literal["develop", "leaderboard"] | None = None, holdout: bool | None = None) -> Result:
        """Make this folder a workspace and, with --model, write a config that is ready to run."""
        return self._perform("init", locals())
    def setup(self, *, tau2: Path | None = None, managed: bool | None = None, rebuild: bool | None = None, domain: Path | None = None) -> Result:
        """Prepare tau2's Python environment. Other commands do so on first use."""
        return self._perform("setup", locals())
    def doctor(self) -> Result:
        """Check the workspace and the Python environment."""
        return self._perform("doctor", locals())
    def plan(self, config: Config, *, id: str | None = None, expose: str | None = None, gain: float | None = None, budget: float | None = None) -> Result:
        """Check a config, estimate its cost, and propose a design. It calls no model and needs no key."""
        return self._perform("plan", locals())
    def run(self, config: Config, *, id: str | None = None, expose: str | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Run and grade a config's episodes."""
        return self._perform("run", locals())
    def resume(self, run: str, *, trials: int | None = None, max_calls: int | None = None, max_cost_usd: float | None = None, max_tokens: int | None = None, max_minutes: float | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Finish a run's pending episodes and retry its errors. Failed episodes are never run again."""
        return self._perform("resume", locals())
    def grade(self, run: str, *, config: Config | None = None, grading: str | None = None, again: bool | None = None, max_calls: int | None = None, max_cost_usd: float | None = None, max_tokens: int | None = None, max_minutes: float | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Finish a run's grading, or grade it again with another judge. It calls only the judge."""
        return self._perform("grade", locals())
    def env(self, config: Config, *, port: int | None = None, id: str | None = None, resume: str | None = None, agent: str | None = None, idle_seconds: float | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Server:
        """Serve episodes in which your own program, such as a trainer, plays the agent."""
        return cast(Server, self._perform("env", locals()))
    def ping(self, config: Config, *, role: Sequence[Literal["agent", "user", "judge", "optimizer", "analyst"] | str] | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Check that each model in a config answers properly, with the real prompt and tools but no task."""
        return self._perform("ping", locals())
    def runs(self, *, tag: str | None = None, domain: Path | None = None, model: str | None = None, since: str | None = None, all: bool | None = None) -> Result:
        """List the workspace's runs."""
        return self._perform("runs", locals())
    def report(self, run: str, *, grading: str | None = None, brief: bool | None = None, out: Path | None = None) -> Result:
        """Show a run's full report: score, coverage, cost, failures and setup."""
        return self._perform("report", locals())
    def show(self, run: str, task: str | float, trial: int | None = None, *, grading: str | None = None, full: bool | None = None, out: Path | None = None) -> Result:
        """Print an episode, step by step."""
        return self._perform("show", locals())
    def compare(self, baseline: str, others: str | Sequence[str] | None = None, *, grading: str | None = None, k: int | None = None, force: bool | None = None, fail_on: Literal["lower", "higher", "inconclusive", "none"] | Sequence[Literal["lower", "higher", "inconclusive", "none"]] | None = None, out: Path | None = None) -> Result:
        """Test, task by task, whether runs score differently from a baseline."""
        return self._perform("compare", locals())
    def table(self, runs: str | Sequence[str] | None = None, *, tag: str | None = None, domain: Path | None = None, model: str | None = None, since: str | None = None, k: Sequence[int] | None = None, columns: Literal["cost", "tokens", "turns", "latency"] | Sequence[Literal["cost", "tokens", "turns", "latency"]] | None = None, figure: Path | None = None, grading: str | None = None, out: Path | None = None) -> Result:
        """Tabulate runs' scores, cost, tokens and latency, with a row for each run."""
        return self._perform("table", locals())
    def agreement(self, run: str, between: Sequence[str] | None = None, *, with_: str | Sequence[str] | None = None, sample: int | None = None, out: Path | None = None) -> Result:
        """Measure how far a run's judges agree, with each other and with people."""
        return self._perform("agreement", locals())
    def tag(self, run: str, tags: str | Sequence[str], *, remove: bool | None = None) -> Result:
        """Tag a run, or every run of an experiment."""
        return self._perform("tag", locals())
    def rename(self, run: str, name: str) -> Result:
        """Rename a run, or an experiment with its runs."""
        return self._perform("rename", locals())
    def remove(self, runs: str | Sequence[str], *, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Delete runs permanently. The ledger still records that their tasks were seen."""
        return self._perform("remove", locals())
    def import_(self, file: Path | Sequence[Path], *, id: str | None = None, exclude_reserved: bool | None = None, expose: str | None = None, domain: Path | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Read tau2 or tau-bench results as a run, or restore a bundle."""
        return self._perform("import", locals())
    def export(self, runs: str | Sequence[str], *, format: Literal["tau2", "atif", "csv", "sft", "dpo"], out: Path, grading: str | None = None, include_unapproved: bool | None = None, with_finding: str | Sequence[str] | None = None, without_finding: str | Sequence[str] | None = None, keep_reasoning: bool | None = None) -> Result:
        """Write a run as results for other tools, or as training data."""
        return self._perform("export", locals())
    def bundle(self, runs: str | Sequence[str], *, out: Path, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Write complete runs to one file, for another workspace to import or verify."""
        return self._perform("bundle", locals())
    def verify(self, file: Path, *, domain: Path | None = None) -> Result:
        """Recompute a bundle's rewards and figures with tau2. It calls no model."""
        return self._perform("verify", locals())
    def diagnose(self, run: str, task: str | float | None = None, trial: int | None = None, *, grading: str | None = None, category: str | None = None, party: Literal["agent", "user", "task", "grader", "runtime", "uncertain"] | None = None, all: bool | None = None, suggest: Config | None = None, replay: bool | None = None, config: Config | None = None, expose: str | None = None, max_calls: int | None = None, max_cost_usd: float | None = None, max_tokens: int | None = None, max_minutes: float | None = None, out: Path | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Find where each episode failed and who caused it, or the failures that several runs share."""
        return self._perform("diagnose", locals())
    def annotate(self, run: str, task: str | float, trial: int | None = None, *, author: str | None = None, category: str | None = None, hypothesis: str | None = None, step: int | Sequence[int] | None = None, confidence: Literal["low", "medium", "high"] | None = None, accept_cause: bool | None = None, cause_step: int | None = None, cause_party: Literal["agent", "user", "task", "grader", "runtime", "uncertain"] | None = None, accept: str | Sequence[str] | None = None, reject: str | Sequence[str] | None = None, met: int | Sequence[int] | None = None, not_met: int | Sequence[int] | None = None, training: Literal["approved", "rejected"] | None = None, retract: bool | None = None) -> Result:
        """Record your own view of an episode, or list, export or import annotations."""
        return self._perform("annotate", locals())
    def fork(self, run: str, task: str | float, trial: int | None = None, *, step: int | None = None, times: int | None = None, edit: str | None = None, candidate: Path | None = None, config: Config | None = None, id: str | None = None, expose: str | None = None, list: bool | None = None, max_calls: int | None = None, max_cost_usd: float | None = None, max_tokens: int | None = None, max_minutes: float | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Test a hypothesis: replay an episode up to a step for free, then continue it with live models."""
        return self._perform("fork", locals())
    def taxonomy(self, *, domain: Path | None = None) -> Result:
        """Check and list the failure categories, and say whether each tool's mistakes can be undone."""
        return self._perform("taxonomy", locals())
    def optimize(self, config: Config | None = None, *, id: str | None = None, resume: str | None = None, out: Path | None = None, from_: str | Sequence[str] | None = None, max_calls: int | None = None, max_cost_usd: float | None = None, max_tokens: int | None = None, max_minutes: float | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Search for a candidate: a model writes checks and instructions from the agent's failures."""
        return self._perform("optimize", locals())
    def episodes(self, runs: str | Sequence[str], *, grading: str | None = None) -> DataFrame:
        """Give a row for each planned episode, with the columns of the CSV export."""
        return self._perform("episodes", locals()).to_frame()
    def patterns(self, runs: str | Sequence[str], *, grading: str | None = None) -> Result:
        """Group the failures of several runs by the pattern of their cause."""
        return self._perform("patterns", locals())
    def fork_failures(self, run: str, *, candidate: Path, pattern: str | None = None, times: int | None = None, config: Config | None = None, id: str | None = None, expose: str | None = None, max_calls: int | None = None, max_cost_usd: float | None = None, max_tokens: int | None = None, max_minutes: float | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Continue a run's failures with and without a candidate."""
        return self._perform("forkFailures", locals())
    @property
    def domain(self) -> DomainMethods: return DomainMethods(self._client)
    @property
    def tasks(self) -> TasksMethods: return TasksMethods(self._client)
    @property
    def judge(self) -> JudgeMethods: return JudgeMethods(self._client)
    @property
    def candidate(self) -> CandidateMethods: return CandidateMethods(self._client)
    @property
    def summary(self) -> SummaryMethods: return SummaryMethods(self._client)
    @property
    def site(self) -> SiteMethods: return SiteMethods(self._client)
    @property
    def annotations(self) -> AnnotationsMethods: return AnnotationsMethods(self._client)

class HoldoutMethods(Methods):
    def status(self) -> Result:
        """List holdouts, freezes and verdicts, and verify the ledger of which tasks were seen."""
        return self._perform("holdout status", locals())
    def audit(self, candidate: Path | None = None, *, holdout: str | None = None) -> Result:
        """Say which reserved tasks nobody has seen, and scan a candidate for ids from those tasks."""
        return self._perform("holdout audit", locals())
    def report(self, name: str) -> Result:
        """Show a finished assessment's scores and verdict again."""
        return self._perform("holdout report", locals())
    def declare(self, tasks: str | float | Sequence[str | float] | None = None, *, reason: str, holdout: str | None = None, domain: Path | None = None, lost: bool | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Record that tasks were seen outside tauloop."""
        return self._perform("holdout declare", locals())
    def open(self, *, reason: str, holdout: str | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Retire a holdout, so that its tasks and episodes can be used in development."""
        return self._perform("holdout open", locals())
    def reserve(self, *, count: int | None = None, gain: float | None = None, trials: int | None = None, baseline: float | None = None, domain: Path | None = None, fresh: bool | None = None, tasks: str | float | Sequence[str | float] | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Generate a new holdout, or reserve another domain's tasks to test transfer. It calls no model."""
        return self._perform("holdout reserve", locals())
    def freeze(self, baseline_config: Config, candidate_config: Config, *, id: str | None = None, holdout: str | None = None, domain: Path | None = None, origin: str | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Lock in a baseline, one candidate and all settings before an assessment. It calls no model."""
        return self._perform("freeze", locals())
    def assess(self, name: str, *, finish: bool | None = None, accept_model_change: str | None = None, accept_ping: str | None = None, expose: str | None = None, max_calls: int | None = None, max_cost_usd: float | None = None, max_tokens: int | None = None, max_minutes: float | None = None, consent: Consent = None, dry_run: bool = False, **hooks: Unpack[Hooks]) -> Result:
        """Run a frozen baseline and candidate on the holdout, once, or continue that run. Caps apply to each."""
        return self._perform("assess", locals())
