"""The adapter protocol: its messages, the reference as an adapter, and the client."""
