"""The wordings of `part of`.

A verb can say it ("consists of", "makes up"), or a part noun can. A part noun has a whole ("the components of
a gearbox", "a gearbox has two components") and members ("include gears", "a gear is a component"), which are
found apart and then paired.
"""

import numpy as np
import polars as pl

from ontogrow.syntax.extraction.statements.actions import links
from ontogrow.syntax.extraction.statements.arguments import Arguments
from ontogrow.syntax.extraction.statements.predication import Predication
from ontogrow.syntax.parses import NONE, Mask, Rows
from ontogrow.tables import PART_OF


class Parts:
    def __init__(
        self, predication: Predication, arguments: Arguments, subject: Rows, actions: pl.DataFrame
    ) -> None:
        self._predication, self._arguments, self._subject = predication, arguments, subject
        tree, words = predication.tree, predication.words
        self._tree = tree
        self.actions = self._by_verbs(actions)
        self._region = tree.lemma.among(words.region_nouns) & predication.noun
        self.part_noun: Mask = (tree.lemma.among(words.part_nouns) & predication.noun) | self._region
        self.whole: Rows = self._wholes()

    def _by_verbs(self, actions: pl.DataFrame) -> pl.DataFrame:
        """The actions, with those that state parts turned into `part of`."""
        predication, words = self._predication, self._predication.words
        predicate, pattern = pl.col("predicate"), pl.col("pattern")
        subject, object_ = (actions[side].to_numpy() for side in ("subject", "object"))
        passive = pattern.is_in(["state", "passive"])
        consists = (~passive & predicate.is_in(words.whole_verbs)) | (
            (pattern == "state") & predicate.is_in(words.whole_passives)
        )
        # "Fuels include diesel" names kinds, and "the engine includes a pump" a part.
        includes = (pattern == "active") & predicate.is_in(words.including)
        includes &= pl.Series(
            ~predication.plural[subject] & ~self._tree.lemma.among(predication.language.kinds)[subject]
        )
        # "Nephrons make up the cortex", but "the brain comprises the cortex".
        many = pl.Series(predication.plural[subject] & ~predication.plural[object_])
        makes = predicate.is_in(words.part_verbs | words.whole_verbs) & (pattern == "passive")
        makes |= (pattern == "active") & (predicate.is_in(words.part_verbs) | (consists & many))
        turned = (consists | includes) & ~makes
        return actions.with_columns(
            subject=pl.when(turned).then("object").otherwise("subject"),
            object=pl.when(turned).then("subject").otherwise("object"),
            predicate=pl.when(turned | makes).then(pl.lit(PART_OF)).otherwise(predicate),
            pattern=pl.when(makes)
            .then(pl.lit("makes up"))
            .when(consists)
            .then(pl.lit("consists of"))
            .when(includes)
            .then(pl.lit("includes"))
            .otherwise(pattern),
        )

    def _wholes(self) -> Rows:
        """The whole that each part noun belongs to."""
        tree, predication = self._tree, self._predication
        whole = np.where(predication.genitive == NONE, predication.possessor, predication.genitive)
        # In "fait partie de la turbine" the parser may hang the whole from the verb.
        formed = tree.dep("obj") & (predication.genitive[tree.head] > tree.rows)
        whole = np.where((whole == NONE) & formed, predication.genitive[tree.head], whole)
        # "Gearbox components", where the modifier is a noun.
        modifier = (tree.dep("compound") & predication.noun & (tree.head == tree.after))[tree.before]
        whole = np.where((whole == NONE) & modifier & ~self._region, tree.before, whole)
        had = self.actions.filter(pl.col("predicate").is_in(predication.words.having), pattern="active")
        divided = self.actions.filter(pl.col("pattern").is_in(["consists of", "includes"]))
        for part, owner in ((had["object"], had["subject"]), (divided["subject"], divided["object"])):
            whole[part.to_numpy()] = owner.to_numpy()
        return np.where(self.part_noun, whole, NONE)

    def by_nouns(self) -> pl.DataFrame:
        """Links from the members of each part noun to its whole."""
        tree, predication, arguments = self._tree, self._predication, self._arguments
        dep, head, words = tree.dep, tree.head, predication.words
        held = self.whole != NONE
        # "One of the parts of Y" stands where the part noun would.
        one = tree.pos("NUM", "PRON") & held[predication.genitive]
        outer = np.where(one[head] & held, head, tree.rows)
        formed = (dep("obj") & tree.lemma.among(words.forming)[head])[outer]
        said_of = np.where(predication.attribute[outer], self._subject[outer], NONE)
        said_of = np.where(formed, self._subject[head[outer]], said_of)
        apposed = np.where(dep("appos")[outer] & tree.word(",")[tree.after[head[outer]]], head[outer], NONE)

        listing = tree.lemma.among(words.including)[head] & dep("nsubj")
        listed = np.where(listing, predication.clauses.object[head], NONE)
        attribute = tree.child(predication.attribute & predication.noun & dep("attr"))[head]
        attribute = np.where(predication.attribute[head] & predication.noun[head], head, attribute)
        generic = (
            tree.governs(tree.word.among(predication.language.indefinites))[attribute] & ~predication.plural
        )
        listed = np.where(dep("nsubj") & ~listing & ~generic, attribute, listed)
        members = {
            "is part of": said_of,
            "apposition": apposed,
            "parts are": listed,
            "part called": arguments.name,
            "parts such as": arguments.example,
            "parts listed": np.where(predication.plural, self._after_colon(), NONE),
        }
        found = []
        for pattern, member in members.items():
            nouns = np.flatnonzero(held & (member != NONE))
            table = links(pattern, nouns, member[nouns], self.whole[nouns], PART_OF)
            regional = pl.Series(self._region[nouns])
            found.append(
                table.with_columns(pattern=pl.when(regional).then(pl.lit("region")).otherwise("pattern"))
            )
        return pl.concat(found)

    def _after_colon(self) -> Rows:
        """The first item of the list after each noun or its whole: "two parts: a rotor and a stator"."""
        tree = self._tree
        last = np.maximum(tree.rows, self.whole)
        mark = tree.next(~tree.pos("ADJ"))[last]
        item = self._arguments.phrase_after[mark]
        opened = tree.word(":", "—", "–", "(")[mark] | (
            tree.word(",")[mark] & tree.governs(tree.dep("nummod"))
        )
        return np.where(opened & ~tree.dep("nsubj", "nsubj:pass")[item], item, NONE)
