"""Runs tau2's own orchestrator, tools and evaluator for tauloop. It holds no key and calls no model."""
