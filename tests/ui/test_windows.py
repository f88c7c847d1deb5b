"""Several windows on one save, and a storage that refuses: no work is lost."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.formats import backup, bundled, codes
from game.formats.library import Library
from game.formats.save_versions import UNNAMED
from game.formats.saves import SaveFile, format_save
from game.formats.storage import MAX_FILE_BYTES
from game.physics import Ball, World
from game.play.scene import Scene
from game.ui.screens.drafts import Drafts
from game.ui.toolkit.inputs import FileOpened
from tests.ui.player import MemoryStorage, Player
from tests.ui.test_editor import enter, first_ball, titles, visit

CASES = Path(__file__).parents[1] / "formats/cases"


def with_mass(scene, mass):
    first, *others = scene.world.balls
    return replace(scene, world=replace(scene.world, balls=(replace(first, mass=mass), *others)))


def kept(storage):
    """By title, the first ball's mass in each set-up that a new window finds."""
    library = Library(SaveFile(storage))
    masses = {scene.title: scene.world.balls[0].mass for scene in library.scenes().values()}
    assert len(masses) == len(library.scenes())
    unnamed = library.get(UNNAMED)
    return masses | ({"": unnamed.world.balls[0].mass} if unnamed else {})


def named(name="Mine"):
    player = visit(None)
    player.tap("more", "tab-set_up")
    enter(player, "name", name)
    player.tap("tab-balls")
    return player


def test_a_window_that_waited_on_the_title_shows_the_others_work():
    waiting = Player()
    enter(visit(waiting.host.storage), "m1", "777")
    waiting.tap("observe", "speed-up")
    assert (first_ball(waiting).mass, kept(waiting.host.storage)) == (777, {"": 777})


def test_two_windows_that_edit_the_unnamed_set_up_keep_both():
    here = visit(None)
    enter(visit(here.host.storage), "m1", "5")
    enter(here, "m1", "7")
    assert kept(here.host.storage) == {"": 5, "Set-up 1": 7}
    assert "Another window changed this set-up. Yours is kept as “Set-up 1”." in here.texts()


def test_a_preset_does_not_replace_work_that_this_window_never_saw():
    here = visit(None)
    enter(visit(here.host.storage), "m1", "5")
    here.tap("randomise", "randomise", "presets", "periodic")
    assert kept(here.host.storage) == {"": 1e8, "Set-up 1": 5}


@pytest.mark.parametrize("action", ["undo", "rename"])
def test_undo_and_rename_leave_the_other_windows_version(action):
    here = named()
    enter(here, "m1", "3")
    if action == "rename":
        here.tap("tab-set_up", "set-ups")
    there = visit(here.host.storage)
    enter(there, "m1", "5")
    there.tap("tab-set_up")
    enter(there, "name", "Theirs")
    if action == "undo":
        here.tap("undo")
        assert kept(here.host.storage) == {"Theirs": 5, "Mine": 9e5}
    else:
        enter(here, "rename", "Ours")
        assert kept(here.host.storage) == {"Theirs": 5, "Ours": 3}


def test_edits_in_turns_make_one_copy():
    here = named()
    there = visit(here.host.storage)
    for mass in range(1, 7):
        enter(there if mass % 2 else here, "m1", str(mass))
    assert kept(here.host.storage) == {"Mine": 5, "Mine (2)": 6}
    here.tap("undo")
    assert kept(here.host.storage) == {"Mine": 5, "Mine (2)": 4}


def test_a_reload_returns_to_this_windows_set_up():
    here = named()
    there = visit(here.host.storage)
    there.tap("tab-set_up", "presets", "comet", "tab-balls")
    enter(here, "m1", "3")
    enter(there, "m1", "5")
    assert [first_ball(window.reloaded()).mass for window in (here, there)] == [3, 5]


def test_a_set_up_that_has_changed_since_its_card_was_shown_is_not_deleted():
    here = named()
    here.tap("tab-set_up", "set-ups")
    enter(visit(here.host.storage), "m1", "5")
    here.tap("delete")
    assert kept(here.host.storage) == {"Mine": 5}
    assert "Not deleted: another window has changed “Mine”." in here.texts()


def test_an_import_keeps_both_versions_and_a_second_import_adds_nothing():
    player, versions = Player(), set()
    for name in ["backup-first.json", "backup-edited.json"] * 2:
        content = (CASES / name).read_bytes()
        versions.add(codes.decode(re.search(rb"2BD\w+", content)[0].decode()).scene.world)
        player.send(FileOpened(name, content))
        player.tap("import")
    scenes = Library(SaveFile(player.host.storage)).scenes().values()
    assert len(kept(player.host.storage)) == 2
    assert {scene.world for scene in scenes} == versions


def test_a_backup_of_200_large_set_ups_imports():
    player, other, rng = Player(), Player(), Random(1)
    caption = "".join(chr(rng.randrange(0x4E00, 0x9FFF)) for _ in range(2000))
    code = codes.encode(codes.SetUp(replace(bundled.scene("comet"), caption=caption)))
    setups = {str(key): code for key in range(200)}
    player.session.save.update(lambda saved: replace(saved, setups=setups))
    player.tap("settings", "backup", "export")
    content = player.host.files[backup.FILE_NAME]
    assert 1_000_000 < len(content) <= MAX_FILE_BYTES
    other.send(FileOpened(backup.FILE_NAME, content.replace(b'"volume": 70', b'"volume": 40.0')))
    other.tap("import")
    assert (len(other.session.library.scenes()), other.session.settings.volume) == (200, 40)


def test_the_library_holds_a_scene_too_large_for_a_code():
    rng, storage = Random(1), MemoryStorage()
    balls = [
        Ball(
            x=3 * n + rng.random(),
            y=rng.random(),
            vx=rng.random(),
            vy=rng.random(),
            mass=1,
            radius=1,
        )
        for n in range(2000)
    ]
    scene = Scene(world=World(balls=tuple(balls)), title="Row")
    key = Library(SaveFile(storage)).add(scene)
    assert Library(SaveFile(storage)).get(key) == scene


def test_a_scene_that_the_editor_cannot_take_opens_in_the_lab():
    player = visit(None)
    key = player.session.library.add(replace(bundled.scene("cradle"), title="Mine"))
    player.tap("presets", "set-ups", f"set-up-{key}", "open")
    assert player.host.screen == "experiment"


class FillingStorage(MemoryStorage):
    is_full = False

    def write(self, name, text):
        if self.is_full:
            raise OSError("full")
        super().write(name, text)


def test_a_full_storage_is_reported_for_each_set_up_and_they_are_saved_when_it_clears():
    player = visit(FillingStorage())
    player.tap("more")
    player.host.storage.is_full = True
    for name in "One", "Two":
        player.tap("tab-set_up", "presets", "periodic")
        player.host.announced.clear()
        enter(player, "name", name)
        news = [text for text in player.host.announced if re.match("Kept|Not saved", text)]
        assert news == ["Not saved: the storage is full or locked. Save it as a file."]
    player.host.storage.is_full = False
    player.session.change_settings(volume=10)
    assert titles(player) == ["Two", "One"]


class Window:
    """What a window does with set-ups, without its screens."""

    def __init__(self, storage):
        self.save = SaveFile(storage)
        self.library = Library(self.save)
        self.drafts = Drafts(self.save, self.library, lambda key, **_: key, lambda text: None)
        self.known = {version(self.drafts.unnamed)}
        """The versions that the player has had the chance to see here."""
        self.cards = {}

    def act(self, action, rng, number, backups):
        """Gives the versions that the player has chosen to replace or delete."""
        drafts, shown = self.drafts, {version(self.drafts.scene)}
        self.known |= shown
        key, card = rng.choice(list(self.cards.items()) or [(None, None)])
        match action:
            case "edit":
                drafts.edit(with_mass(drafts.scene, number))
            case "name":
                drafts.name(f"#{number}")
            case "undo":
                drafts.undo()
            case "redo":
                drafts.history.redo()
                return self.known
            case "randomise":
                drafts.start_over(with_mass(bundled.scene("periodic"), number))
                return self.known
            case "look":
                self.save.refresh()
                self.cards = self.library.scenes()
                return set()
            case "rename" if card:
                drafts.rename(key, card, f"#{number}")
                return {version(card)}
            case "delete" if card:
                drafts.delete(key, card)
                self.known.add(version(drafts.unnamed))
                return {version(card)}
            case "open" if card:
                drafts.choose(key)
                return set()
            case "import" if backups:
                brought = backup.read_backup(rng.choice(backups))
                self.save.update(lambda saved: backup.combined(saved, brought, self.library))
                assert {m for m, _ in versions(brought)} <= {
                    m for m, _ in versions(self.save.saved)
                }
                return set()
            case "export":
                backups.append(format_save(self.save.refresh()).encode())
                return set()
            case _:
                drafts.resume()
                return set()
        return shown


def version(scene):
    """Each edit gives a new mass, and each naming a new number."""
    name = re.match("#[0-9]+", scene.title)
    return scene.world.balls[0].mass, name[0] if name else ""


def versions(saved):
    return {version(codes.decode(code).scene) for code in saved.setups.values()}


ACTIONS = [
    *["edit"] * 4,
    *["undo", "look"] * 2,
    *("name", "redo", "randomise", "rename", "delete", "open", "import", "export", "resume"),
]


@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(6, 30))]
)
def test_no_saved_version_vanishes_unless_someone_replaced_or_deleted_that_very_one(seed):
    rng, storage, backups = Random(seed), MemoryStorage(), []
    windows = [Window(storage) for _ in range(2 + seed % 2)]
    before = set()
    for number in range(1, 120):
        which, action = rng.randrange(len(windows)), rng.choice(ACTIONS)
        if rng.random() < 0.05:
            windows[which] = Window(storage)  # a reload
        window = windows[which]
        given_up = window.act(action, rng, number, backups)
        window.drafts.flush()
        after = versions(SaveFile(storage).saved)
        assert before - after <= given_up, f"step {number}: {action}"
        if action in ("edit", "name", "randomise"):
            assert version(window.drafts.scene) in after
        before = after
