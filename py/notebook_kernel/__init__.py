"""Executes notebook cells. It runs in the sandboxed worker, and natively in tests."""
