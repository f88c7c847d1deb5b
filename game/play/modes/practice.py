"""Practice: one stage or wave under the rules of its own mode, with no record and no rank."""

from game.play.challenge import Challenge, Replay


def challenge(whole: Challenge, stage: int) -> Challenge:
    return Challenge(whole.rules, (whole.layout(stage),), stage)


def proof(whole: Challenge, stage: int) -> Replay:
    """That stage's proven route, for Show me. It has no inputs if the layout came without one."""
    return Replay(challenge(whole, stage), whole.layout(stage).route)
