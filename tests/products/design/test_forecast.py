"""The forecast's own solver, which stands in for the one that the site leaves out."""

import numpy as np

from fitspress.products.design.forecast import solved


def test_it_agrees_with_numpy():
    random = np.random.default_rng(1)
    seen, means = random.normal(size=(20, 33)), random.normal(size=20)
    normal, values = seen.T @ seen + 1.5 * np.eye(33), seen.T @ means
    assert np.abs(solved(normal, values) - np.linalg.solve(normal, values)).max() < 1e-12
