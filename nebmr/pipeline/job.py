"""The settings of a job, from a TOML file, the command line or Python."""

from __future__ import annotations

from os import PathLike, fspath
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PositiveInt, ValidationError

from nebmr.annotate.name_list import ListedName
from nebmr.errors import NebmrError
from nebmr.resolve.registry import Recipe
from nebmr.scheme import BaseClass
from nebmr.toml_files import read_toml

ResolverName = Literal["neural", "rules", "thesis"]
PathText = Annotated[str, BeforeValidator(lambda value: fspath(value) if isinstance(value, PathLike) else value)]
PATH_KEYS = ("models", "word_classes", "neural_model")


def _listed(value: Any) -> Any:
    """The string "Location, organization" and ["location", "organisation"] are the same list."""
    items = value.split(",") if isinstance(value, str) else value
    if not isinstance(items, list | tuple):
        return items
    names = (str(item).strip().lower().replace("organization", "organisation") for item in items)
    return tuple(dict.fromkeys(filter(None, names)))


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

    def recipe(self, resolver: str) -> Recipe:
        return Recipe(resolver, self.word_classes, self.neural_model, self.device)


def settings(file: str | PathLike[str] | None = None, **options: Any) -> Job:
    """The job file's settings, overridden by the options that are not None."""
    given = {key: value for key, value in options.items() if value is not None}
    stored = _read(Path(file)) if file else {}
    try:
        job = Job(**stored | given)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(part for part in first["loc"] if isinstance(part, str))
        where = "" if first["loc"][0] in given else f"{file}: "
        if first["type"] == "extra_forbidden":
            known = (ListedName if "." in key else Job).model_fields
            raise NebmrError(f"{where}unknown setting {key!r}; the settings are {', '.join(known)}") from None
        raise NebmrError(f"{where}{key} cannot be {first['input']!r}: {first['msg']}") from None
    # Workers may start in another folder.
    return job.model_copy(update=_anchored({key: getattr(job, key) for key in PATH_KEYS}, Path.cwd()))


def _read(file: Path) -> dict[str, Any]:
    stored = read_toml(file)
    return stored | _anchored(stored, file.absolute().parent)


def _anchored(values: dict[str, Any], folder: Path) -> dict[str, str]:
    paths = {key: values[key] for key in PATH_KEYS if values.get(key) not in (None, "compact", "stanford")}
    return {key: str(folder / Path(str(path)).expanduser()) for key, path in paths.items()}
