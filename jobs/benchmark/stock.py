"""Our annotation against a stock stanza.Pipeline: the same models and device, and every sentence."""

import time

import torch

from nebmr.annotate.model_folders import COMPACT
from nebmr.annotate.networks import loading
from nebmr.corpus import stretches
from nebmr.pipeline.job import Job
from nebmr.pipeline.order import annotator
from nebmr.records import Document, Passage

WORDS = 60_000  # The stock pipeline would take most of the benchmark's time over a million.


def parses(texts, device):
    """Each word's form, tags, head and label, by its paragraph and offset."""
    documents = [Document(str(n), "", [Passage(text)]) for n, text in enumerate(texts)]
    return {
        (int(s.doc_id), s.offset + start): rest
        for chunk in annotator(Job(parse="all", device=device)).annotate(stretches.cut(documents))
        for s in chunk
        for start, *rest in zip(
            s.parse.char_start, s.parse.form, s.parse.upos, s.parse.xpos, s.parse.head, s.parse.deprel, strict=True
        )
    }


def compare(paragraphs, device, words=WORDS):
    torch.set_num_threads(1)
    texts = paragraphs[:: max(1, sum(text.count(" ") + 1 for text in paragraphs) // words)]
    pipeline = loading.stock_pipeline(COMPACT, device)
    pipeline.bulk_process(texts[:9])  # Neither is timed while it warms up.
    parses(texts[:9], device)
    began = time.perf_counter()
    ours, middle = parses(texts, device), time.perf_counter()
    documents, end = pipeline.bulk_process(texts), time.perf_counter()
    theirs = {
        (n, w.start_char): [w.text, w.upos, w.xpos, w.head, w.deprel]
        for n, d in enumerate(documents)
        for w in d.iter_words()
    }
    same = sum(ours.get(place) == word for place, word in theirs.items()) / len(theirs)
    return f"{(end - middle) / (middle - began):.1f}x on {len(theirs):,} tokens, {100 * same:.2f}% the same"
