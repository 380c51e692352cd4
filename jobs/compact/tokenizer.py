"""Words and sentences from characters."""

from __future__ import annotations

import random
from pathlib import Path

from stanza.models import tokenizer
from stanza.models.tokenization.trainer import Trainer

from jobs.compact import fit, treebanks

OPTIONS = """--shorthand en_combined --lang en --no_use_mwt --emb_dim 12 --hidden_dim 20 --dropout 0.03
--unit_dropout 0.03 --feat_unit_dropout 0.03 --lr0 8e-3 --steps 5000 --eval_steps 250 --report_steps 1000
--max_seqlen 300 --batch_size 16 --shuffle_steps 500 --cpu"""


def write(trees: list[treebanks.Tree], stem: Path) -> None:
    """Stanza's format: the text, and for each character 1 where a word ends and 2 where a sentence does."""
    texts, labels = [], []
    for paragraph in treebanks.paragraphs(trees):
        sentences = [" ".join(tree.text.split()) for tree in paragraph]
        ends = []
        for text, tree in zip(sentences, paragraph, strict=True):
            marks, end = ["0"] * len(text), 0
            for form in (word[treebanks.FORM] for word in tree.words):
                if (start := text.find(form, end)) >= 0:
                    end = start + len(form)
                    marks[end - 1] = "1"
            ends.append("".join(marks[:-1]) + "2")
        texts.append(" ".join(sentences))
        labels.append("0".join(ends))
    stem.with_suffix(".txt").write_text("\n\n".join(texts), encoding="utf-8")
    stem.with_suffix(".labels").write_text("\n\n".join(labels), encoding="utf-8")


def is_edited(tree: treebanks.Tree) -> bool:
    return tree.text.rstrip("\"'”’)").endswith(tuple(".?!")) and not tree.text[0].islower()


def train(data: Path, work: Path) -> None:
    # Web text often ends a sentence with no mark. Learning that in full splits edited prose before names.
    keep = random.Random(1)
    trees = [tree for tree in treebanks.training(data) if is_edited(tree) or keep.random() < 0.25]
    write(trees, work / "train")
    write([tree for tree in treebanks.ewt(data, "dev") if is_edited(tree)], work / "dev")
    files = {"txt_file": "train.txt", "label_file": "train.labels", "save_dir": "."}
    files |= {"dev_txt_file": "dev.txt", "dev_label_file": "dev.labels", "mwt_json_file": "mwt.json"}
    (work / "mwt.json").write_text("[]")
    paths = [f"--{option}={work / name}" for option, name in files.items()]
    tokenizer.main([*OPTIONS.split(), *paths, "--save_name=tokenizer.checkpoint"])
    best = Trainer(model_file=str(work / "tokenizer.checkpoint"), device="cpu")
    fit.save_small(best, work / "compact/tokenize.pt")
