"""The few classes at the top of the tree, which replace the wordnet's own upper levels."""

# The English senses that each stands for, as word.number. What lies under two classes goes to the first.
SENSES = (
    "person.1",
    "organization.1",
    "social_group.1 people.1",
    "food.1 food.2",
    "body_part.1",
    "plant_part.1",
    "organism.1",
    "artifact.1",
    "natural_object.1 geological_formation.1 body_of_water.1",
    "substance.1 substance.7",
    "location.1",
    "act.2",
    "happening.1 social_event.1 phenomenon.1 process.6",
    "state.2",
    "time_period.1",
    "property.2 quality.1 trait.1 measure.2 magnitude_relation.1",
    "shape.2",
    "cognition.1 communication.2",
    "possession.2",
    "relation.1",
)

# Senses that are the wordnet's scaffolding: nobody would file things under them.
JARGON = """
    instrumentality.3 content.5 nutriment.1 commodity.1 consumer_goods.1 durables.1 article.2 covering.2
    creation.2 action.1 activity.1 concept.1 idea.1 basic_cognitive_process.1 higher_cognitive_process.1
    cognitive_process.1 magnitude.1 natural_phenomenon.1 plant_organ.1 molecule.1 macromolecule.1
    binary_compound.1 adult.1 indefinite_quantity.1 definite_quantity.1 foodstuff.2 produce.1
"""

# By the first word above. A second name serves when the corpus uses the first in another sense.
NAMES = {
    "en": {
        "person": "person, human being",
        "organization": "organization, organized body",
        "social_group": "social group, group of people",
        "food": "food, food or drink",
        "body_part": "body part",
        "plant_part": "plant part",
        "organism": "organism, living thing",
        "artifact": "man-made object, artifact",
        "natural_object": "natural object",
        "substance": "substance, substance or material",
        "location": "location, place or region",
        "act": "action, action or activity",
        "happening": "event or phenomenon",
        "state": "state, state or condition",
        "property": "property or quantity",
        "shape": "shape or piece",
        "cognition": "idea or information",
        "possession": "asset or liability",
        "time_period": "period of time",
        "relation": "relation, relation or link",
    },
    "fr": {
        "person": "personne, être humain",
        "organization": "organisation, organisme constitué",
        "social_group": "groupe social, groupe humain",
        "food": "aliment, aliment ou boisson",
        "body_part": "partie du corps",
        "plant_part": "partie de plante",
        "organism": "être vivant, organisme vivant",
        "artifact": "objet fabriqué, artefact",
        "natural_object": "objet naturel",
        "substance": "substance, substance ou matériau",
        "location": "lieu, lieu ou région",
        "act": "action, action ou activité",
        "happening": "événement ou phénomène",
        "state": "état, état ou situation",
        "property": "propriété ou quantité",
        "shape": "forme ou morceau",
        "cognition": "idée ou information",
        "possession": "avoir ou dette",
        "time_period": "période, période de temps",
        "relation": "relation, relation ou lien",
    },
    "it": {
        "person": "persona, essere umano",
        "organization": "organizzazione, ente organizzato",
        "social_group": "gruppo sociale, gruppo umano",
        "food": "alimento, cibo o bevanda",
        "body_part": "parte del corpo",
        "plant_part": "parte di pianta",
        "organism": "essere vivente, organismo vivente",
        "artifact": "manufatto, oggetto artificiale",
        "natural_object": "oggetto naturale",
        "substance": "sostanza, sostanza o materiale",
        "location": "luogo, luogo o regione",
        "act": "azione, azione o attività",
        "happening": "evento o fenomeno",
        "state": "stato, stato o condizione",
        "property": "qualità o quantità",
        "shape": "forma o pezzo",
        "cognition": "idea o informazione",
        "possession": "avere o debito",
        "time_period": "periodo, periodo di tempo",
        "relation": "relazione, relazione o legame",
    },
}
