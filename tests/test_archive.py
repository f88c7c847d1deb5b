"""The packed game, against what works on the tested runtime and fails on pygbag's."""

import ast
import codecs
import io
import sys
import tarfile

import pytest

from tools.web.archive import pack

MISSING_OR_FAKE_MODULES = {
    *("statistics", "wave", "timeit", "graphlib", "doctest", "cProfile", "unittest", "shelve"),
    *("sched", "decimal", "fractions", "threading", "platform", "importlib.metadata"),
}
PRESENT_CODECS = {"utf-8", "utf-8-sig", "utf-16", "cp437"}
# str.encode and bytes.decode do these in C, with no codec file.
BUILT_IN_CODECS = {"ascii", "iso8859-1"}


@pytest.fixture(scope="module")
def archive():
    return pack().archive


@pytest.fixture(scope="module")
def files(archive):
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {item.name.removeprefix("assets/"): tar.extractfile(item).read() for item in tar}


@pytest.fixture(scope="module")
def modules(files):
    return {name: ast.parse(source) for name, source in files.items() if name.endswith(".py")}


def nodes(modules, kind):
    for name, module in modules.items():
        yield from ((name, node) for node in ast.walk(module) if isinstance(node, kind))


def imports(modules):
    """Each file and dotted name that it imports; `from a import b` gives both a and a.b."""
    for name, node in nodes(modules, ast.Import):
        yield from ((name, alias.name) for alias in node.names)
    for name, node in nodes(modules, ast.ImportFrom):
        if not node.level:
            yield name, node.module
            yield from ((name, f"{node.module}.{alias.name}") for alias in node.names)


def calls(modules, *endings):
    found = nodes(modules, ast.Call)
    return [(name, call) for name, call in found if ast.unparse(call.func).endswith(endings)]


def test_it_is_under_1500_kb(archive):
    assert len(archive) < 1_500_000


def test_it_holds_the_game_and_its_assets_and_no_more(files):
    assert {name.split("/")[0] for name in files} == {"main.py", "game", "assets"}
    assert {"game/host/browser.py", "assets/languages/ja/play.toml"} <= set(files)
    unwanted = ("game/analysis", "game/cli", "game/host/desktop", "assets/web", "assets/music/")
    assert [name for name in files if name.startswith(unwanted) or "__pycache__" in name] == []


def test_an_unchanged_game_packs_to_the_same_bytes(archive):
    assert pack().archive == archive


def test_main_has_the_header_and_ends_with_asyncio_run(files, modules):
    header = b'# /// script\n# dependencies = ["pygame-ce"]\n# ///\n'
    assert files["main.py"].replace(b"\r\n", b"\n").startswith(header)
    assert ast.unparse(modules["main.py"].body[-1]) == "asyncio.run(main())"
    assert b"from ." not in files["main.py"]


def test_every_import_exists_on_pygbag(modules):
    allowed = (sys.stdlib_module_names | {"game", "pygame", "js"}) - MISSING_OR_FAKE_MODULES
    assert [
        (name, imported)
        for name, imported in imports(modules)
        if imported.split(".")[0] not in allowed or imported in MISSING_OR_FAKE_MODULES
    ] == []


def test_nothing_imports_a_part_of_the_game_that_was_left_out(modules):
    packed = {name.removesuffix(".py").removesuffix("/__init__") for name in modules}
    assert [
        (name, node.module)
        for name, node in nodes(modules, ast.ImportFrom)
        if str(node.module).startswith("game.") and node.module.replace(".", "/") not in packed
    ] == []


def test_every_codec_exists_on_pygbag(modules):
    def named_codecs(call, position):
        named = call.args[position:][:1] + [k.value for k in call.keywords if k.arg == "encoding"]
        return {codecs.lookup(n.value).name for n in named if isinstance(n, ast.Constant)}

    for name, call in calls(modules, ".encode", ".decode"):
        assert named_codecs(call, 0) <= PRESENT_CODECS | BUILT_IN_CODECS, name
    for name, call in calls(modules, ".read_text"):
        assert named_codecs(call, 0) <= PRESENT_CODECS, name


def test_nothing_relies_on_the_shared_random_generator(modules):
    """pygbag seeds it with 1 on every visit."""
    used = {ast.unparse(node) for _, node in nodes(modules, ast.Attribute)}
    used |= {imported for _, imported in imports(modules)}
    from_random = {name for name in used if name.startswith("random.")}
    imports_module = any(a.name == "random" for _, n in nodes(modules, ast.Import) for a in n.names)
    if not imports_module:  # then `random` can only be a variable
        from_random &= {imported for _, imported in imports(modules)}
    assert from_random <= {"random.Random", "random.SystemRandom"}


def test_only_the_host_waits_for_a_frame(modules):
    assert [name for name, _ in calls(modules, "sleep")] == ["game/host/browser.py"]


def test_no_call_that_fails_on_one_of_the_runtimes(modules):
    assert calls(modules, "sys.exit", "set_timer", "time.Clock", "time.wait", "time.delay") == []
    attributes = nodes(modules, ast.Attribute)
    assert [name for name, node in attributes if ast.unparse(node).endswith("mixer.music")] == []
    for name, call in calls(modules, "display.set_mode"):
        assert (len(call.args), call.keywords) == (1, []), name


def test_only_the_host_talks_to_javascript(modules):
    users = {name for name, imported in imports(modules) if imported == "js"}
    assert {name for name in users if not name.startswith("game/host/browser")} == {"main.py"}


def test_sounds_are_ogg_vorbis(files):
    sounds = [name for name in files if name.endswith((".ogg", ".wav", ".mp3", ".flac", ".opus"))]
    assert sounds
    for name in sounds:
        assert files[name].startswith(b"OggS") and b"\x01vorbis" in files[name][:100], name
