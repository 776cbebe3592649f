"""Loads the files in spec/ and features/."""
