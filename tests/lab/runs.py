from functools import cache

from game.lab.catalogue import EXPERIMENTS
from game.lab.scenario import Scenario


def worked_out(scenario):
    timeline = scenario.timeline()
    while not (timeline.extend() and timeline.check()):
        pass
    return timeline


@cache
def measured(name, collisions=None, **changes):
    scenario = Scenario.of(EXPERIMENTS[name], changes, collisions)
    return {found.name: found for found in scenario.measurements(worked_out(scenario))}
