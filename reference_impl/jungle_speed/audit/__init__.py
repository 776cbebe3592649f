"""Checks the ruleset itself: its links, and every state of small tables."""
