"""Paths as arrays, stage proofs and exact arithmetic. Never imported on the way to playing."""
