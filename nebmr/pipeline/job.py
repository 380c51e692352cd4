"""The settings of a job, from a TOML file, the command line or Python."""

from __future__ import annotations

import re
from os import PathLike, fspath
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PositiveFloat, PositiveInt, ValidationError

from nebmr.annotate.name_list import ListedName
from nebmr.corpus.options import InputOptions, XmlOptions
from nebmr.errors import NebmrError
from nebmr.resolve.registry import Recipe
from nebmr.scheme import BaseClass
from nebmr.toml_files import read_toml

ResolverName = Literal["neural", "rules", "thesis", "memory"]
PathText = Annotated[str, BeforeValidator(lambda value: fspath(value) if isinstance(value, PathLike) else value)]
PATH_KEYS = ("models", "word_classes", "neural_model", "memory_model", "valence", "gate", "metadata", "cluster")
SECTIONS: dict[str, type[BaseModel]] = {"names": ListedName, "input": InputOptions, "xml": XmlOptions}
NOT_PATHS = re.compile(r"compact|stanford|.*://.*|[\w.-]+:\d+")


def _listed(value: Any) -> Any:
    """The string "Location, organization" and ["location", "organisation"] are the same list."""
    items = value.split(",") if isinstance(value, str) else value
    if not isinstance(items, list | tuple):
        return items
    names = (str(item).strip().lower().replace("organization", "organisation") for item in items)
    return tuple(dict.fromkeys(filter(None, names)))


def _several(value: Any) -> Any:
    return [value] if isinstance(value, str | PathLike) else value


class Job(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    resolvers: Annotated[tuple[ResolverName, ...], BeforeValidator(_listed), Field(min_length=1)] = ("neural", "rules")
    classes: Annotated[tuple[BaseClass, ...], BeforeValidator(_listed), Field(min_length=1)] = (
        "location",
        "organisation",
    )
    models: PathText = "compact"
    device: Literal["auto", "cpu", "cuda"] = "auto"
    parse: Literal["names", "all"] = "names"
    workers: PositiveInt | None = None
    partition_words: PositiveInt = 100_000
    names: tuple[ListedName, ...] = ()
    word_classes: PathText | None = None
    neural_model: PathText | None = None
    memory_model: PathText | None = None
    valence: PathText | None = None
    gate: PathText | None = None
    metadata: Annotated[tuple[PathText, ...], BeforeValidator(_several)] = ()
    input: InputOptions = InputOptions()
    cluster: PathText | None = None
    patience: PositiveFloat | None = None

    def recipe(self, resolver: str) -> Recipe:
        device = "cpu" if self.device == "cpu" else "auto"  # Workers without a GPU may resolve while others parse.
        return Recipe(resolver, self.word_classes, self.neural_model, device, self.memory_model, self.valence)


def settings(file: str | PathLike[str] | None = None, **options: Any) -> Job:
    """The job file's settings, overridden by the options that are not None."""
    given = _nested({key: value for key, value in options.items() if value is not None})
    stored = _nested(_read(Path(file))) if file else {}
    if isinstance(stored.get("input"), dict) and isinstance(given.get("input"), dict):
        given["input"] = stored["input"] | given["input"]
    try:
        job = Job(**stored | given)
    except ValidationError as error:
        first = error.errors()[0]
        *sections, key = (part for part in first["loc"] if isinstance(part, str))
        where, name = "" if first["loc"][0] in given else f"{file}: ", ".".join([*sections, key]).removeprefix("input.")
        if first["type"] == "extra_forbidden":
            known = SECTIONS[sections[-1]].model_fields if sections else Job.model_fields | InputOptions.model_fields
            listed = ", ".join(setting for setting in known if setting != "input")
            raise NebmrError(f"{where}unknown setting {name!r}; the settings are {listed}") from None
        cause = first["msg"].removeprefix("Value error, ")
        raise NebmrError(f"{where}{name} cannot be {first['input']!r}: {cause}") from None
    # Workers may start in another folder.
    return job.model_copy(update=_anchored({key: getattr(job, key) for key in PATH_KEYS}, Path.cwd()))


def _nested(flat: dict[str, Any]) -> dict[str, Any]:
    """Users write the readers' settings beside the others."""
    inner = {key: value for key, value in flat.items() if key in InputOptions.model_fields}
    return {key: value for key, value in flat.items() if key not in inner} | ({"input": inner} if inner else {})


def _read(file: Path) -> dict[str, Any]:
    stored = read_toml(file)
    return stored | _anchored(stored, file.absolute().parent)


def _anchored(values: dict[str, Any], folder: Path) -> dict[str, Any]:
    def anchored(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return tuple(map(anchored, value))
        is_path = isinstance(value, str) and not NOT_PATHS.fullmatch(value)
        return str(folder / Path(value).expanduser()) if is_path else value

    return {key: anchored(values[key]) for key in PATH_KEYS if key in values}
