import pytest

from jungle_speed.spec.ruleset import Ruleset, published


@pytest.mark.parametrize("written", ['"2.1"', "'2.1'", '"2.1"  # Raised.'])
def test_the_version_is_found_however_it_is_written(tmp_path, written):
    ruleset = Ruleset(tmp_path)
    ruleset.path("ruleset").parent.mkdir()
    text = published().path("ruleset").read_text(encoding="utf-8")
    text = text.replace(f'version: "{published().edition.version}"', f"version: {written}")
    ruleset.path("ruleset").write_text(text, encoding="utf-8")
    assert ruleset.version == ruleset.edition.version == "2.1"
