"""A spotter as the gate, against the capital-letter test: python -m jobs.papers.gate SPOTTER.npz BNC_FOLDER."""

import sys
import time
from pathlib import Path

import torch

from nebmr.annotate.spotter import model
from nebmr.corpus import formats, stretches
from nebmr.corpus.files import File
from nebmr.pipeline.job import settings
from nebmr.pipeline.order import annotator

torch.set_num_threads(1)
documents = [d for path in sorted(Path(sys.argv[2]).rglob("*.xml"))[3::14] for d in formats.documents(File.at(path))]
sentences = [passage.tokens for document in documents for passage in document.passages]
spotter, words, began = model.load(Path(sys.argv[1])), sum(map(len, sentences)), time.perf_counter()
for n in range(0, len(sentences), 6000):
    spotter.probabilities(sentences[n : n + 6000])
print(f"{words:,} tokens; the spotter reads {words / (time.perf_counter() - began):,.0f} a second")

every = None
for title, job in {
    "--parse all": settings(parse="all"),
    "capitals": settings(),
    "spotter": settings(gate=sys.argv[1]),
}.items():
    worker = annotator(job)
    found = {pm.pm_id for chunk in worker.annotate(stretches.cut(documents)) for s in chunk for pm in s.pms}
    every = every or found
    print(
        f"{title}: {sum(worker.seconds.values()):.1f} s, "
        f"{len(every - found)} of {len(every):,} PMs lost, {len(found - every)} added"
    )
