import pytest

from ontogrow.errors import InputError, ProjectError
from ontogrow.pipeline.updating import stored_settings
from ontogrow.settings import Settings
from ontogrow.workspace.folder import Folder


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "project").mkdir()
    return Folder(tmp_path / "project")


def test_paths_beside_the_project_move_with_it(folder, tmp_path):
    folder.write_settings(Settings.parse({"inputs": [tmp_path / "docs"]}).stored(folder.path))
    assert 'inputs = ["../docs"]' in folder.settings.read_text()
    assert stored_settings(folder).inputs == [tmp_path / "docs"]


def test_comments_survive_and_an_empty_value_forgets_an_option(folder):
    folder.settings.write_text('# Ours\nformat = 1\nlang = "fr"  # not English\ntitle = "Old"\n')
    settings = stored_settings(folder).updated({"title": "", "k": 0.7, "lang": None})
    folder.write_settings(settings.stored(folder.path))
    assert folder.settings.read_text() == '# Ours\nformat = 1\nlang = "fr"  # not English\nk = 0.7\n'


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ("format = 2\nnovelty = true", ProjectError, "format version 2.*newer"),
        ("lang = fr", ProjectError, "line 1"),
        ("max_clases = 3", InputError, "did you mean max_classes"),
        ("k = 3", InputError, r"ontogrow\.toml: k = 3"),
    ],
)
def test_a_bad_settings_file_is_explained(folder, text, error, message):
    folder.settings.write_text(text)
    with pytest.raises(error, match=message):
        stored_settings(folder)
