import pytest

from jungle_speed.spec import yaml_file
from jungle_speed.spec.files import FileError
from jungle_speed.spec.model import Text

FIRST = "star: {en: star, da: stjerne}\n"
ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (FIRST + "ring: {en: ring, da: ring, rund}", ":2: .* comma in double quotes"),
        (FIRST + "ring:\n  en: ring\n  dk: ring", ":4: .* unknown field `dk`"),
        (FIRST + "ring: {en: ring}", ":2: .* field `da`"),
        (FIRST + ALIASES, ":2: Expected named fields"),
    ],
    ids=["comma", "unknown", "missing", "aliases"],
)
def test_a_mistake_under_any_key_has_its_line(tmp_path, text, shown):
    (tmp_path / "words.yaml").write_text(text)
    with pytest.raises(FileError, match=shown):
        yaml_file.load(tmp_path / "words.yaml", dict[str, Text])
