"""What layouts and levels are made and judged with: the bot, measures and proofs."""
