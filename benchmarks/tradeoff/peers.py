"""The hypervolume that Optuna and BoTorch reach on the problems of `benchmarks/run tradeoff`.

    python benchmarks/tradeoff/peers.py [SEEDS [FIRST]]

It needs optuna, botorch and scipy. BoTorch is told the reference point, which Certune and Optuna must guess.
"""

import math
import sys
import time
import warnings

import optuna
import torch
from botorch.acquisition import AcquisitionFunction
from botorch.acquisition.multi_objective import ExpectedHypervolumeImprovement
from botorch.fit import fit_gpytorch_mll
from botorch.models import SingleTaskGP
from botorch.optim import optimize_acqf
from botorch.utils.multi_objective.box_decompositions import FastNondominatedPartitioning
from gpytorch.mlls import ExactMarginalLogLikelihood

BUDGET = 60


def branin_currin(a, b):
    x, y = 15 * a - 5, 15 * b
    branin = (y - 5.1 * x * x / (4 * math.pi**2) + 5 * x / math.pi - 6) ** 2
    branin += 10 * (1 - 1 / (8 * math.pi)) * math.cos(x) + 10
    currin = (2300 * a**3 + 1900 * a * a + 2092 * a + 60) / (100 * a**3 + 500 * a * a + 4 * a + 20)
    currin *= 1 - math.exp(-0.5 / b) if b > 0 else 1
    return [branin, currin, (x - 2.5) ** 2 + (y - 7.5) ** 2 - 50]


def constr(a, b):
    x, y = 0.1 + 0.9 * a, 5 * b
    return [x, (1 + y) / x, 6 - y - 9 * x, 1 + y - 9 * x]


# Each gives two objectives and then its constraints, on the unit square.
PROBLEMS = {"branin-currin": (branin_currin, (80, 12)), "constr": (constr, (1.1, 10))}


def hypervolume(rows, reference):
    volume, ceiling = 0, reference[1]
    for first, second in sorted(row[:2] for row in rows if max(row[2:]) <= 0):
        if first < reference[0] and second < ceiling:
            volume += (reference[0] - first) * (ceiling - second)
            ceiling = second
    return volume


def by_optuna(function, reference, seed):
    rows = []

    def objective(trial):
        rows.append(function(trial.suggest_float("a", 0, 1), trial.suggest_float("b", 0, 1)))
        return rows[-1][:2]

    sampler = optuna.samplers.GPSampler(
        seed=seed, deterministic_objective=True, constraints_func=lambda trial: rows[trial.number][2:]
    )
    optuna.create_study(directions=["minimize", "minimize"], sampler=sampler).optimize(objective, BUDGET)
    return rows


class FeasibleImprovement(AcquisitionFunction):
    """The logarithm of the exact expected hypervolume improvement times the probability of feasibility."""

    def __init__(self, objectives, constraints, corner, front):
        super().__init__(objectives)
        self.constraints = constraints
        self.improvement = ExpectedHypervolumeImprovement(
            objectives, corner.tolist(), FastNondominatedPartitioning(corner, front)
        )

    def forward(self, X):
        margins = self.constraints.posterior(X)
        feasible = torch.special.log_ndtr(margins.mean / margins.variance.sqrt()).sum(dim=(-1, -2))
        return self.improvement(X).clamp_min(1e-300).log() + feasible


def fitted(points, values, earlier):
    """Hyperparameters are fitted at each of the first 20 trials and then at every fifth, and are kept in between."""
    model = SingleTaskGP(points, values)
    if len(points) < 20 or len(points) % 5 == 0:
        fit_gpytorch_mll(ExactMarginalLogLikelihood(model.likelihood, model))
    else:
        model.load_state_dict(dict(earlier.named_parameters()), strict=False)
    return model.eval()


def by_botorch(function, reference, seed):
    torch.manual_seed(seed)
    points = torch.quasirandom.SobolEngine(2, scramble=True, seed=seed).draw(6, dtype=torch.double)
    corner = -torch.tensor(reference, dtype=torch.double)
    square = torch.tensor([[0, 0], [1, 1]], dtype=torch.double)
    objectives = constraints = None
    while True:
        rows = [function(*point) for point in points.tolist()]
        if len(rows) == BUDGET:
            return rows
        gains = -torch.tensor(rows, dtype=torch.double)  # BoTorch maximises
        objectives = fitted(points, gains[:, :2], objectives)
        constraints = fitted(points, gains[:, 2:], constraints)
        front = gains[(gains[:, 2:] >= 0).all(dim=1), :2]
        acquisition = FeasibleImprovement(objectives, constraints, corner, front)
        point, _ = optimize_acqf(
            acquisition,
            square,
            q=1,
            num_restarts=4,
            raw_samples=512,
            options={"maxiter": 15, "topn": True},
            retry_on_optimization_warning=False,
        )
        points = torch.cat([points, point])


def main(seeds="3", first="0"):
    warnings.simplefilter("ignore")
    optuna.logging.disable_default_handler()
    torch.set_num_threads(1)
    for seed in range(int(first), int(first) + int(seeds)):
        for peer, search in {"BoTorch": by_botorch, "Optuna": by_optuna}.items():
            for problem, (function, reference) in PROBLEMS.items():
                began = time.process_time()
                volume = hypervolume(search(function, reference, seed), reference)
                print(f"{peer}, {problem}, seed {seed}: {volume:.5g} in {time.process_time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
