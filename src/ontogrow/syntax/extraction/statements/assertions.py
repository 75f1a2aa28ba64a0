"""What each sentence asserts of two phrases."""

import polars as pl

from ontogrow.languages.record import Language
from ontogrow.syntax.extraction.definitions.layout import Layout
from ontogrow.syntax.extraction.phrases import Phrases
from ontogrow.syntax.extraction.spelling import Spelling
from ontogrow.syntax.extraction.statements.actions import find_actions, subjects
from ontogrow.syntax.extraction.statements.arguments import Arguments
from ontogrow.syntax.extraction.statements.lists import listed_parts
from ontogrow.syntax.extraction.statements.mood import asserted, clause_cues
from ontogrow.syntax.extraction.statements.parts import Parts
from ontogrow.syntax.extraction.statements.predication import Predication
from ontogrow.syntax.parses import Tree
from ontogrow.tables import ASSERTIONS


def find_assertions(
    tree: Tree, phrases: Phrases, spelling: Spelling, language: Language, layout: Layout
) -> pl.DataFrame:
    predication = Predication(tree, language)
    arguments = Arguments(predication, phrases, spelling.named)
    subject = subjects(predication, arguments)
    parts = Parts(predication, arguments, subject, find_actions(predication, arguments, subject))
    links = pl.concat([_stated(parts.stating_actions(), predication), parts.by_nouns()])
    links = links.filter(asserted(predication)[links["anchor"].to_numpy()])
    links = links.with_columns(
        clause_cues=clause_cues(
            predication, *(links[end].to_numpy() for end in ("anchor", "subject", "object"))
        )
    )
    for side in ("subject", "object"):
        source, nouns, cues = arguments.referents(links[side].to_numpy())
        links = links[source].with_columns(pl.Series(side, nouns), pl.Series(f"{side}_cues", cues))
    links = links.sort("anchor", "subject", "object", maintain_order=True)
    anchor = links["anchor"].to_numpy()
    table = links.with_columns(
        doc=tree.doc[anchor],
        sentence=tree.start[tree.sentence[anchor]],
        subject=phrases.text(links["subject"].to_numpy()),
        object=phrases.text(links["object"].to_numpy()),
    )
    table = pl.concat([table.select(ASSERTIONS.names()).cast(ASSERTIONS), listed_parts(layout)])
    table = table.filter(pl.col("subject") != pl.col("object"))
    return table.unique(
        ["doc", "sentence", "subject", "predicate", "object"], keep="first", maintain_order=True
    )


def _stated(actions: pl.DataFrame, predication: Predication) -> pl.DataFrame:
    """The actions that make a statement. A passive without an agent does so only if it tells of a state."""
    words, predicate, pattern = predication.words, pl.col("predicate"), pl.col("pattern")
    locating = [f"{verb} {preposition}" for verb in words.locating for preposition in words.inside]
    state = pattern == "state"
    reflexive = pl.Series(predication.reflexive[actions["anchor"].to_numpy()])
    located = (state | reflexive) & predicate.is_in(locating)
    kept = actions.with_columns(located=located).filter(
        ~state | pl.col("located") | predicate.is_in(words.labile),
        ~predicate.is_in(words.empty_verbs | words.including | words.part_verbs),
    )
    predicate = pl.when("located").then(pl.lit(words.located)).otherwise(predicate)
    return kept.with_columns(predicate=predicate).drop("located")
