"""Distribution families, one per file, and the wrappers that combine them.

A family that can be a prior has an `update` method, which returns the posterior.
"""
