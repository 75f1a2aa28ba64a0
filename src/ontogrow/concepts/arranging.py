"""Arranges the terms of a corpus: weighs heads, patterns and senses, adds groups, and picks the parents."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ontogrow.concepts.evidence.hypernyms import Kinds
from ontogrow.concepts.groups import Group
from ontogrow.concepts.inventory import Concept
from ontogrow.concepts.links import Link, acyclic, pooled, reduced
from ontogrow.concepts.naming import Namer
from ontogrow.concepts.nouns import Nouns
from ontogrow.concepts.roles import role_classes
from ontogrow.concepts.unplaceable import strays
from ontogrow.models.lexicon import Lexicon

_ENOUGH = 0.5
_UNSUPPORTED = 0.7  # What is left of a pattern's score for each objection of the wordnet.
_CLASSES_PER_ROLE = 100


def arrange(
    nouns: Nouns, evidence: list[Link], groups: list[Group], lexicon: Lexicon, attested: set[str], room: int
) -> tuple[list[Concept], list[Link]]:
    """The classes, at most `room` of them new, and their links. `attested` holds the corpus's nouns."""
    concepts, people = nouns.concepts, set[str]()
    evidence = [link for link in evidence if link.origin == "pattern" or link.score >= _ENOUGH]
    if wordnet := lexicon.wordnet:
        kinds = Kinds(nouns, wordnet, Namer(wordnet, lexicon.embedder, attested))
        evidence = [
            x for x in evidence if x.origin != "head" or not kinds.means_otherwise(x.concept, x.parent)
        ]
        kinds.follow_compounds(_compounds(evidence))
        groups = [group for group in groups if not kinds.name_group(group)]
        headed = {link.concept for link in evidence if link.origin == "head"}
        concepts = concepts + kinds.gather(headed, room)
        # The wordnet knows no more of a phrase that it does not list than its head does.
        unlisted = headed - {key for key, own in zip(nouns.keys, nouns.readings, strict=True) if own.senses}
        evidence = _checked(evidence, nouns, kinds) + [x for x in kinds.links() if x.concept not in unlisted]
        people = kinds.people()

    # The wordnet's links have passed tests of their own.
    candidates = [link for link in pooled(evidence) if link.score >= _ENOUGH or link.origin == "wordnet"]
    links = _choose(candidates, concepts, lexicon)
    dropped = strays(nouns, links, lexicon.lang) if wordnet else set()
    while thin := dropped | _thin_groups(concepts, links):
        concepts = [concept for concept in concepts if concept.concept not in thin]
        candidates = [link for link in candidates if thin.isdisjoint(link[:2])]
        links, dropped = _choose(candidates, concepts, lexicon), set()

    kept = {concept.concept for concept in concepts}
    groups = [group._replace(members=[key for key in group.members if key in kept]) for group in groups]
    limit = min(room + len(nouns.concepts) - len(concepts), 3 + len(concepts) // _CLASSES_PER_ROLE)
    roles, memberships = role_classes(groups, kept, links, people, lexicon.lang, limit)
    return concepts + roles, reduced(links + memberships)


def _compounds(evidence: list[Link]) -> dict[str, list[str]]:
    compounds = defaultdict(list)
    for link in evidence:
        if link.origin == "head":
            compounds[link.parent].append(link.concept)
    return compounds


def _checked(evidence: list[Link], nouns: Nouns, kinds: Kinds) -> list[Link]:
    """Trusts a pattern less if the wordnet knows its child, and less again if they are far apart there."""
    known = {
        key for key, reading in zip(nouns.keys, nouns.readings, strict=True) if reading.synset is not None
    }

    def check(link: Link) -> Link:
        tops = kinds.top_of(link.concept), kinds.top_of(link.parent)
        objections = (link.concept in known) + (None not in tops and tops[0] != tops[1])
        return link._replace(score=link.score * _UNSUPPORTED**objections)

    return [check(link) if link.origin == "pattern" else link for link in evidence]


def _choose(candidates: list[Link], concepts: Sequence[Concept], lexicon: Lexicon) -> list[Link]:
    """One parent each. Of several, a reader looks under the one that is both likely and close in meaning."""
    labels = [concept.label for concept in concepts]
    vectors = dict(zip((c.concept for c in concepts), lexicon.embedder.embed(labels), strict=True))

    def merit(link: Link) -> tuple[float, str]:
        return round(link.score * (1 + float(vectors[link.concept] @ vectors[link.parent])), 4), link.parent

    return list({link.concept: link for link in sorted(reduced(acyclic(candidates)), key=merit)}.values())


def _thin_groups(concepts: Sequence[Concept], links: list[Link]) -> set[str]:
    """The groups whose members found better parents."""
    children = Counter(link.parent for link in links)
    return {c.concept for c in concepts if c.origin == "group" and children[c.concept] < 2}
