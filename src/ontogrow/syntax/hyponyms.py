"""Finds statements that one thing is a kind of another (Hearst 1992), preferring precision to recall."""

import numpy as np
import polars as pl

from ontogrow.syntax.languages.record import Language, Words
from ontogrow.syntax.phrases import Phrases
from ontogrow.syntax.slots import substances
from ontogrow.syntax.tree import NONE, Mask, Rows, Tree
from ontogrow.tables import HYPONYMS

_LONGEST_LIST = 12

Pairs = tuple[Rows, Rows]  # Children and their parents.


def find_hyponyms(tree: Tree, phrases: Phrases, named: Mask, language: Language) -> pl.DataFrame:
    patterns = _Patterns(tree, phrases, language)
    found = {name: patterns.examples(name, cues) for name, cues in language.example_cues.items()}
    found["and other"] = patterns.others()
    found["is a"], found["is a kind of"] = patterns.definitions()
    child = np.concatenate([children for children, _ in found.values()])
    parent = np.concatenate([parents for _, parents in found.values()])
    pattern = np.repeat(list(found), [len(children) for children, _ in found.values()])
    empty = language.measures | language.kinds | language.times | language.partitives | language.relational
    common = tree.pos("NOUN", "PROPN") & ~named & ~tree.lemma.among(empty)
    kept = common[child] & common[parent]
    child, parent = child[kept], parent[kept]
    columns = (
        tree.doc[child],
        tree.start[tree.sentence[child]],
        phrases.text(child),
        phrases.text(parent),
        pattern[kept].tolist(),
    )
    table = pl.DataFrame(dict(zip(HYPONYMS, columns, strict=True))).cast(HYPONYMS)
    return table.filter(pl.col("child") != pl.col("parent")).unique(maintain_order=True)


class _Patterns:
    """Lists are read from the order of the words, which is more reliable than their attachment."""

    def __init__(self, tree: Tree, phrases: Phrases, language: Language) -> None:
        self.tree, self.language = tree, language
        self.substance = substances(tree, language)
        heads = np.flatnonzero(tree.pos("NOUN", "PROPN") & ~tree.dep("compound", "flat"))
        self.first, self.last = phrases.first, phrases.last
        # The head of the longest phrase that starts, or ends, at each token.
        self.starting = np.full(len(tree.head), NONE)
        self.ending = np.full(len(tree.head), len(tree.head))
        np.maximum.at(self.starting, self.first[heads], heads)
        np.minimum.at(self.ending, self.last[heads], heads)
        self.ending[self.ending == len(tree.head)] = NONE
        self.separator = tree.separator
        self.article = tree.word.among(language.articles)
        self.plural = tree.has("NNS", "Number=Plur")

    def examples(self, name: str, cues: Words) -> Pairs:
        """ "Nuts such as pecans and almonds"."""
        tree = self.tree
        children, parents = [], []
        for cue in sorted(cues):
            first, *rest = cue.split()
            starts = ends = np.flatnonzero(tree.word(first))
            for word in rest:
                matched = tree.word(word)[tree.after[ends]]
                starts, ends = starts[matched], ends[matched] + 1
            parent = self.ending[tree.previous(~tree.word(",", "("))[starts]]
            sure = (self.plural[parent] & self._unrivalled(parent)) | (name == "such as" and bool(rest))
            sure &= self._unrivalled(parent) | self.plural[parent]
            at, parent = ends[sure], self.substance[parent[sure]]
            listed = tree.next(~self.separator & ~self.article)
            for _ in range(_LONGEST_LIST):
                child = self.starting[listed[at]]
                whole = (child != NONE) & ~tree.dep("nsubj", "nsubj:pass", "poss")[child]
                child, parent, at = child[whole], parent[whole], at[whole]
                children.append(self.substance[child])
                parents.append(parent)
                closed = (tree.previous(tree.pos("CCONJ"))[child] > at) | (tree.pos("CCONJ")[at])
                more = self.separator[tree.after[self.last[child]]] & ~closed
                at, parent = self.last[child][more], parent[more]
                if not len(at):
                    break
        return np.concatenate(children), np.concatenate(parents)

    def _unrivalled(self, nouns: Rows) -> Mask:
        """Whether no plural noun before these could be the one exemplified: "risks of drugs such as"."""
        tree = self.tree
        rival = self.plural & ~tree.lemma.among(self.language.kinds | self.language.measures)
        return ~(tree.dep("nmod")[nouns] & rival[tree.head[nouns]])

    def others(self) -> Pairs:
        """ "Pecans, almonds and other nuts"."""
        tree = self.tree
        conjunction = tree.previous(~self.article & ~tree.lemma.among(self.language.of))
        cues = np.flatnonzero(tree.word.among(self.language.others) & tree.pos("CCONJ")[conjunction])
        parent = self.substance[self.starting[tree.after[cues]]]
        listed = tree.previous(~self.separator & ~self.article)
        at = conjunction[cues]
        children, parents = [], []
        for _ in range(_LONGEST_LIST):
            child = self.ending[listed[at]]
            whole = (child != NONE) & self._unrivalled(child)
            if children:  # Before the last item, the list may have been preceded by another phrase.
                whole &= tree.climb(tree.dep("conj"))[child] == tree.climb(tree.dep("conj"))[at]
            child, parent = child[whole], parent[whole]
            children.append(child)
            parents.append(parent)
            opening = tree.previous(~self.article)[self.first[child]]
            more = tree.word(",")[opening]
            at, parent = child[more], parent[more]
            listed = listed[self.first]
            listed[at] = tree.before[opening[more]]
            if not len(at):
                break
        return np.concatenate(children), np.concatenate(parents)

    def definitions(self) -> tuple[Pairs, Pairs]:
        """ "A pecan is a nut" and "a pecan is a kind of nut", said of pecans in general."""
        tree, language = self.tree, self.language
        be = tree.word.among(language.defining)
        clause = np.where(tree.dep("attr"), tree.head, tree.rows)
        predicate = (tree.dep("attr") & be[tree.head]) | tree.governs(tree.dep("cop") & be)
        subject = tree.child(tree.dep("nsubj"))[clause]
        hedged = tree.governs(tree.dep("mark", "aux", "case") | tree.word.among(language.negators))
        predicate &= ~hedged[clause] & (subject != NONE) & (subject < clause)

        indefinite = tree.word.among(language.indefinites)
        opening = tree.before[self.first]
        bare = ~tree.governs(tree.dep("det", "poss", "det:poss", "nummod")) & ~tree.pos("ADJ")[opening]
        generic = indefinite[opening] | bare | (self.article[opening] & language.head_first)
        generic &= ~tree.governs(
            tree.dep("nmod", "acl", "acl:relcl", "conj") & (tree.rows > self.last[tree.head])
        )
        sort = tree.lemma.among(language.kinds) & (self.substance != tree.rows)
        plain = tree.governs(indefinite) | (bare & self.plural & self.plural[subject])
        plain &= ~tree.governs(tree.lemma.among(language.vague) & tree.pos("ADJ"))
        kinds = np.flatnonzero(predicate & sort & (generic | self.article[opening])[subject])
        things = np.flatnonzero(predicate & ~sort & plain & generic[subject])
        return (subject[things], things), (subject[kinds], self.substance[kinds])
