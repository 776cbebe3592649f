"""Measures the suite by making small mechanical changes to the engine."""

from .measure import measure_mutation

__all__ = ["measure_mutation"]
