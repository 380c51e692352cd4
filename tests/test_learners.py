"""The memory-based resolvers, the valence dictionary and the spotter."""

import json
import random
from collections import Counter

import numpy as np
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import entropy
from sklearn.metrics import mutual_info_score

import nebmr
from nebmr.annotate.spotter import model
from nebmr.annotate.spotter.attributes import Token
from nebmr.annotate.spotter.windows import Encoding
from nebmr.lexicon import em_selection, noun_senses, valence
from nebmr.lexicon.em_selection import Clause
from nebmr.pipeline import spotting, teaching
from nebmr.pipeline.job import Job
from nebmr.resolve.memory import learner, related
from nebmr.resolve.memory.learner import Context, Example
from tests.support import DEMO, command, hand_parsed, semeval_file, written

PEOPLE = "place-for-people"
RELATED = ["People protested loudly.", "They live in the country.", "He drove a car.", "She works for the company."]
THANKED = [f"They hugged the {noun}." for noun in "teacher nurse doctor farmer driver soldier".split()]


@pytest.fixture(scope="module")
def parsed(client, tmp_path_factory):
    folder = tmp_path_factory.mktemp("parsed")
    own = written(folder / "own.txt", "\n\n".join(RELATED * 3 + THANKED + ["They hugged Peru."] * 9))
    return nebmr.run([DEMO, own], folder / "run", client, parse="all", resolvers="rules")


def example(head, label, role="subject", kind=""):
    return Example("location", Context(role, head, kind, "none", "singular"), label, head)


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 2)), min_size=1, max_size=30))
def test_gain_ratio(pairs):
    values, labels = np.array(pairs).T
    split = entropy(np.bincount(values))
    assert learner.gain_ratio(values, labels) == pytest.approx(
        mutual_info_score(values, labels) / split if split else 0, abs=1e-9
    )


def test_all_tied_neighbours_vote_and_an_unseen_head_goes_by_its_class():
    says, lies = "verb.communication", "verb.stative"
    memory = learner.Memory(
        [example("say", PEOPLE, kind=says), example("deny", PEOPLE, kind=says), example("mean", "literal", kind=says)]
        + [example(verb, "literal", kind=lies) for verb in ("lie", "border", "extend")]
    )
    label, distance, tied = memory.nearest(example("announce", None, kind=says).context)
    assert (label, len(tied)) == (PEOPLE, 3) and 0 < distance < 1
    assert memory.nearest(example("mean", None, kind=says).context)[:2] == ("literal", 0)


def test_a_users_memory_in_a_run(client, tmp_path):
    samples = [("[Peru] announced a plan.", "location", PEOPLE), ("They live in [Chile].", "location", "literal")]
    assert (
        command("train", "memory", semeval_file(tmp_path / "gold.xml", samples), "-o", tmp_path / "m.json").returncode
        == 0
    )
    text = written(tmp_path / "a.txt", "Norway declared a truce. We slept in Spain. IBM left.")
    run = nebmr.run(text, tmp_path / "run", client, resolvers="memory", memory_model=tmp_path / "m.json")
    lines = run.concordance()
    assert [line["pattern"] for line in lines] == [PEOPLE, None, None] and "[Peru] announced" in lines[0]["reason"]
    assert "memory" in nebmr.run(text, run.path, client, resolvers="rules").manifest["resolvers"]
    with pytest.raises(nebmr.ModelError, match="--memory-model"):
        nebmr.run(text, tmp_path / "other", client, resolvers="memory")


def test_scrubbing():
    examples = [example("say", "literal"), example("say", PEOPLE), example("lie", "literal")]
    assert [related.scrubbed(examples, how) for how in ("none", "literal", "both")] == [
        examples,
        examples[1:],
        examples[2:],
    ]


def test_a_labelled_fold_chooses_how_many_metonymic_examples():
    harvested = [example(str(n), "literal") for n in range(600)] + [example(f"m{n}", PEOPLE) for n in range(300)]
    assert Counter(e.label for e in related.grown(harvested, [], "both", 0)) == {"literal": 500, PEOPLE: 100}
    assert len(related.grown(harvested, harvested[600:], "both", 0)) == 800


def test_learning_from_related_words_needs_no_labels(parsed, demo_run, tmp_path):
    teaching.train_related(parsed, [], tmp_path / "m.json", Job(), "literal", 0)
    text = "Peru protested loudly. They live in Chile. He drove a Volvo."
    found = [
        e.decisions["memory"].label for e in nebmr.explain(text, resolvers="memory", memory_model=tmp_path / "m.json")
    ]
    assert found == [PEOPLE, "literal", "organisation-for-product"]
    with pytest.raises(nebmr.NebmrError, match="--parse all"):
        teaching.wholly_parsed(demo_run.path)


def test_whole_frames_see_what_independent_slots_cannot():
    frame = ("eat", "subject", "object")
    clauses = Counter(
        {Clause(frame, (("a",), ("x",))): 3, Clause(frame, (("b",), ("y",))): 5, Clause(frame, (("a",), ("x", "y"))): 1}
    )
    last = {name: select(clauses)[-1] for name, select in em_selection.ALGORITHMS.items()}
    assert last == {"whole": [("a", "x")], "incr": [("a", "x")], "indep": [("a", "y")]}


@given(st.lists(st.sets(st.sampled_from("abcd"), min_size=1).map(sorted), min_size=1, max_size=8))
def test_em_selection_is_what_the_textbook_steps_give(offers):
    chance = dict.fromkeys("abcd", 1.0)
    for _ in range(em_selection.ROUNDS):
        chance = {
            s: sum(chance[s] / sum(chance[o] for o in offer) for offer in offers if s in offer) / len(offers)
            for s in chance
        }
    expected = [
        [(s,) for s in offer if chance[s] >= em_selection.TIED * max(chance[o] for o in offer)] for offer in offers
    ]
    assert em_selection.select([0] * len(offers), [1] * len(offers), lambda n: [(s,) for s in offers[n]]) == expected


def test_a_passive_is_reduced_to_its_active_and_a_name_fills_no_slot():
    words = hand_parsed(
        "treaty/treaty/NOUN/2/nsubj:pass signed/sign/VERB/0/root by/by/ADP/4/case "
        "*Peru/Peru/PROPN/2/obl:agent in/in/ADP/6/case it/it/PRON/2/obl"
    ).words
    assert [clause for clause, _ in valence.clauses(words)] == [
        (("sign", "subject", "object", "pp:in"), ("UNKNOWN", "treaty", "PRON"))
    ]


@pytest.mark.parametrize("algorithm", em_selection.ALGORITHMS)
def test_the_least_general_synset_that_covers_the_nouns(algorithm):
    reduced = Counter((("pat", "object"), (noun,)) for noun in ("poodle", "terrier", "spaniel"))
    assert {noun_senses.name(sense) for [(sense,)] in valence.selected(reduced, algorithm, "synsets").values()} == {
        "dog.n.01"
    }


def test_a_valence_dictionary_is_evidence_for_the_rules(parsed, tmp_path):
    path = tmp_path / "valence.parquet"
    assert command("train", "valence", parsed.path, "-o", path).returncode == 0
    rows = pq.read_table(path).to_pylist()
    assert [(r["sense"], r["probability"]) for r in rows if (r["verb"], r["slot"]) == ("hug", "object")] == [
        ("noun.person", 1)
    ]
    [without], [given] = (nebmr.explain("They hugged Peru.", resolvers="rules", valence=v) for v in (None, path))
    assert without.decisions["rules"].reading == "literal"
    assert given.decisions["rules"].label == PEOPLE and "100% of 6 common nouns" in given.decisions["rules"].reason


def labelled(count):
    chance = random.Random(0)
    for _ in range(count):
        place, thing = chance.choice(["Peru", "Chile", "Spain", "Kenya"]), chance.choice(["bed", "town", "church"])
        words = chance.choice([f"we flew to {place} today", f"we went to {thing} today", f"{place} signed it"]).split()
        yield spotting.Labelled(
            [Token(w, w.lower()) for w in words], ["location" if w == place else None for w in words]
        )


@pytest.mark.parametrize("classifier", ["dummy", "c45", "knn", "lp", "mlp", "nb", "rf"])
@pytest.mark.parametrize("embeddings", [None, "skip-gram", "cbow"])
def test_every_spotter_learns_and_is_the_same_when_opened_again(tmp_path, classifier, embeddings):
    encoding = Encoding(embeddings=embeddings, forms="root" if embeddings == "cbow" else "surface", dimensions=10)
    spotter, figures = spotting.train(labelled(200), ["location"], encoding, classifier, 0.99, False)
    assert (
        figures["error"] == figures["dummy_error"]
        if classifier == "dummy"
        else figures["error"] < figures["dummy_error"]
    )
    spotter.save(tmp_path / "s.npz")
    sentences = [sentence.tokens for sentence in labelled(20)]
    assert model.load(tmp_path / "s.npz").probabilities(sentences) == pytest.approx(spotter.probabilities(sentences))


def test_a_gate_for_a_corpus_without_capitals(client, tmp_path):
    lines = ("".join(f"{t.form} {'B-LOC' if c else 'O'}\n" for t, c in zip(*s, strict=True)) for s in labelled(200))
    result = command(
        "train",
        "spotter",
        written(tmp_path / "a.conll", "\n".join(lines)),
        "--lower-case",
        "-o",
        tmp_path / "s.npz",
        "--format",
        "json",
    )
    assert [(row["recall"], row["capitals_recall"]) for row in json.loads(result.stdout)] == [(1, 0)]
    text = written(tmp_path / "a.txt", "we flew to chile today.\n\nwe went to bed today.")
    plain, gated = (
        nebmr.run(text, tmp_path / str(n), client, gate=g) for n, g in enumerate([None, tmp_path / "s.npz"])
    )
    assert (plain.table("pms").num_rows, gated.table("pms")["canonical"].to_pylist()) == (0, ["Chile"])
    model.Spotter(Encoding(attributes=("MP",)), "lp", weights=np.zeros((3, 0))).save(tmp_path / "tags.npz")
    with pytest.raises(nebmr.ModelError, match="nothing is tagged yet"):
        nebmr.explain("Peru won.", gate=tmp_path / "tags.npz")
