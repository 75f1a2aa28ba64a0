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
        self._actions = self._by_verbs(actions)
        article = tree.dep("det", "case") & tree.has("Definite=Def")
        self._particular = tree.governs(article | tree.word.among(predication.language.articles))
        self._region = tree.lemma.among(words.region_nouns) & predication.noun
        self._part_noun: Mask = (tree.lemma.among(words.part_nouns) & predication.noun) | self._region
        self._whole: Rows = self._wholes()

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
        # Of one thing, "constitutes" only says what it is.
        several = predication.plural | (predication.noun & self._tree.governs(self._tree.dep("conj")))
        several |= self._tree.governs(self._tree.dep("det") & predication.plural)
        agrees = (predication.plural | self._tree.has("VBP"))[actions["anchor"].to_numpy()]
        comprising = several[object_] & actions["predicate"].is_in(words.whole_verbs).to_numpy()
        many = pl.Series((several[subject] | agrees) & ~comprising)
        makes = predicate.is_in(words.part_verbs | words.whole_verbs) & (pattern == "passive")
        makes |= (pattern == "active") & (predicate.is_in(words.part_verbs) | consists) & many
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
        modifier = (tree.dep("compound") & predication.noun & (tree.head == tree.after))[tree.before]
        compound = modifier & predication.plural & tree.lemma.among(predication.words.compound_parts)
        whole = np.where((whole == NONE) & compound, tree.before, whole)
        whole[self._region & ~self._particular[whole]] = NONE  # "A layer of fat" is made of fat.
        had = self._actions.filter(pl.col("predicate").is_in(predication.words.having), pattern="active")
        divided = self._actions.filter(pl.col("pattern").is_in(["consists of", "includes"]))
        for part, owner in ((had["object"], had["subject"]), (divided["subject"], divided["object"])):
            whole[part.to_numpy()] = owner.to_numpy()
        return np.where(self._part_noun, whole, NONE)

    def stating_actions(self) -> pl.DataFrame:
        """The actions, without those that only lead to a part noun: "has three parts", "forms part of"."""
        tree, words, predicate = self._tree, self._predication.words, pl.col("predicate")
        held = self._whole != NONE
        unnamed = held & (self._predication.plural | ~tree.governs(tree.dep("amod", "compound")))
        subject, object_ = (self._actions[side].to_numpy() for side in ("subject", "object"))
        leading = predicate.is_in(words.forming | words.having) & pl.Series(held[object_])
        counting = (predicate == PART_OF) & pl.Series(unnamed[subject] | held[object_])
        return self._actions.filter(~leading, ~counting)

    def by_nouns(self) -> pl.DataFrame:
        """Links from the members of each part noun to its whole, and those that a genitive only suggests."""
        tree, predication = self._tree, self._predication
        genitive = predication.genitive
        possessed = predication.noun & ~self._part_noun & self._particular[genitive]
        possessed &= ~tree.lemma.among(predication.language.kinds | predication.language.relational)
        whole = np.where(possessed, genitive, self._whole)
        found = []
        for pattern, member in self._members(whole != NONE).items():
            nouns = np.flatnonzero((whole != NONE) & (member != NONE))
            weaker = np.where(possessed[nouns], "genitive member", "region")
            named = pl.Series(np.where((possessed | self._region)[nouns], weaker, pattern), dtype=pl.String)
            found.append(links(named, nouns, member[nouns], whole[nouns], PART_OF))
        nouns = np.flatnonzero(possessed & self._particular & (self._arguments.substance == tree.rows))
        found += [links("genitive", nouns, nouns, genitive[nouns], PART_OF), self._places()]
        return self._with_outer_wholes(pl.concat(found))

    def _places(self) -> pl.DataFrame:
        """What lies in or on a thing may be a part of it: "the ridge on the rim", "is located in the hub"."""
        tree, predication, words = self._tree, self._predication, self._predication.words
        dep, head = tree.dep, tree.head
        place = tree.lemma.among(words.inside | words.upon)[predication.preposition] & self._particular
        lying = dep("obl") & tree.lemma.among(words.locating | predication.language.copulas)[head]
        lying &= predication.passive[head] | (predication.clauses.object[head] == NONE)
        places = np.flatnonzero(place & ((dep("nmod") & predication.noun[head]) | lying))
        governors = head[places]
        things = np.where(lying[places], self._subject[governors], self._arguments.identified(governors))
        return links("place", governors, things, places, PART_OF)

    def _with_outer_wholes(self, found: pl.DataFrame) -> pl.DataFrame:
        """A part of "the wall of the heart" is a part of the heart, and of no class of walls."""
        tree, genitive, words = self._tree, self._predication.genitive, self._predication.words
        side = (
            tree.lemma.among(words.sides | words.region_nouns | words.part_nouns) & self._particular[genitive]
        )
        outer = np.where(side, genitive, tree.rows)
        return found.with_columns(object=outer[outer[found["object"].to_numpy()]])

    def _members(self, held: Mask) -> dict[str, Rows]:
        """For each construction, the word that it gives as a member of each noun."""
        tree, predication, arguments = self._tree, self._predication, self._arguments
        dep, head, words = tree.dep, tree.head, predication.words
        # "One of the parts of Y" stands where the part noun would.
        one = tree.pos("NUM", "PRON") & held[predication.genitive]
        outer = np.where(one[head] & held, head, tree.rows)
        formed = (dep("obj") & tree.lemma.among(words.forming)[head])[outer]
        said_of = np.where(predication.attribute[outer], self._subject[outer], NONE)
        said_of = np.where(formed, self._subject[head[outer]], said_of)
        apposed = dep("appos") & tree.word(",")[tree.after[head]] & ~tree.governs(dep("conj"))

        attribute = tree.child(predication.attribute & predication.noun & dep("attr"))[head]
        attribute = np.where(predication.attribute[head] & predication.noun[head], head, attribute)
        # "The last part of the gut is a tube" describes the part, and does not name it.
        described = tree.governs(tree.word.among(predication.language.indefinites))[attribute]
        stated = np.where(described & ~predication.plural, NONE, attribute)
        stated = np.where(tree.lemma.among(words.including)[head], predication.clauses.object[head], stated)
        last = np.maximum(tree.rows, predication.genitive)
        return {
            "is part of": said_of,
            "apposition": np.where(apposed[outer], head[outer], NONE),
            "parts are": np.where(dep("nsubj"), stated, NONE),
            "part called": arguments.name,
            "parts such as": arguments.example,
            "parts listed": np.where(predication.plural, arguments.listed[last], NONE),
        }
