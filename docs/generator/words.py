"""The site's own wording, and numbers as each language writes them."""

from pathlib import Path

from jungle_speed.spec import yaml_file
from jungle_speed.spec.files import FileError
from jungle_speed.spec.model import LANGUAGES, Language, Text

_HERE = Path(__file__).parent


def load_translations(name: str) -> dict[str, Text]:
    path = _HERE / f"{name}.yaml"
    entries = yaml_file.load(path, dict[str, dict[str, str]])
    for key, entry in entries.items():
        for stray in entry.keys() - set(LANGUAGES):
            hint = "" if entry[stray] else "; put text that holds a comma in double quotes"
            raise FileError(path, None, f"{key} has the unknown field `{stray}`{hint}")
        for language in LANGUAGES:
            if not entry.get(language):
                raise FileError(path, None, f"{key} has no translation `{language}`")
    return {key: Text(entry["en"], entry["da"]) for key, entry in entries.items()}


class Words:
    def __init__(self, language: Language) -> None:
        self.language: Language = language
        self._texts = load_translations("words")

    def __call__(self, key: str, /, **slots: object) -> str:
        path = _HERE / "words.yaml"
        if key not in self._texts:
            raise FileError(path, None, f"{key} has no entry")
        try:
            return self._texts[key][self.language].format(**slots)
        except (KeyError, IndexError, ValueError):
            problem = f"{key}: braces may hold only {', '.join(slots) or 'nothing'}"
            raise FileError(path, None, problem) from None

    def number(self, value: float, decimals: int = 0) -> str:
        text = f"{value:,.{decimals}f}"
        return text if self.language == "en" else text.translate(str.maketrans(",.", ".,"))

    def percent(self, share: float) -> str:
        """A share that is neither none nor all is never rounded to look so."""
        if 0 < share < 0.01:
            return self("under", share=self.percent(0.01))
        if 0.99 < share < 1:
            return self("over", share=self.percent(0.99))
        return self("percent", number=self.number(share * 100))
