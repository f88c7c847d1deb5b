"""Routes, bots and proofs for layouts and levels. It uses numpy, so playing never imports it."""
