"""Calculations on priors and posteriors: comparison, approximation, simulation and checks."""
