"""Finds the words that a person would use for a wordnet synset, and the top level of the tree."""

from collections.abc import Container
from math import log10

from wordfreq import zipf_frequency

from ontogrow.lexicon.embedder import Embedder
from ontogrow.lexicon.wordnet import Wordnet, load_wordnet

# The top level: English senses as word.number, then names in each language. A later name serves when the
# corpus uses an earlier one in another sense. What lies under two classes goes to the first.
_TOP = """
person.1 | person, human being | personne, être humain | persona, essere umano
organization.1 | organization, organized body | organisation, organisme constitué | organizzazione, ente organizzato
social_group.1 people.1 | social group, group of people | groupe social, groupe humain | gruppo sociale, gruppo umano
food.1 food.2 | food, food or drink | aliment, aliment ou boisson | alimento, cibo o bevanda
body_part.1 | body part | partie du corps | parte del corpo
organism.1 | organism, living thing | être vivant, organisme vivant | essere vivente, organismo vivente
artifact.1 | artifact, man-made object | objet fabriqué, artefact | manufatto, oggetto artificiale
natural_object.1 geological_formation.1 body_of_water.1 | natural object | objet naturel | oggetto naturale
substance.1 substance.7 | substance, substance or material | substance, substance ou matériau | sostanza, sostanza o materiale
location.1 | location, place or region | lieu, lieu ou région | luogo, luogo o regione
act.2 | action, action or activity | action, action ou activité | azione, azione o attività
happening.1 social_event.1 | event, occurrence | événement, fait survenu | evento, avvenimento
phenomenon.1 | phenomenon, natural phenomenon | phénomène, phénomène naturel | fenomeno, fenomeno naturale
process.6 | process, physical process | processus, processus physique | processo, processo fisico
feeling.1 | feeling, feeling or emotion | sentiment, sentiment ou émotion | sentimento, sentimento o emozione
state.2 | state, state or condition | état, état ou situation | stato, stato o condizione
property.2 quality.1 trait.1 | property, property or quality | propriété, propriété ou qualité | qualità, qualità o caratteristica
shape.2 | shape, geometric form | forme, forme géométrique | forma, forma geometrica
communication.2 | communication, message or sign | communication, message ou signe | comunicazione, messaggio o segno
cognition.1 | idea or knowledge | idée ou savoir | idea o conoscenza
possession.2 | asset or liability | avoir ou dette | avere o debito
time_period.1 | period of time | période, période de temps | periodo, periodo di tempo
measure.2 magnitude_relation.1 | quantity, quantity or measure | quantité, quantité ou mesure | quantità, quantità o misura
relation.1 | relation, relation or link | relation, relation ou lien | relazione, relazione o legame
"""
# Senses that are the wordnet's own scaffolding: nobody would file things under them.
_JARGON = """
instrumentality.3 content.5 nutriment.1 commodity.1 consumer_goods.1 durables.1 article.2 covering.2 creation.2
action.1 activity.1 concept.1 idea.1 basic_cognitive_process.1 higher_cognitive_process.1 cognitive_process.1
magnitude.1 natural_phenomenon.1 plant_organ.1 molecule.1 macromolecule.1 binary_compound.1 adult.1
indefinite_quantity.1 definite_quantity.1
"""
_CONCRETE = {f"noun.{name}" for name in ("animal", "artifact", "body", "food", "person", "substance")}
_LANGUAGES = ("en", "fr", "it")
_FAMILIAR = 3.0  # Zipf frequency, in the sense meant: once in a million words.
_RAREST_WORD = 2.5
_FAITHFUL = 0.8  # The cosine of a translated name with the English one.


class Namer:
    """`attested` holds the corpus's own terms, which are preferred as names."""

    def __init__(self, wordnet: Wordnet, embedder: Embedder, attested: Container[str]) -> None:
        self._wordnet, self._embedder, self._attested = wordnet, embedder, attested
        self.top: dict[int, list[str]] = {}
        self.same: dict[int, int] = {}  # The first synset of the top-level class that a synset stands for.
        self.synsets: dict[int, list[int]] = {}  # The reverse.
        for line in _TOP.strip().splitlines():
            senses, *names = line.split(" | ")
            synsets = _synsets(senses)
            self.top[synsets[0]] = names[_LANGUAGES.index(wordnet.lang)].split(", ")
            self.synsets[synsets[0]] = synsets
            self.same.update(dict.fromkeys(synsets, synsets[0]))
        # "Entity", "whole" and "psychological feature" tell a reader nothing.
        self.generic = {above for synset in self.same for above in wordnet.ancestors(synset)} - set(self.same)
        self.generic.update(_synsets(_JARGON))
        self._food, self.person = _synsets("food.1 person.1")

    def filed_under(self, synset: int) -> list[int]:
        """A top-level class that the links miss: a cutlet is a kind of helping, but is filed with food."""
        top = {"noun.food": self._food, "noun.person": self.person}.get(self._wordnet.category(synset))
        missed = top is not None and {synset, *self._wordnet.ancestors(synset)}.isdisjoint(self.synsets[top])
        return [top] if top is not None and missed else []

    def top_named(self, label: str) -> int | None:
        return next((synset for synset, names in self.top.items() if label == names[0]), None)

    def names(self, synset: int) -> list[str]:
        """The familiar words whose usual sense this is, best first."""
        if synset in self.top:
            return self.top[synset]
        scored = ((self._familiarity(word, synset), word) for word in self._wordnet.words(synset))
        return [word for score, word in sorted(scored, reverse=True) if score >= _FAMILIAR]

    def _familiarity(self, word: str, synset: int) -> float:
        lang = self._wordnet.lang
        share = next(weight for sense, weight in self._wordnet.senses(word) if sense == synset)
        attested = word in self._attested
        rarest = min(zipf_frequency(part, lang) for part in word.split())
        usual = share >= (0.2 if word == self._wordnet.words(synset)[0] else 0.6)
        # Only the corpus can vouch for a translation, or for a name of something abstract ("group action").
        safe = lang == "en" and rarest >= _RAREST_WORD and self._wordnet.category(synset) in _CONCRETE
        if not usual or not word.islower() or not (attested or safe):
            return 0
        if lang != "en":
            own, english = self._embedder.embed([word, load_wordnet("en").words(synset)[0]])
            if own @ english < _FAITHFUL:
                return 0
        return (
            zipf_frequency(word, lang)
            + log10(share)
            + attested
            + (word == self._wordnet.words(synset)[0]) / 2
        )


def _synsets(senses: str) -> list[int]:
    english = load_wordnet("en")
    words = (sense.replace("_", " ").split(".") for sense in senses.split())
    return [english.senses(word)[int(number) - 1].synset for word, number in words]
