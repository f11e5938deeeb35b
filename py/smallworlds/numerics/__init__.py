"""Numerical methods. Nothing here is public."""
