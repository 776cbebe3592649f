"""From a run's failures to its findings: what is recognised first, and then the rest by blame."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...protocol.messages import Peer
from ...rules.referee import Referee
from ...spec.ruleset import published
from ...variants.faults import FAULTS
from ...variants.readings import READINGS, rules_with
from ..running.results import Finding, Run
from .blame import Blame, Sign, clause_of
from .evidence import Evidence, Marks, mark
from .naming import breakages, in_order, of_reading, of_rule, unexplained, unsupported
from .recognition import Recognition, Variant
from .symptoms import Examined, Symptom

_SAMPLE = 3


def variants(declared: Sequence[str] = ()) -> list[Variant]:
    """Every seeded fault, and every reading of a question that is still open."""
    runnable = {reading.id: (a.id, reading.symptom) for a, reading in published().runnable}
    settled = {runnable[name][0] for name in declared}
    return [
        Variant(fault.id, fault.rule, _as_if(fault.description), fault.rules, is_reading=False)
        for fault in FAULTS.values()
        if fault.reading not in runnable
    ] + [
        Variant(name, runnable[name][0], "", READINGS[name], is_reading=True)
        for name in reversed(READINGS)
        if name in runnable and runnable[name][0] not in settled
    ]


def _as_if(sentence: str) -> str:
    """All that we know is that the replies are the same."""
    return f"as if {sentence[0].lower()}{sentence[1:-1]}".replace("if arrows ", "if Arrows ")


def diagnose(run: Run, program: Peer, known: Sequence[Variant] | None = None) -> list[Finding]:
    evidence = Evidence(run, program, rules_with(run.declared))
    found = list(_not_followed(run, evidence))
    followed = [name for name in run.declared if all(each.reading != name for each in found)]
    seen = Recognition(
        evidence, rules_with(followed), variants(followed) if known is None else known
    )
    symptoms: dict[object, list[Symptom]] = {}
    blame = _blame(evidence, seen, symptoms)
    while doubtful := [each for each in seen.mended if _is_doubtful(each, evidence, seen, blame)]:
        for variant in doubtful:
            seen.drop(variant)
        seen.take_on_all()
        blame = _blame(evidence, seen, symptoms)
    seen.credit_the_rest([each.id for signs in blame.causes.values() for each, _ in signs])
    for variant, names in seen.mended.items():
        if variant.is_reading:
            found.append(of_reading(variant.id, names))
        else:
            found.append(of_rule(run, variant.rule, variant.what, names))
    for rule, signs in blame.causes.items():
        what = Counter(str(symptom) for _, symptom in signs).most_common(1)[0][0]
        found.append(of_rule(run, rule, what, [scenario.id for scenario, _ in signs], signs))
    found += [*unsupported(run), *breakages(run, blame)]
    named = {name for finding in found for name in finding.scenarios}
    return in_order(run, [*found, *unexplained(run, named, evidence.failed)])


def _not_followed(run: Run, evidence: Evidence) -> Iterator[Finding]:
    """A reading that is declared, where the program keeps to the ruling."""
    for name in run.declared:
        held, ruled = rules_with(run.declared), rules_with({*run.declared} - {name})
        counts = {
            scenario: (_right(mark(replies, ruled)) - _right(mark(replies, held)))
            for scenario, replies in evidence.all()
        }
        if any(counts.values()) and min(counts.values()) >= 0:
            ambiguity = of_reading(name, []).rule
            assert ambiguity
            what = f"it keeps to our ruling, though it is declared to follow {name}"
            names = [scenario for scenario, count in counts.items() if count]
            yield Finding("declared", ambiguity, clause_of(ambiguity), what, names, name)


def _right(marks: Marks) -> int:
    return next((at for at, parts in enumerate(marks.wrong) if parts), len(marks.wrong))


def _blame(evidence: Evidence, seen: Recognition, known: dict[object, list[Symptom]]) -> Blame:
    signs: list[Sign] = []
    for look, names in seen.alike(evidence.failed).items():
        if look not in known:
            known[look] = _symptoms(evidence, names[0], seen.marks(names[0]).wrong, seen.rules)
        signs += [(evidence.cases[name].scenario, each) for name in names for each in known[look]]
    return Blame(signs, [case.scenario for case in evidence.passed])


def _symptoms(
    evidence: Evidence, name: str, wrong: list[frozenset[str]], rules: type[Referee]
) -> list[Symptom]:
    ends = [at + 1 for at, parts in enumerate(wrong) if parts and "crash" not in parts]
    replies = [Examined(evidence.replies(name)[:end], rules) for end in ends[:_SAMPLE]]
    return [symptom for reply in replies for symptom in reply.symptoms]


def _is_doubtful(variant: Variant, evidence: Evidence, seen: Recognition, blame: Blame) -> bool:
    """Whether another bug accounts for all that the variant mends, or it only half fits."""
    rules, mended = seen.without(variant), seen.mended[variant]

    def touched(name: str) -> list[Symptom]:
        """The symptoms, but for the variant, of the replies that it bears on."""
        pairs = zip(mark(evidence.replies(name), rules).wrong, seen.marks(name).wrong, strict=False)
        marks = [old if old != new else frozenset() for old, new in pairs]
        return _symptoms(evidence, name, marks, rules)

    sample = [touched(name) for name in mended[:: len(mended) // _SAMPLE + 1] if blame.causes]
    symptoms = [symptom for each in sample for symptom in each]
    accounted = set[Symptom]()
    for rule, signs in blame.causes.items():
        clauses = {clause_of(rule), *(clause_of(symptom.rule) for _, symptom in signs)}
        related = [each for each in symptoms if clauses & set(map(clause_of, each.suspects))]
        whats, aspects = {each.what for _, each in signs}, {each.aspect for _, each in signs}
        if len(mended) <= 4 * len(signs):
            accounted.update(s for s in related if s.aspect != "cards" or s.what in whats)
        if variant.is_reading and rule == variant.rule:
            return True
        if any(each.aspect in aspects for each in related) and all(
            touched(scenario.id) for scenario, _ in signs[:: len(signs) // _SAMPLE + 1]
        ):
            return True
    return bool(symptoms) and accounted.issuperset(symptoms)
