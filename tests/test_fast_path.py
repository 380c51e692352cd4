"""The fast path gives what a stock stanza.Pipeline gives, with both kinds of model."""

import pytest
import stanza
import torch

from nebmr.annotate.model_folders import COMPACT
from nebmr.annotate.networks import batches, loading, parser, recogniser, tagger, tokenizer
from tests.support import demo_passages


@pytest.fixture(scope="module", params=["compact", "stanford-like"])
def folder(request):
    return COMPACT if request.param == "compact" else request.getfixturevalue("stanford_like")


@pytest.fixture(scope="module")
def processors(folder):
    return loading.load(folder, "cpu", "")


@torch.inference_mode()
def test_tags_lemmas_trees_and_names_equal_the_stock_pipelines(folder, processors, monkeypatch):
    sentences = [p.tokens for p in demo_passages()] + [["What", "?!?"], ["Zürich", "€", "☃"], ["."]]
    stock = loading.stock_pipeline(folder, tokenize_pretokenized=True)(sentences)
    monkeypatch.setitem(batches.BATCH_WORDS, "cpu", 700)

    upos, xpos = tagger.tag(processors["pos"], sentences)
    lemmas = tagger.lemmatise(processors["lemma"], sentences, upos)
    heads, deprels = map(list, zip(*parser.parse(processors["depparse"], sentences, lemmas, upos, xpos), strict=True))
    entities = recogniser.recognise(processors["ner"], sentences)

    for field, ours in {"upos": upos, "xpos": xpos, "lemma": lemmas, "head": heads, "deprel": deprels}.items():
        assert ours == stock.get(field, as_sentences=True), field
    assert entities == stock.get("ner", as_sentences=True, from_token=True)
    assert len({d for row in deprels for d in row}) > 5 and len({tag for row in entities for tag in row}) > 2


@torch.inference_mode()
def test_words_and_sentences_equal_the_stock_pipelines(folder, processors):
    passages = [p.text for p in demo_passages()]
    paragraphs = [" ".join(passages[n : n + 4]) for n in range(0, len(passages), 4)]
    paragraphs += ["Write to ann@example.org by 01/02/1999, or see www.example.org/a.b now. It costs $4.50.", "x"]
    stock = loading.stock_pipeline(folder)
    wanted = "tokenize,mwt" if "mwt" in processors else "tokenize"
    for text, sentences in zip(paragraphs, tokenizer.tokenize(processors, paragraphs), strict=True):
        ours = [[text[start:end] for start, end in sentence] for sentence in sentences]
        assert ours == stock(text, processors=wanted).get("text", as_sentences=True)


def test_a_stock_pipeline_loads_the_compact_models_by_folder():
    document = stanza.Pipeline("en", dir=str(COMPACT), download_method=None)("Britain signed the treaty.")
    assert [(entity.text, entity.type) for entity in document.ents] == [("Britain", "LOC")]
    assert document.get("deprel") == ["nsubj", "root", "det", "obj", "punct"]
