"""The pump manual, grown into its seed."""

import polars as pl
import pytest

from ontogrow import OntogrowError, Project

OBSOLETE = (
    "\n[Term]\nid: EQUIP:0000099\nname: obsolete foot valve\nis_obsolete: true\nreplaced_by: EQUIP:0000011\n"
)


@pytest.fixture(scope="module")
def grow(root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("growing")
    (folder / "seed.obo").write_text((root / "ontologies/equipment.obo").read_text() + OBSOLETE)
    project = Project(folder / "project")

    def build(**settings):
        project.build(
            root / "data/pumps", seed=folder / "seed.obo", **{"under": "", "free_standing": False} | settings
        )
        return project

    return build


def additions(project):
    """The parents of each new class."""
    links = project.show("concepts").join(
        project.show("classes").filter(pl.col("origin") != "seed"),
        left_on="concept",
        right_on="class",
        how="semi",
    )
    return {
        concept: set(rows["parent"].drop_nulls()) - {""} for (concept,), rows in links.group_by("concept")
    }


def test_every_addition_is_under_the_seed(grow):
    added = additions(grow())
    assert all(added.values())
    assert added["globe valve"] == {"valve"}
    assert added["multistage pump"] == {"centrifugal pump"}
    assert added["gear pump"] == {"positive displacement pump"}
    assert added["cavitation"] == {"fault"}
    assert not {"gate valve", "flow rate", "preventive maintenance"} & set(added)


def test_an_obsolete_term_stays_out_and_says_why(grow):
    project = grow()
    assert "foot valve" not in additions(project)
    said = " ".join(map(str, project.explain("foot valve").facts.values()))
    assert "obsolete" in said
    assert "check valve" in said


@pytest.mark.parametrize("name", ["Valve", "EQUIP:0000008"])
def test_under_keeps_growth_to_a_branch(grow, name):
    added = additions(grow(under=name))
    assert "globe valve" in added
    assert set().union(*added.values()) <= {"valve", "check valve", "gate valve", "ball valve", *added}
    assert "cavitation" not in added


def test_under_names_a_class_that_is_not_there(grow):
    with pytest.raises(OntogrowError, match="no such class"):
        grow(under="turbine")


def test_the_free_standing_tree_can_be_asked_for(grow):
    added = additions(grow(free_standing=True))
    assert "preventive maintenance" in added
    assert added["globe valve"] == {"valve"}


def test_accepting_a_synonym_of_a_seed_class_is_a_change(grow):
    project = grow()
    project.accept("synonym", "check valve", "non-return valve")
    changes = project.show("changes").select("change", "item").rows()
    project.undo()
    assert changes == [("synonym accepted", "check valve / non-return valve")]


def test_a_handover_names_an_accepted_class_that_has_no_parent(grow, tmp_path):
    project = grow()
    project.accept("term", "flow rate")
    warnings = project.write(tmp_path / "additions.obo").notes
    project.undo()
    assert any("no parent yet: flow rate" in warning for warning in warnings)
