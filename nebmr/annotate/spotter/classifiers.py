"""The paper's seven classifiers, as scikit-learn has them."""

from __future__ import annotations

import warnings
from typing import Any


def fitted(name: str, rows: Any, labels: Any, is_dense: bool) -> Any:
    from sklearn import dummy, ensemble, exceptions, linear_model, naive_bayes, neighbors, neural_network, tree

    classifier = {
        "dummy": dummy.DummyClassifier(),
        "c45": tree.DecisionTreeClassifier(criterion="entropy", min_samples_leaf=3, random_state=0),  # CART is its kin.
        "knn": neighbors.KNeighborsClassifier(5, algorithm="brute"),
        "lp": linear_model.LogisticRegression(max_iter=150),  # A perceptron with a softmax is this.
        "mlp": neural_network.MLPClassifier(
            (30,),
            batch_size=min(256, len(labels)),
            learning_rate_init=0.003,
            max_iter=max(8, 100_000 // len(labels)),
            random_state=0,
        ),
        "nb": naive_bayes.GaussianNB() if is_dense else naive_bayes.MultinomialNB(),
        "rf": ensemble.RandomForestClassifier(20, random_state=0),
    }[name]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", exceptions.ConvergenceWarning)  # The passes are few on purpose.
        return classifier.fit(rows, labels)
