"""Plays scenarios on an adapter and judges each reply."""
