"""One package for each lesson. registry.py lists them, and docs/architecture.md describes one."""
