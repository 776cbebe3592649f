"""Other readings, seeded faults, tracing, exploration and simulation."""
