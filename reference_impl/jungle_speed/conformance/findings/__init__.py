"""From wrong replies to their causes."""
