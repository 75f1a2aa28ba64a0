import random
from types import SimpleNamespace

import polars as pl
import pytest

from ontogrow.models.lexicon import Lexicon
from ontogrow.relations.attested import attest
from ontogrow.relations.clustering.clusters import cluster_verbs
from ontogrow.relations.induction import induce
from ontogrow.relations.scoring.learned import Validator, train
from ontogrow.relations.scoring.methods import describe

VEGETABLES = "onion,carrot,celery,garlic,potato,tomato,shallot,leek,pepper,cabbage,red onion"
KITCHEN = {
    ("chop dice slice", "object"): VEGETABLES,
    ("chop dice slice", "with"): "knife,cleaver,blade,scissors,razor",
    ("boil simmer", "object"): "water,broth,stock,soup,milk,sauce,syrup,wine,cider",
    ("grease oil", "object"): "pan,dish,tin,tray,mold,skillet,cake pan,griddle",
    ("repeal revoke", "object"): "law,statute,regulation,ban,permit,licence,decree",
    ("repeal revoke", "subject"): "court,senate,governor,parliament,council",
    ("use make", "object"): VEGETABLES + ",water,broth,pan,dish,law,ban",
}
WITHHELD = {
    ("dice", "carrot"),
    ("dice", "red onion"),
    ("dice", "knife"),
    ("simmer", "broth"),
    ("revoke", "statute"),
    ("revoke", "senate"),
    ("oil", "cake pan"),
}


def _corpus(rows):
    """The tables of a corpus of (verb, role, phrase) in which each phrase is a term."""
    mentions = pl.DataFrame(rows, schema=dict.fromkeys(["verb", "role", "object"], pl.String), orient="row")
    mentions = mentions.with_row_index("doc").with_columns(
        sentence=0, head=pl.col("object").str.extract(r"(\S+)$"), negated=False, named=False
    )
    terms = (
        mentions.select("head", term="object").unique().with_columns(nominal=True, status=pl.lit("proposed"))
    )
    relations = attest(mentions.lazy(), terms.select("term", phrase="term"))
    return SimpleNamespace(mentions=mentions, terms=terms, relations=relations)


def _grown(corpus, lexicon):
    clusters = cluster_verbs(corpus.relations, lexicon)
    validator = Validator(**train(corpus.mentions.lazy(), lexicon), relations=corpus.relations)
    candidates = induce(corpus.relations, clusters, corpus.terms)
    features = describe(candidates, validator, lexicon)
    return SimpleNamespace(
        **vars(corpus), clusters=clusters, validator=validator, candidates=candidates, features=features
    )


@pytest.fixture(scope="session")
def corpus_of():
    return _corpus


@pytest.fixture(scope="session")
def grow():
    return _grown


@pytest.fixture(scope="session")
def english():
    return Lexicon("en")


@pytest.fixture(scope="session")
def kitchen(english):
    """Each family of verbs takes its own nouns, but for the WITHHELD pairs."""
    chance = random.Random(0)
    rows = [
        (verb, role, noun)
        for (verbs, role), nouns in KITCHEN.items()
        for verb in verbs.split()
        for noun in nouns.split(",")
        if (verb, noun) not in WITHHELD
        for _ in range(chance.randint(1, 3))
    ]
    return SimpleNamespace(**vars(_grown(_corpus(rows), english)), withheld=WITHHELD)
