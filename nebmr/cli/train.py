from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, BadParameter, Option, Typer

from nebmr.cli import options, printing
from nebmr.cli.options import Out

app = Typer(help="Build a table or train a model.", no_args_is_help=True)
Gold = Annotated[list[Path], Argument(help="Your labels: sheets from nebmr sample, or SemEval XML.")]
Parsed = Annotated[str, Argument(metavar="RUN", help="A run made with --parse all.")]


@app.command()
def neural(
    gold: Gold,
    out: Out,
    epochs: Annotated[int, Option(min=1, help="Passes over the labels.")] = 3,
    job: options.JobFile = None,
    models: options.Models = None,
    device: options.Device = None,
    encoding: options.Encoding = None,
) -> None:
    """Adapt the neural resolver to your own labels. Name the result as neural_model in a job file."""
    from nebmr.pipeline import evaluation, teaching
    from nebmr.pipeline.job import settings

    samples = evaluation.read_gold(gold, encoding)
    used = teaching.train_neural(samples, teaching.writable(out), settings(job, models=models, device=device), epochs)
    print(
        f"Trained on the {used:,} labelled places and organisations among {len(samples):,} samples: {out}",
        file=sys.stderr,
    )


@app.command()
def memory(
    gold: Gold, out: Out, job: options.JobFile = None, models: options.Models = None, encoding: options.Encoding = None
) -> None:
    """Store labelled names for the memory resolver. Give the result to --memory-model."""
    from nebmr.pipeline import evaluation, teaching
    from nebmr.pipeline.job import settings

    samples = evaluation.read_gold(gold, encoding)
    used = teaching.train_memory(samples, teaching.writable(out), settings(job, models=models, resolvers="rules"))
    print(f"Stored the {used:,} labelled names among {len(samples):,} samples: {out}", file=sys.stderr)


@app.command()
def related(
    run: Parsed,
    out: Out,
    labels: Annotated[
        list[Path] | None, Option(metavar="FILE", help="A few labelled names, to choose the size by.")
    ] = None,
    scrub: Annotated[
        Literal["none", "literal", "both"], Option(help="Whence to remove a context seen with both readings.")
    ] = "both",
    seed: options.Seed = 0,
    models: options.Models = None,
    encoding: options.Encoding = None,
    style: options.Format = "table",
) -> None:
    """Fill the memory resolver from the contexts of country, company, people, car, author and book."""
    from nebmr.pipeline import evaluation, teaching
    from nebmr.pipeline.job import settings

    samples = evaluation.read_gold(labels or (), encoding)
    kept = teaching.train_related(
        teaching.wholly_parsed(run), samples, teaching.writable(out), settings(models=models), scrub, seed
    )
    rows = [{"base_class": c, "label": label, "examples": count} for (c, label), count in sorted(kept.items())]
    printing.show(rows, list(rows[0]), style)


@app.command()
def valence(
    run: Parsed,
    out: Out = Path("valence.parquet"),
    algorithm: Annotated[Literal["indep", "whole", "incr"], Option(help="Which EM selection.")] = "indep",
    senses: Annotated[
        Literal["categories", "synsets"], Option(help="WordNet's files, or synsets and hypernyms.")
    ] = "categories",
) -> None:
    """Learn what each verb takes in each slot, as a Parquet table."""
    from nebmr.pipeline import teaching

    count = teaching.train_valence(teaching.wholly_parsed(run), teaching.writable(out), algorithm, senses)
    print(f"{count:,} rows: {out}", file=sys.stderr)


@app.command()
def spotter(
    source: Annotated[
        list[str], Argument(metavar="RUN|FILE...", help="A --parse all run, or tokens tagged as in CoNLL.")
    ],
    out: Out,
    classifier: Annotated[Literal["lp", "mlp", "nb", "knn", "c45", "rf", "dummy"], Option(case_sensitive=False)] = "lp",
    attributes: Annotated[
        str | None, Option(metavar="A,B", help="The discrete attributes.", show_default="surface ones")
    ] = None,
    embeddings: Annotated[Literal["skip-gram", "cbow"] | None, Option(help="Use word vectors instead.")] = None,
    forms: Annotated[Literal["surface", "root"], Option(help="What the vectors are of.")] = "surface",
    dimensions: Annotated[int, Option(min=2, max=1000)] = 100,
    window: Annotated[int, Option(min=0, max=10, help="Tokens on either side.")] = 1,
    classes: options.Classes = None,
    recall: Annotated[float, Option(min=0, max=1, help="Of names, for the gate's threshold.")] = 0.99,
    lower_case: Annotated[bool, Option("--lower-case", help="For a corpus whose capitals tell nothing.")] = False,
    style: options.Format = "table",
) -> None:
    """Learn to spot names from a window of tokens. Name the result as gate in a job file."""
    from importlib.util import find_spec

    from nebmr import locations
    from nebmr.annotate.spotter.attributes import SURFACE
    from nebmr.annotate.spotter.windows import Encoding
    from nebmr.corpus.files import File
    from nebmr.pipeline import spotting, teaching
    from nebmr.pipeline.job import settings

    if embeddings and not find_spec("gensim"):
        raise BadParameter("word vectors need gensim: install nebmr with its `embeddings` extra")
    chosen = tuple(name.strip().upper() for name in attributes.split(",")) if attributes else SURFACE
    labelled = (
        sentence
        for url in source
        for fs, path in [locations.locate(url)]
        for sentence in (
            spotting.of_run(teaching.wholly_parsed(url)) if fs.isdir(path) else spotting.of_columns(File.at(url))
        )
    )
    teaching.writable(out)
    encoding = Encoding(window, chosen, embeddings, forms, dimensions)
    trained, figures = spotting.train(
        labelled, settings(classes=classes).classes, encoding, classifier, recall, lower_case
    )
    trained.save(out)
    printing.show([figures], list(figures), style)


@app.command()
def lexicon(out: Out) -> None:
    """Compile NLTK's WordNet into the table that nebmr bundles."""
    from nebmr.lexicon.build import build

    print(f"{build(out):,} senses: {out}", file=sys.stderr)
