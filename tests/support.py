import subprocess
import sys
from pathlib import Path
from xml.sax.saxutils import escape

from nebmr import grammar
from nebmr.annotate import names
from nebmr.annotate.name_list import NameList
from nebmr.corpus import formats
from nebmr.corpus.files import File
from nebmr.pipeline.job import settings
from nebmr.records import Parse, Passage, Sentence, Span

ROOT = Path(__file__).parents[1]
DEMO = ROOT / "data/demo"


def command(*arguments, **options):
    return subprocess.run(
        [sys.executable, "-m", "nebmr", *map(str, arguments)], capture_output=True, text=True, **options
    )


def read(path, **options):
    return formats.documents(File.at(path, settings(**options).input))


def written(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def stamps(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*.parquet")}


def demo_passages():
    return [passage for path in sorted(DEMO.glob("*.xml")) for passage in read(path)[0].passages]


def bnc_file(path, *sentences, doc_id=None):
    """Each sentence is a string of tokens with spaces between them."""

    def token(form):
        tag = "w" if any(map(str.isalnum, form)) else "c"
        return f"<{tag}>{escape(form)} </{tag}>"

    body = "\n".join(f'<s n="{n}">{"".join(map(token, s.split()))}</s>' for n, s in enumerate(sentences, 1))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'<bncDoc xml:id="{doc_id or path.stem}"><wtext type="NEWS">\n{body}\n</wtext></bncDoc>', "utf-8")
    return path


def semeval_file(path, samples):
    """Each sample is (text with the name in brackets, tag, label)."""
    parts = []
    for n, (text, tag, label) in enumerate(samples, 1):
        is_reading = label in ("literal", "mixed", "unknown")
        attributes = f'reading="{label}"' if is_reading else f'reading="metonymic" metotype="{label}"'
        marked = escape(text).replace("[", f"<annot><{tag} {attributes}> ").replace("]", f" </{tag}></annot>")
        parts.append(f'<sample id="samp{n}"><par>\n{marked}\n</par></sample>')
    path.write_text("<sampletexts>\n" + "\n".join(parts) + "\n</sampletexts>", "utf-8")
    return path


def hand_parsed(tree, base_class="location"):
    """A mention from words written form/lemma/UPOS/head/deprel, with a star before each word of the name."""
    rows = [word.split("/") for word in tree.split()]
    starred = [n for n, row in enumerate(rows) if row[0][0] == "*"]
    forms = [row[0].lstrip("*") for row in rows]
    starts = [sum(len(form) + 1 for form in forms[:n]) for n in range(len(forms))]
    lemmas, upos, heads, deprels = ([row[n] for row in rows] for n in range(1, 5))
    ends = [start + len(form) for start, form in zip(starts, forms, strict=True)]
    xpos = ["POS" if form == "'s" else "X" for form in forms]
    entities = [base_class if tag == "PROPN" else None for tag in upos]
    words = grammar.tree(Parse(forms, starts, ends, lemmas, upos, xpos, [*map(int, heads)], deprels, entities))
    text = " ".join(forms)
    sentence = Sentence("doc", 0, 0, text, len(forms), Passage(text))
    pm = names.possible_metonymy(sentence, words, Span(starred[0], starred[-1] + 1, base_class), NameList([]))
    return grammar.Mention(pm, words, text)


def contents(run):
    """Every row of every table in a fixed order, with confidences rounded to the stated tolerance."""
    found = {}
    for name in ("documents", "sentences", "pms", "decisions", "relations", "frequencies", "problems"):
        for resolver in run.manifest["resolvers"] if name in ("decisions", "relations") else [None]:
            rows = run.table(name, resolver).to_pylist()
            for row in rows:
                if row.get("confidence"):
                    row["confidence"] = round(row["confidence"], 6)
            found[name, resolver] = sorted(rows, key=repr)
    return found
