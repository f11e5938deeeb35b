"""The stored state, and the inputs of the view."""

from dataclasses import dataclass
from typing import Annotated, Literal

from smallworlds.formatting import Interval
from smallworlds.lessons.state import Proportion, ShortText, SimulatorSeed
from smallworlds.schema import Range, Stored

TrialCount = Annotated[int, Range(0, 10**9)]
PriorShape = Annotated[float, Range(0.5, 1e6)]


@dataclass(frozen=True)
class GroupCounts:
    """While it is being typed, `successes` can exceed `trials`. The view reports that."""

    name: ShortText = ""
    successes: TrialCount = 0
    trials: TrialCount = 0


@dataclass(frozen=True)
class GroupPrior:
    a: PriorShape = 1
    b: PriorShape = 1


@dataclass(frozen=True)
class CompareState:
    """Mode "globes" uses `globes`. Mode "counts" uses `groups` and `quantity`."""

    mode: Literal["globes", "counts"] = "globes"
    globes: tuple[GroupCounts, GroupCounts] = (GroupCounts("Blue"), GroupCounts("Orange"))
    groups: tuple[GroupCounts, GroupCounts] = (GroupCounts("Group A"), GroupCounts("Group B"))
    quantity: ShortText = "Success rate"
    prior: GroupPrior = GroupPrior()
    second_prior: GroupPrior | None = None  # None: both groups use `prior`
    margin: Annotated[float, Range(0, 1)] = 0  # the ROPE's half-width; 0 for no ROPE
    future_trials: Annotated[int, Range(1, 1000)] = 10
    seed: SimulatorSeed = 0
    mystery: SimulatorSeed = 0  # determines the globes' true shares of water
    revealed: bool = False
    zoom: bool = False


@dataclass(frozen=True)
class CompareInputs:
    compare: Stored[CompareState]
    interval: Stored[Interval | None]
    truths: tuple[Proportion, Proportion] | None = None  # once revealed
