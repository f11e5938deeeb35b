"""Assignments, submissions and gradebooks. docs/assignments.md specifies both file formats."""
