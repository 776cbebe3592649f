"""Fetches a scenario's first replies before any is judged, which is quicker than taking turns."""

from collections import deque
from collections.abc import Sequence

from ...protocol.breakage import Broken
from ...protocol.messages import Reply, Request, Subject

_MOST = 12  # A reply may be large.


class Fetched:
    """Stands in for the adapter while `requests` are asked, in order and to their end."""

    def __init__(self, adapter: Subject, requests: Sequence[Request]) -> None:
        self._adapter = adapter
        self._waiting: deque[tuple[Reply | Broken, list[str]]] = deque()
        self._log: list[str] | None = None
        for request in requests[:_MOST]:
            try:
                reply = adapter.ask(request)
            except Broken as broken:
                self._waiting.append((broken, []))
                break
            self._waiting.append((reply, adapter.log_tail()))
            if not reply.table or reply.unsupported is not None or reply.debug is not None:
                break

    def ask(self, request: Request) -> Reply:
        if not self._waiting:
            self._log = None
            return self._adapter.ask(request)
        reply, self._log = self._waiting.popleft()
        if isinstance(reply, Broken):
            raise reply
        return reply

    def log_tail(self) -> list[str]:
        """As it was when the latest reply came."""
        return self._adapter.log_tail() if self._log is None else self._log
