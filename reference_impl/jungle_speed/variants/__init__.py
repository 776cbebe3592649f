"""Other readings and seeded faults. Each replaces pieces of the rules from outside."""
