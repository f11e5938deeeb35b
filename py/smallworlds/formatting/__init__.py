"""Results in words: numbers, intervals, sentences and tables."""

from smallworlds.formatting.intervals import Interval, Pieces
from smallworlds.formatting.sentences import describe_distribution

__all__ = ["Interval", "Pieces", "describe_distribution"]
