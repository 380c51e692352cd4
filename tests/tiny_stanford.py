"""Tiny models with the architecture of Stanford's English ones, briefly trained on the demo corpus.

They have pretrained vectors, character language models, multi-word tokens, a sequence-to-sequence
lemmatiser and OntoNotes tags.
"""

import hashlib
import json
import re
from itertools import cycle, islice

import torch
from stanza import Document
from stanza.models import charlm, lemmatizer, mwt_expander, ner_tagger, parser, tagger, tokenizer
from stanza.models.common.char_model import CharacterLanguageModel
from stanza.models.common.pretrain import Pretrain, PretrainedWordVocab
from stanza.models.common.utils import set_random_seed
from stanza.models.common.vocab import CharVocab
from stanza.models.depparse import data as parse_data
from stanza.models.depparse.trainer import GraphTrainer
from stanza.models.lemma import data as lemma_data
from stanza.models.lemma import trainer as lemma_trainer
from stanza.models.mwt import trainer as mwt_trainer
from stanza.models.mwt.vocab import Vocab as MwtVocab
from stanza.models.ner import data as ner_data
from stanza.models.ner import trainer as ner_trainer
from stanza.models.pos import data as pos_data
from stanza.models.pos import trainer as pos_trainer
from stanza.models.tokenization import data as token_data
from stanza.models.tokenization import trainer as token_trainer

from nebmr.annotate.model_folders import COMPACT
from nebmr.annotate.networks.loading import stock_pipeline
from tests.support import demo_passages

COMMON = "--shorthand en_combined --hidden_dim 24 --dropout 0"
SYNTAX = "--word_emb_dim 16 --word_cutoff 1 --tag_emb_dim 8 --transformed_dim 8 --deep_biaff_hidden_dim 12"
NEEDS = ["pretrain", "forward_charlm", "backward_charlm"]


def build(folder):
    set_random_seed(0)
    processors = ["tokenize", "mwt", "pos", "lemma", "depparse", "ner"]
    paths = {name: folder / "en" / name / "tiny.pt" for name in processors + NEEDS}
    for path in paths.values():
        path.parent.mkdir(parents=True)
    paths = {name: str(path) for name, path in paths.items()}
    passages = demo_passages()
    document = stock_pipeline(COMPACT, tokenize_pretokenized=True)([p.tokens for p in passages[-150:]])

    words = sorted({word.lower() for word in document.get("text")})
    vocab = PretrainedWordVocab(words, "en", lower=True)
    pretrain = Pretrain(vocab=vocab, emb=torch.randn(len(vocab), 16))
    pretrain.save(paths["pretrain"])
    characters = {"char": CharVocab([sorted({*"".join(document.get("text")), " ", "\n"})])}
    for name in ("forward_charlm", "backward_charlm"):
        args = charlm.parse_args("--char_emb_dim 6 --char_hidden_dim 8".split())
        CharacterLanguageModel(args, characters, is_forward_lm=name[0] == "f").save(paths[name])
    language_models = ["--charlm", "--charlm_forward_file", paths[NEEDS[1]], "--charlm_backward_file", paths[NEEDS[2]]]

    def train(name, trainer, batches, steps):
        for batch in islice(cycle(batches), steps):
            trainer.update(batch)
        trainer.save(paths[name])

    args = tagger.parse_args(
        f"{COMMON} {SYNTAX} --composite_deep_biaff_hidden_dim 4 --lr 0.02".split() + language_models
    )
    data = pos_data.Dataset(document, args, pretrain)
    train("pos", pos_trainer.Trainer(args, data.vocab, pretrain, device="cpu"), data.to_loader(batch_size=30), 40)

    args = parser.parse_args(
        f"{COMMON} {SYNTAX} --optim adam --lr 0.02 --resolve_head_constraints".split() + language_models
    )
    data = parse_data.DataLoader(document, 300, args, pretrain)
    trainer = GraphTrainer(args, data.vocab, pretrain, device="cpu")
    for optimizer in trainer.optimizer.values():
        optimizer.param_groups[0]["lr"] = 0.02
    train("depparse", trainer, data, 30)

    args = lemmatizer.parse_args(f"{COMMON} --emb_dim 8 --pos_dim 8 --max_dec_len 12".split())
    data = lemma_data.DataLoader(document, 200, args)
    args |= {"vocab_size": len(data.vocab["char"]), "pos_vocab_size": len(data.vocab["pos"])}
    trainer = lemma_trainer.Trainer(args, data.vocab, device="cpu")
    trainer.train_dict(data.raw_data())
    train("lemma", trainer, data, 10)

    ontonotes = [
        [{"text": t.text, "ner": re.sub("PER", "PERSON", t.ner.replace("LOC", "GPE"))} for t in s.tokens]
        for s in document.sentences
    ]
    args = ner_tagger.parse_args(f"{COMMON} --word_emb_dim 16 --optim adam --lr 0.03".split() + language_models)
    data = ner_data.DataLoader(Document(ontonotes), 30, args, pretrain)
    train("ner", ner_trainer.Trainer(args, data.vocab, pretrain, device="cpu"), data, 50)

    contractions = _tokenizer(folder, passages, train)
    args = mwt_expander.parse_args(["--dict_only", "--shorthand", "en_combined"])
    trainer = mwt_trainer.Trainer(
        dict(vars(args)) if not isinstance(args, dict) else args, MwtVocab(contractions, "en")
    )
    trainer.train_dict(contractions)
    trainer.save(paths["mwt"])

    english = {"lang_name": "English", "packages": {"default": dict.fromkeys(processors, "tiny")}}
    for name, path in paths.items():
        with open(path, "rb") as file:  # noqa: PTH123
            entry = {"md5": hashlib.file_digest(file, "md5").hexdigest()}
        if name in ("pos", "depparse", "ner"):
            entry["dependencies"] = [{"model": need, "package": "tiny"} for need in NEEDS]
        english[name] = {"tiny": entry}
    (folder / "resources.json").write_text(json.dumps({"en": english}))
    return folder


def _tokenizer(folder, passages, train):
    """A tokenizer that keeps "Britain's" whole and flags it, and the expansions that it needs."""
    labels, contractions = [], []
    for passage in passages:
        marks = ["0"] * len(passage.text)
        for match in re.finditer(r"(\w+)('s)|\w+|[^\w\s]", passage.text):
            marks[match.end() - 1] = "3" if match[2] else "1"
            contractions += [[match[0], f"{match[1]} {match[2]}"]] if match[2] else []
        labels.append("".join(marks[:-1]) + "2")
    files = {"txt": folder / "train.txt", "label": folder / "train.labels"}
    files["txt"].write_text(" ".join(passage.text for passage in passages), "utf-8")
    files["label"].write_text("0".join(labels))
    args = tokenizer.parse_args(f"{COMMON} --lang en --use_mwt --lr0 0.03 --batch_size 16".split())
    args |= {"feat_funcs": [*tokenizer.DEFAULT_FEAT_FUNCS, *token_data.STRUCTURAL_FEATURES], "num_dict_feat": 0}
    data = token_data.DataLoader(args, input_files=files, mwt_expansions={})
    args |= {"feat_dim": len(args["feat_funcs"]), "vocab_size": len(data.vocab)}
    train("tokenize", token_trainer.Trainer(args, data.vocab, device="cpu"), iter(data.next, None), 150)
    return contractions
