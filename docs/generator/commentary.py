"""The shape of the files in spec/ that comment on the rules without being rules."""

from typing import Annotated, Literal

from msgspec import Meta

from jungle_speed.spec.model import Record, Slug, Text


class Difference(Record, frozen=True):
    """Where the boxed game goes another way than these clauses and rulings."""

    id: Slug
    line: int
    topic: Text
    boxed: Text
    rules: Annotated[list[str], Meta(min_length=1)]


class Amendment(Record, frozen=True):
    """A change that we would propose. Without a `wording`, it is to adopt the ruling."""

    id: Slug
    line: int
    kind: Literal["flaw", "clarification"]
    title: Text
    why: Text
    ambiguity: Slug
    wording: Text | None = None
