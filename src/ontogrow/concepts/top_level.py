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
