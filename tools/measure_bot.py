"""Measure the shipped layouts: how the bot fares on them, and what cheap ways of playing score."""

import argparse
from datetime import date
from statistics import mean, median

from game.formats import bundled, courses
from game.play.challenge import Challenge, Replay
from game.play.courses import CourseKind
from game.play.modes import endless
from game.play.modes.campaign import CAMPAIGN
from game.play.playback import verify
from game.play.results import Result
from game.play.ship import TICKS_PER_SECOND, Steer
from game.solver.ephemeris import follow
from tools.design import bot, measures, policies, standing
from tools.design.stages import DESIGNS

FIRST_SEED = 1_000_000
"""The searches seed the bot with a candidate's number, so these seeds chose no layout."""


def print_stage(stage: int, runs: int, seed: int) -> None:
    tables = [follow(bundled.read(path)) for path in bundled.stage_files(stage)]
    for delay in bot.QUICK, bot.SLOW:
        trials = [bot.play(table, runs, seed + n, delay) for n, table in enumerate(tables)]
        rates = [float(each.won.mean()) for each in trials]
        print(f"Stage {stage}, {delay} ms: cleared {mean(rates):.1%} of {runs * len(rates)} runs")
        print("  by layout:", *(f"{rate:.0%}" for rate in rates), flush=True)
    for measure in (
        measures.mean_speed,
        measures.curved_share,
        measures.most_turns,
        standing.parking_share,
    ):
        values = [measure(table) for table in tables]
        print(f"  {measure.__name__}: {min(values):.2f} to {max(values):.2f}")


def print_cheap_scores() -> None:
    """Each stage's best is added up, though no one policy gets them all."""
    total = 0
    for stage in DESIGNS:
        score, name, path = max(
            (
                policies.play(CAMPAIGN.challenge([bundled.read(path)]), policy).score,
                name,
                path,
            )
            for path in bundled.stage_files(stage)
            for name, policy in policies.cheap_policies().items()
        )
        total += score
        print(f"Stage {stage}: the best cheap score is {score}, by {name!r} on {path.name}")
    print(f"Together {total}")


def bot_results(challenge: Challenge, runs: int, seed: int) -> list[Result]:
    """The bot's keys for each stage in turn, played through the real rules."""
    stages = range(1, len(challenge.layouts) + 1)
    by_stage = [bot.play(follow(challenge.only(n)), runs, seed + n) for n in stages]
    results = []
    for number in range(runs):
        inputs: tuple[Steer, ...] = ()
        for trials in by_stage:
            inputs += trials.inputs(number)
            if not trials.won[number]:
                break
        results.append(verify(Replay(challenge, inputs)))
    return results


def print_classic_scores(runs: int, seed: int) -> None:
    classic = courses.campaign_challenge(CourseKind.CLASSIC, date.min)
    proven = verify(Replay(classic, tuple(s for layout in classic.layouts for s in layout.route)))
    print(f"Classic by the proven routes: {proven.score}, rank {proven.rank}")
    results = sorted(bot_results(classic, runs, seed), key=lambda result: result.score)
    print("Classic by the bot:", *(f"{result.score}{result.rank}" for result in results))


def endless_seconds(challenge: Challenge, runs: int, seed: int) -> list[float]:
    """How long each of the bot's runs lasts, with the glides."""
    rules = challenge.rules
    hits: list[list[int]] = [[] for _ in range(runs)]
    wave_ticks, lives = (rules.stage_ticks or 0) + rules.glide_ticks, rules.lives or 0
    for wave in range(1, endless.WAVES + 1):
        trials = bot.play(follow(challenge.only(wave)), runs, seed + wave)
        for so_far, ticks in zip(hits, trials.hit_ticks, strict=True):
            so_far += [(wave - 1) * wave_ticks + tick for tick in ticks]
        if all(len(so_far) >= lives for so_far in hits):
            break
    end = endless.WAVES * wave_ticks - rules.glide_ticks
    return [(ticks[lives - 1] if len(ticks) >= lives else end) / TICKS_PER_SECOND for ticks in hits]


def print_endless(seeds: int, seed: int) -> None:
    challenges = (
        courses.endless_challenge(CourseKind.SHUFFLE, date.min, n)
        for n in range(seed, seed + seeds)
    )
    times = sorted(time for one in challenges for time in endless_seconds(one, 10, one.seed))
    tenth = len(times) // 10
    print(
        f"Endless: the median of {len(times)} runs is {median(times):.0f} s;"
        f" 80% last {times[tenth]:.0f} to {times[-tenth - 1]:.0f} s"
    )


def main() -> None:
    parts = ("stages", "classic", "cheap", "endless")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=30, help="on each layout")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=parts)
    arguments = parser.parse_args()
    if arguments.runs < 10 or arguments.seed < 0:
        parser.exit(2, "--runs must be at least 10, and --seed at least 0\n")
    runs, seed = arguments.runs, FIRST_SEED * (1 + arguments.seed)
    wanted = [arguments.only] if arguments.only else parts
    if "stages" in wanted:
        for stage in DESIGNS:
            print_stage(stage, runs, seed)
    if "classic" in wanted:
        print_classic_scores(2 * runs, seed)
    if "cheap" in wanted:
        print_cheap_scores()
    if "endless" in wanted:
        print_endless(runs // 5, seed)


if __name__ == "__main__":
    main()
