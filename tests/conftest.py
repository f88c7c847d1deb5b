"""`--all` adds the tests marked slow, and those that need a browser."""


def pytest_addoption(parser):
    parser.addoption(
        "--all",
        action="store_true",
        help="also run the exhaustive proofs, the bot's statistics and the browsers",
    )


def pytest_collection_modifyitems(config, items):
    if config.getoption("--all"):
        return
    left_out = [item for item in items if _is_slow(item)]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if not _is_slow(item)]


def _is_slow(item):
    return item.path.parent.name == "browser" or item.get_closest_marker("slow") is not None
