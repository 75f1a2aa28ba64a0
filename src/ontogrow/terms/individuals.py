"""Tells the names of single things from those of kinds.

A name is written with a capital and cannot be counted: "Jupiter", but "a Deployment", "two Pods". It can
enter the ontology if the text says what it is ("the planet Jupiter"), or if it says so itself ("the Federal
Reserve System"). People and identifiers do not enter. Without a wordnet people cannot be told from things.
"""

import polars as pl

from ontogrow.languages.heads import head_words
from ontogrow.terms.presentation import Presented
from ontogrow.terms.variants import is_noun, rows_of
from ontogrow.terms.words import by_row, is_lone

# A setting, file, variable or placeholder: "maxRetries", "log_level", "the .spec field", "x", "node-b".
_IDENTIFIER = r"(^| )[-.]+\w|\pL[._]\w\w|\b\p{Ll}{2,}\p{Lu}\p{Ll}|^([a-z]+-)?[a-z]\d?$"
_MAX_COUNTED_SHARE = 0.05  # Of a name's uses, in the plural or after an indefinite article.
_MIN_PERSON_SHARE = 0.3  # Of the kinds that the text gives a name.


def find_individuals(
    terms: pl.DataFrame, presented: Presented, senses: pl.DataFrame, lang: str
) -> pl.DataFrame:
    """For each term, in order, the flags `individual`, `person`, `identifier` and `nominal`."""
    counted = pl.col("plural") + pl.col("indefinite") > _MAX_COUNTED_SHARE
    # A name may look like a plural, as "United States" does, but then it has no singular.
    counted &= (pl.col("plural") < 1) | ~pl.col("term").str.contains(" ")
    name = (pl.col("named") >= 0.5) & pl.col("term").str.contains(r"^\S*\p{Lu}")
    identifier = pl.col("term").str.contains(_IDENTIFIER)
    is_kind = counted | pl.col("listed") | (pl.col("as_type") > 0)
    individual = is_noun() & (name | identifier) & ~is_kind

    is_person = pl.col("category") == "noun.person"
    first_senses = senses.filter(~pl.col("proper")).unique("lemma", keep="first")
    kinds = first_senses.select(kind="lemma", human=is_person)
    # The wordnet's people have a full name, unlike the gods that planets are named after.
    full_name = pl.col("lemma").str.contains(" ").any().over("synset")
    people = senses.filter("proper", is_person).filter(full_name)["lemma"]
    people = people.filter(~people.is_in(kinds["kind"].implode())).implode()
    said = presented.defining.drop_nulls("kind_head").select("phrase", kind="kind_head").collect()
    listed = presented.hyponyms.select(phrase="child", kind="parent").collect()
    said = pl.concat([said, listed.with_columns(kind=head_words(listed["kind"], lang))])
    said = said.with_columns(row=rows_of(said["phrase"], terms, lang))
    # People take no article, so "the Hubble Space Telescope" is a telescope but "Bill Gates" is no gate.
    thing = (pl.col("definite") >= 0.5) | (pl.col("synonyms").list.len() > 0)
    own = terms.with_row_index("row").filter(~is_lone(), thing).select("row", kind="head")
    humans = pl.concat([said.select("row", "kind"), own]).join(kinds, on="kind")
    human = by_row(terms, humans.group_by("row").agg(pl.mean("human")))["human"]
    famous = pl.col("term").str.to_lowercase().is_in(people) | pl.col("head").is_in(people)
    person = individual & (famous | (human >= _MIN_PERSON_SHARE).fill_null(False))
    nominal = is_noun() & (~individual | (human.is_not_null() & ~person & ~identifier))
    return terms.select(
        individual=individual, person=person, identifier=individual & identifier, nominal=nominal
    )
