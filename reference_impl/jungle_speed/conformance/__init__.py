"""Steps, the runner, reports and fuzzing."""
