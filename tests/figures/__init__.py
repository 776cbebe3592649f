"""Measures the figures that the site publishes."""
