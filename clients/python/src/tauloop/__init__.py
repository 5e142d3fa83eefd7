"""tauloop from Python."""
