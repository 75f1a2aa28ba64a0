"""Each rule on a parse written out here, so that no model is involved."""

import pytest

ENGLISH = {
    "plain": (
        "Pumps/NNS/nsubj/1 move/VBP/ROOT/1 hot/JJ/amod/3 water/NN/dobj/1 into/ADP/prep/1 tanks/NNS/pobj/4",
        "move subject pump; move object hot water; move into tank",
    ),
    "the agent of a passive is the subject": (
        "Blood/NN/nsubjpass/2 is/BE/auxpass/2 tested/VBN/ROOT/2 by/ADP/agent/2 nurses/NNS/pobj/3",
        "test object blood; test subject nurse",
    ),
    "coordinated nouns": (
        "Buy/VB/ROOT/0 oats/NNS/dobj/0 ,/PUNCT/punct/1 rye/NN/conj/1 and/CCONJ/cc/3 rice/NN/conj/3",
        "buy object oat; buy object rye; buy object rice",
    ),
    "a list read as an apposition": (
        "Buy/VB/ROOT/0 oats/NNS/dobj/0 ,/PUNCT/punct/1 rye/NN/appos/1 and/CCONJ/cc/3 rice/NN/conj/3",
        "buy object oat; buy object rye; buy object rice",
    ),
    "a shared subject and object": (
        "Crews/NNS/nsubj/1 cut/VBP/ROOT/1 and/CCONJ/cc/1 weld/VBP/conj/1 pipes/NNS/dobj/3",
        "cut subject crew; cut object pipe; weld subject crew; weld object pipe",
    ),
    "an intransitive verb shares no object": (
        "They/PRON/nsubj/1 arrive/VBP/ROOT/1 and/CCONJ/cc/1 weld/VBP/conj/1 pipes/NNS/dobj/3",
        "weld object pipe",
    ),
    "coordinated passives": (
        "Tea/NN/nsubjpass/2 is/BE/auxpass/2 picked/VBN/ROOT/2 and/CCONJ/cc/2 dried/VBN/conj/2",
        "pick object tea; dry object tea",
    ),
    "a relative pronoun": (
        "Loans/NNS/ROOT/0 which/PRON/dobj/3 banks/NNS/nsubj/3 grant/VBP/relcl/0",
        "grant object loan; grant subject bank",
    ),
    "a relative clause without one": (
        "The/DET/det/1 loan/NN/ROOT/1 we/PRON/nsubj/3 granted/VBD/relcl/1",
        "grant object loan",
    ),
    "a circumstance is no object": ("The/DET/det/1 way/NN/ROOT/1 we/PRON/nsubj/3 cooked/VBD/relcl/1", ""),
    "a reduced relative": (
        "Crops/NNS/ROOT/0 ruined/VBN/acl/0 by/ADP/agent/1 hail/NN/pobj/2",
        "ruin object crop; ruin subject hail",
    ),
    "a subject passes through a modal verb": (
        "Seals/NNS/nsubj/1 need/VBP/ROOT/1 to/PART/aux/4 be/AUX/auxpass/4 changed/VBN/xcomp/1",
        "change object seal",
    ),
    "a particle": ("Turn/VB/ROOT/0 heaters/NNS/dobj/0 off/ADP/prt/0", "turn off object heater"),
    "a particle read as a preposition": (
        "Switch/VB/ROOT/0 on/ADP/prep/0 the/DET/det/3 lamp/NN/pobj/1",
        "switch on object lamp",
    ),
    "a preposition of two words": (
        "Pump/VB/ROOT/0 it/PRON/dobj/0 out/ADP/prep/0 of/ADP/prep/2 wells/NNS/pobj/3",
        "pump out of well",
    ),
    "a measure": (
        "Add/VB/ROOT/0 two/NUM/nummod/2 cups/NNS/dobj/0 of/ADP/prep/2 flour/NN/pobj/3",
        "add object flour",
    ),
    "a measure without a preposition": (
        "Add/VB/ROOT/0 two/NUM/nummod/2 cups/NNS/dobj/0 flour/NN/appos/2",
        "add object flour",
    ),
    "a definite amount is itself the object": (
        "Cut/VB/ROOT/0 the/DET/det/2 amount/NN/dobj/0 of/ADP/prep/2 salt/NN/pobj/3",
        "cut object amount of salt",
    ),
    "a duration": ("Rest/VB/ROOT/0 ten/NUM/nummod/2 minutes/NNS/dobj/0", ""),
    "negation reaches an alternative": (
        "Do/AUX/aux/2 not/PART/neg/2 boil/VB/ROOT/2 or/CCONJ/cc/2 freeze/VB/conj/2 milk/NN/dobj/4",
        "not boil object milk; not freeze object milk",
    ),
    "a negative determiner": ("Add/VB/ROOT/0 no/DET/det/2 salt/NN/dobj/0", "not add object salt"),
    "not only": (
        "It/PRON/nsubj/3 not/PART/neg/3 only/ADV/advmod/3 kills/VBZ/ROOT/3 germs/NNS/dobj/3",
        "kill object germ",
    ),
    "a copula": ("Rust/NN/nsubj/1 is/BE/ROOT/1/be an/DET/det/3 oxide/NN/attr/1", ""),
    "a participle in a compound": (
        "You/PRON/nsubj/1 need/VBP/ROOT/1 baking/VBG/xcomp/1 soda/NN/dobj/2",
        "need object baking soda",
    ),
    "a true gerund": (
        "You/PRON/nsubj/1 start/VBP/ROOT/1 baking/VBG/xcomp/1/bake bread/NN/dobj/2",
        "bake object bread",
    ),
    "a small clause": ("Keep/VB/ROOT/0 sauce/NN/nsubj/2 warm/JJ/ccomp/0", "keep object sauce"),
    "a vague adjective is left out": (
        "Use/VB/ROOT/0 other/JJ/amod/3 olive/NN/compound/3 oils/NNS/dobj/0",
        "use object olive oil",
    ),
    "a bullet is no noun": ("Use/VB/ROOT/0 •/NN/dobj/0", ""),
}

ROMANCE = {
    "fr a term keeps its complement and agrees": (
        "Il/PRON/nsubj/1 cuit/FIN/ROOT/1/cuire les/DET/det/3 pommes/FEMS/obj/1 de/ADP/case/5 terre/NN/nmod/3 "
        "et/CCONJ/cc/8 les/DET/det/8 algues/FEMS/conj/3 marines/ADJFEMS/amod/8/marin",
        "cuire object pomme de terre; cuire object algue marine",
    ),
    "fr a partitive": (
        "Il/PRON/nsubj/1 boit/FIN/ROOT/1 du/ADP/case/3 lait/NN/obl:arg/1",
        "boire object lait",
    ),
    "fr a verb that takes de": (
        "Il/PRON/nsubj/1 parle/FIN/ROOT/1 du/ADP/case/3 lait/NN/obl:arg/1",
        "parler de lait",
    ),
    "fr a subject after a quotation": (
        "»/PUNCT/punct/3 ,/PUNCT/punct/3 a/AUXFIN/aux:tense/3 déclaré/PP/ROOT/3 le/DET/det/5 maire/NN/obj/3",
        "déclarer subject maire",
    ),
    "fr a light verb with its noun": ("Il/PRON/nsubj/1 prend/FIN/ROOT/1/prendre fin/NN/obj/1", ""),
    "fr a verb read as a noun": (
        "La/DET/det/1 pompe/NN/ROOT/1 refroidit/NN/dep/1 le/DET/det/4 moteur/NN/appos/1",
        "refroidir subject pompe; refroidir object moteur",
    ),
    "it a fused preposition": (
        "Recede/FIN/ROOT/0 dal/ADP/case/2 contratto/NN/obl/0 di/ADP/case/4 locazione/NN/nmod/2",
        "recedere da contratto di locazione",
    ),
    "it a perfect is no passive": (
        "Merci/FEMS/nsubj:pass/2 sono/AUXFIN/aux:pass/2 arrivate/PP/ROOT/2",
        "arrivare subject merce",
    ),
}


def links(tables):
    rows = tables["mentions"].select("negated", "verb", "role", "object").rows()
    return "; ".join("not " * negated + " ".join(link) for negated, *link in rows)


@pytest.mark.parametrize("construction", ENGLISH)
def test_english(parsed, construction):
    parse, expected = ENGLISH[construction]
    assert links(parsed(parse)) == expected


@pytest.mark.parametrize("construction", ROMANCE)
def test_french_and_italian(parsed, construction):
    parse, expected = ROMANCE[construction]
    assert links(parsed(parse, construction[:2])) == expected


def test_competing_attachments_share_their_plausibility(parsed):
    """The example of Basili, Pazienza and Zanzotto."""
    tables = parsed(
        "Equations/NNS/nsubj/1 govern/VBP/ROOT/1 conservation/NN/dobj/1 of/ADP/prep/2 energy/NN/pobj/3"
    )
    assert set(tables["contexts"].drop("doc").rows()) == {
        ("equation", "V-Subj", "govern", 1.0),
        ("conservation", "V-Obj", "govern", 1.0),
        ("energy", "NP-PP", "conservation", 0.5),
        ("energy", "V-PP", "govern", 0.5),
    }


def test_adjectives_and_adverbs_govern_contexts(parsed):
    adjective = parsed("Rich/JJ/ROOT/0 in/ADP/prep/0 iron/NN/pobj/1")["contexts"]
    adverb = parsed("Away/ADV/ROOT/0 from/ADP/prep/0 heat/NN/pobj/1")["contexts"]
    assert adjective.drop("doc").rows() == [("iron", "ADJ-PP", "rich", 1.0)]
    assert adverb.drop("doc").rows() == [("heat", "ADV-PP", "away", 1.0)]


def test_a_mention_has_the_plausibility_of_its_attachment(parsed):
    mentions = parsed("Fry/VB/ROOT/0 fish/NN/dobj/0 in/ADP/prep/0 oil/NN/pobj/2")["mentions"]
    assert mentions.select("head", "plausibility").rows() == [("fish", 1.0), ("oil", 0.5)]
