"""The network in floating point, and how it learns from tables and their targets."""

from __future__ import annotations

import copy
from collections.abc import Callable

import torch
from torch import Tensor, nn

from spiderqt.search.coach.features import TOTALS
from spiderqt.search.coach.network import SHAPE, WEIGHT_SCALE
from training.selfplay import Judge

FEATURES, PHASES, UNITS, SECOND_UNITS = SHAPE

# The log-odds that an untrained network gives to each of these. It is all that a person tells it.
FIRST_GUESS = {
    "pile": -0.3,
    "on_hidden": -0.04,
    "on_other_rank": -0.04,
    "on_other_suit": -0.2,
    "hidden_card": -0.11,
    "turn": 0.75,
    "first_gap": 1.1,
}
FIRST_BIAS = 4.0
BIAS_COUNT = 16
# The search seeks out any noise in the weights, so it plays by their running average.
AVERAGED_STEPS = 200


class Net(nn.Module):
    """Its weights are for counts that are centred and scaled, which makes its steps far surer."""

    mean: Tensor
    scale: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(FEATURES))
        self.register_buffer("scale", torch.ones(FEATURES))
        self.inputs = nn.Parameter(0.03 * torch.randn(FEATURES, UNITS))
        self.biases = nn.Parameter(torch.zeros(UNITS))
        self.second_inputs = nn.Parameter(torch.randn(UNITS, SECOND_UNITS) / UNITS**0.5)
        self.outputs = nn.Parameter(0.01 * torch.randn(PHASES, UNITS))
        self.second_biases = nn.Parameter(torch.zeros(PHASES, SECOND_UNITS))
        self.second_outputs = nn.Parameter(0.03 * torch.randn(PHASES, SECOND_UNITS))

    @torch.no_grad()
    def begin(self, features: Tensor) -> None:
        """Takes the counts' means and spreads from a sample, and makes the first guess."""
        self.mean[:] = features.float().mean(dim=0)
        self.scale[:] = 1 / features.float().std(dim=0).clamp(min=1)
        # Two opposite rectifiers make a straight line.
        guess = first_guess().to(self.mean.device)
        signs = torch.tensor([1.0, -1.0], device=self.mean.device)
        self.inputs[:, :2] = (guess / self.scale)[:, None] * signs
        self.biases[:2] = (guess @ self.mean) * signs
        self.outputs[:, :2] = signs

    def first_layer(self) -> tuple[Tensor, Tensor]:
        """The weights and biases for plain counts."""
        weights = self.inputs * self.scale[:, None]
        return weights, self.biases - self.mean @ weights

    def forward(self, features: Tensor, phases: Tensor) -> Tensor:
        sums = ((features - self.mean) * self.scale) @ self.inputs + self.biases
        return self._from_units(sums.relu(), phases)

    @torch.no_grad()
    def judge(self) -> Judge:
        """The same function, made quick for play."""
        weights, biases = self.first_layer()
        kind = torch.half if weights.is_cuda else torch.float
        weights, biases = weights.to(kind), biases.to(kind)

        def judge(features: Tensor, phases: Tensor) -> Tensor:
            units = torch.addmm(biases, features.to(kind), weights).relu_()
            return self._from_units(units.float(), phases)

        return judge

    def _from_units(self, units: Tensor, phases: Tensor) -> Tensor:
        phase = (phases[:, None] == torch.arange(PHASES, device=phases.device)).float()
        second = (units @ self.second_inputs + phase @ self.second_biases).relu()
        return ((units @ self.outputs.T + second @ self.second_outputs.T) * phase).sum(dim=1)

    @torch.no_grad()
    def packed(self) -> bytes:
        """As the kernel takes them."""
        weights, biases = self.first_layer()
        weights[TOTALS["bias"]] += biases / BIAS_COUNT
        parts = weights, self.second_inputs.T, self.outputs, self.second_biases, self.second_outputs
        scaled = torch.cat([part.flatten() for part in parts]) * WEIGHT_SCALE
        return bytes(scaled.round().clamp(-32767, 32767).cpu().numpy().astype("<i2").tobytes())


def first_guess() -> Tensor:
    guess = torch.zeros(FEATURES)
    for name, weight in FIRST_GUESS.items():
        guess[TOTALS[name]] = weight
    guess[TOTALS["bias"]] = FIRST_BIAS / BIAS_COUNT
    return guess


class Learner:
    """Lowers the cross-entropy: the two big matrices by Muon, and the rest by Adam."""

    def __init__(self, net: Net, batch: int, decay: float) -> None:
        device = net.mean.device
        self.net, self.average = net, copy.deepcopy(net).requires_grad_(False)
        self.rate, self._decay = torch.zeros((), device=device), decay
        self._batch = (
            torch.zeros(batch, FEATURES, dtype=torch.uint8, device=device),
            torch.zeros(batch, dtype=torch.long, device=device),
            torch.zeros(batch, device=device),
        )
        self._momenta = [(each, torch.zeros_like(each)) for each in (net.inputs, net.second_inputs)]
        rest = net.biases, net.outputs, net.second_biases, net.second_outputs
        self._adam = torch.optim.AdamW(
            rest, self.rate, weight_decay=decay, fused=True, capturable=net.mean.is_cuda
        )
        self._step = _recorded(self._learn) if net.mean.is_cuda else self._learn

    def study(self, features: Tensor, phases: Tensor, targets: Tensor) -> None:
        for place, values in zip(self._batch, (features, phases, targets), strict=True):
            place.copy_(values)
        self._step()

    def _learn(self) -> None:
        features, phases, targets = self._batch
        values = self.net(features, phases)
        chances = values.detach().sigmoid()
        # Tables that are nearly won or lost count for more, or play there would be aimless.
        stress = (4 * chances * (1 - chances) + 0.02) ** -0.5
        self.net.zero_grad()
        loss = nn.functional.binary_cross_entropy_with_logits(values, targets, stress)
        torch.autograd.backward(loss)
        self._adam.step()
        with torch.no_grad():
            # PyTorch's own Muon cannot be replayed with a rate that changes.
            for weights, momentum in self._momenta:
                assert weights.grad is not None
                step = _evened(weights.grad.lerp(momentum.lerp_(weights.grad, 0.05), 0.95))
                weights.sub_(self.rate * (0.2 * len(weights) ** 0.5 * step + self._decay * weights))
            for average, latest in zip(
                self.average.parameters(), self.net.parameters(), strict=True
            ):
                average.lerp_(latest, 1 / AVERAGED_STEPS)


def _evened(matrix: Tensor) -> Tensor:
    """With all its singular values brought near to 1, by Newton-Schulz steps."""
    matrix = matrix / (torch.linalg.norm(matrix) + 1e-12)
    for _ in range(5):
        square = matrix.T @ matrix
        factor = torch.addmm(square, square, square, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, matrix, factor, beta=3.4445)
    return matrix


def _recorded(step: Callable[[], None]) -> Callable[[], None]:
    """On a GPU a step takes less time than Python needs to ask for it, so it is replayed."""
    stream = torch.cuda.Stream()  # type: ignore[no-untyped-call]
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        for _ in range(3):
            step()
    torch.cuda.current_stream().wait_stream(stream)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        step()
    return graph.replay
