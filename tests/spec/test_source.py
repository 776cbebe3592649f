"""Recognising a text by digests, tried on a made-up one."""

import textwrap
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jungle_speed.spec.model import Sentence
from jungle_speed.spec.source import changes, digest_of, letters_of, passages

SENTENCES = [
    "Regler for kageklubben",
    "Alle bager på skift.",
    "Om der gives 2. og 3. præmie osv. afgør formanden.",
    "Forbud",
    "Ingen må kalde en «tør» kage for klubben’s bedste.",
    "Rosiner: aldrig.",
]
TEXT = "{}\n{} {}\n{}\n- {}\n- {}".format(*SENTENCES)
RECORDED = [
    Sentence(f"L{n}.1", n, len(letters_of(text)), digest_of(text))
    for n, text in enumerate(SENTENCES, 1)
]


def found(text):
    return [
        (kind, old and old.place, new and new.text)
        for kind, old, new in changes(passages(text, RECORDED), RECORDED)
    ]


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.replace("\n", "\n\n  "),
        TEXT.replace("\n", " "),
        TEXT.replace(" ", "\u00a0"),
        TEXT.replace("- ", "•"),
        TEXT.replace("- ", "* ").replace("Forbud", "## Forbud"),
        TEXT.replace("- ", "1. ", 1).replace("- ", "2) "),
        TEXT.replace("«", '"').replace("»", "” ").replace("’", "'"),
        unicodedata.normalize("NFD", TEXT),
        *(textwrap.fill(TEXT, width) for width in range(5, 60, 3)),
    ],
)
def test_layout_is_no_change(text):
    assert found(text) == []


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("på skift", "hver dag", [("changed", "L2.1", "Alle bager hver dag.")]),
        ("Alle bager på skift. ", "", [("gone", "L2.1", None)]),
        ("skift.", "skift. Køb er snyd.", [("new", None, "Køb er snyd.")]),
        ("Rosiner", "Ingen Rosiner", [("changed", "L6.1", "Ingen Rosiner: aldrig.")]),
        ("Forbud", "Forbud og påbud", [("changed", "L4.1", "Forbud og påbud")]),
        ("aldrig.", "aldrig.\nRosiner: aldrig.", [("new", None, "Rosiner: aldrig.")]),
        (
            "Alle bager på skift.",
            "Hej. Alle bager efter tur.",
            [("new", None, "Hej."), ("changed", "L2.1", "Alle bager efter tur.")],
        ),
    ],
)
def test_a_revision_is_named(old, new, expected):
    assert found(TEXT.replace(old, new)) == expected


def test_a_sentence_under_another_heading_has_moved():
    text = TEXT.replace("\n- Rosiner: aldrig.", "").replace("Forbud", "Rosiner: aldrig.\nForbud")
    assert found(text) == [("moved", "L6.1", "Rosiner: aldrig.")]


seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
WORDS = TEXT.split()


@seeded
@given(st.lists(st.sampled_from([" ", "\n", "\n\n", "\t", "\u00a0", "\n  * "]), min_size=40))
def test_no_spacing_is_a_change(gaps):
    assert found("".join(word + gap for word, gap in zip(WORDS, gaps, strict=False))) == []


@seeded
@given(st.sampled_from([at for at, c in enumerate(TEXT) if c.isalnum()]), st.sampled_from("qQ7"))
def test_every_changed_letter_is_found_in_its_sentence(at, letter):
    place = max(n for n, sentence in enumerate(SENTENCES, 1) if TEXT.index(sentence) <= at)
    assert f"L{place}.1" in [old for _, old, _ in found(TEXT[:at] + letter + TEXT[at + 1 :])]


@seeded
@given(st.lists(st.sampled_from([*SENTENCES, " ", "\n", ". ", "1) "]) | st.text(max_size=8)))
def test_any_text_is_unchanged_only_if_it_has_every_sentence_in_order(parts):
    text = "".join(parts)
    recognised = [passage.known for passage in passages(text, RECORDED)]
    assert (found(text) == []) == (recognised == RECORDED)
