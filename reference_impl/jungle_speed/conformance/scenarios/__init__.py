"""Turns Gherkin steps into requests and expected tables, and games back into steps."""
