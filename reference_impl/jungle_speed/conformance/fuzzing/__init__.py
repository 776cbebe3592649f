"""Random games beside the reference, and shrinking what they find."""
