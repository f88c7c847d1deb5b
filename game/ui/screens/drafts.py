"""The set-up that Observe and Custom show: where it is kept, and how to undo changes to it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.editing import levels
from game.editing.history import History
from game.editing.limits import fits_editor, is_simple
from game.formats import bundled
from game.formats.library import MAX_SET_UPS, Library, is_same
from game.formats.save_versions import UNNAMED
from game.formats.saves import SaveFile
from game.play.scene import Scene
from game.ui.toolkit.strings import Say

FIRST_SET_UP = "planet"
"""The bundled scene that a first visit opens."""


class Draft(NamedTuple):
    key: str | None
    """None while it is borrowed from a link, a file or the Voyage, and so kept nowhere."""
    scene: Scene
    displaced: Scene | None = None
    """What was under `key` before this draft came there, for undo to put back."""


class Drafts:
    """Every edit is saved. A borrowed set-up joins the library at its first edit, and so does the
    unnamed one once it is a level or has a third ball or a title, so that no preset can replace it.

    If another window has changed the same set-up, this window goes on in a copy.
    """

    def __init__(
        self, save: SaveFile, library: Library, say: Say, notify: Callable[[str], object]
    ) -> None:
        self._save, self._library, self._say, self._notify = save, library, say, notify
        self._seen = {UNNAMED: library.get(UNNAMED)}
        """By key, the version that this window last opened or stored."""
        self._has_chosen = False
        self._warned_of: str | None = None
        self._open(save.saved.open_setup)

    @property
    def key(self) -> str | None:
        return self.history.now.key

    @property
    def scene(self) -> Scene:
        return self.history.now.scene

    @property
    def unnamed(self) -> Scene:
        return self._editable(UNNAMED) or bundled.scene(FIRST_SET_UP)

    # Opening.

    def choose(self, key: str) -> None:
        """Open it, now and at the next visit."""
        self.flush()
        self._open(key)
        self._remember()

    def resume(self, key: str | None = None) -> None:
        """Return to the player's own set-up, as an import or another window may have left it.

        That is `key`, or else this window's, or else the one that any window had open last.
        """
        self.flush()
        saved = self._save.refresh()
        if key is None:
            key = self.key if self._has_chosen and self.key is not None else saved.open_setup
        else:
            self._has_chosen = True
        if key != self.key or not is_same(self._library.get(key), self._seen.get(key)):
            self._open(key)

    def borrow(self, scene: Scene) -> None:
        self.flush()
        self.history.change(Draft(None, scene))

    def start_over(self, scene: Scene) -> None:
        """With a preset or a random set-up. Another window's work on the unnamed one is kept."""
        self.flush()
        self._save.refresh()
        there = self._library.get(UNNAMED)
        if there and not is_same(there, self._seen[UNNAMED]):
            title = self._library.distinct_title(there.title)
            self.report(self._library.put(self._library.new_key(), replace(there, title=title)))
        self._seen[UNNAMED] = there
        self.history.change(Draft(UNNAMED, scene, there))

    def _open(self, key: str) -> None:
        """Start afresh on a kept set-up or, if it has gone, on the unnamed one."""
        key = key if self._editable(key) else UNNAMED
        self._seen[key] = kept = self._library.get(key)
        self._stored = Draft(key, self._editable(key) or self.unnamed, kept)
        self.history = History(self._stored)

    def _editable(self, key: str) -> Scene | None:
        scene = self._library.get(key)
        return scene if scene and fits_editor(scene) else None

    # Changing the open one.

    def edit(self, scene: Scene) -> None:
        """The title of `scene` is ignored: only `name` changes that."""
        # The unnamed set-up's title is that of a preset, which it stops being.
        title = "" if self.key == UNNAMED else self.scene.title
        scene = self._checked_par(levels.edited(replace(scene, title=title)))
        outgrown = self.key == UNNAMED and not is_simple(scene)
        self._change(scene, joins_library=outgrown or self.key is None)

    def name(self, title: str) -> None:
        """Give it this title, or with "" any that is free, and keep it in the library."""
        self._change(replace(self.scene, title=title), joins_library=not self.key)

    def set_time_scale(self, time_scale: float) -> None:
        """A change of speed alone does not add a borrowed set-up to My set-ups."""
        scene = self._checked_par(replace(self.scene, time_scale=time_scale, route=()))
        self._change(scene, joins_library=False)

    def undo(self) -> None:
        self.flush()
        undone = self.history.now
        self.history.undo()
        if undone.key is not None and undone.key != self.key:
            self._store(undone.key, undone.displaced)

    def _change(self, scene: Scene, joins_library: bool) -> None:
        draft, library = self.history.now, self._library
        if joins_library and library.is_full:
            self._say_full()
        elif joins_library:
            if scene.is_level and not scene.title:
                title = library.free_title(self._say("set_ups.level"))
            else:
                title = library.distinct_title(scene.title)
            scene = replace(scene, title=title)
            key = library.new_key()
            draft, self._seen[key] = Draft(key, scene), None
        self.history.change(draft._replace(scene=scene))

    def _checked_par(self, scene: Scene) -> Scene:
        """A player's own par stays through their edits."""
        if self.key is None and (scene.par, scene.par_score) != (None, None):
            return levels.without_stale_par(scene, self.scene)
        return scene

    # Changing any in the library, as it was `shown`. The steps to undo stay.

    def rename(self, key: str, shown: Scene, title: str) -> str:
        """Gives the key of the renamed one."""
        self.flush()
        is_ours = key == self.key and is_same(shown, self.scene)
        if key == UNNAMED and is_ours:
            self.name(title)
            self.flush()
            return self.key or UNNAMED
        if key == UNNAMED:
            return self.add(replace(shown, title=title)) or UNNAMED
        new_key = self._library.put(key, replace(shown, title=title), over=shown)
        if is_same(shown, self._seen.get(key)):
            self._follow(key, shown.title, new_key)
        if new_key != key or self._save.has_unsaved:
            self.report(new_key)
        return new_key

    def add(self, scene: Scene) -> str | None:
        if key := self._library.add(scene):
            self.report(key)
        else:
            self._say_full()
        return key

    def delete(self, key: str, shown: Scene) -> None:
        self.flush()
        if not self._library.delete(key, shown):
            self._notify(self._say("set_ups.not_deleted", title=shown.title))
            return
        if key == self.key:
            self.choose(UNNAMED)
        # Undo may still show it, but as a borrowed one.
        self._rewrite(lambda draft: Draft(None, draft.scene) if draft.key == key else draft)
        self._notify(self._say("set_ups.deleted", title=shown.title))

    # Saving.

    def flush(self) -> None:
        """End the step that undo will take back, and save it."""
        self.history.settle()
        before, draft = self._stored, self.history.now
        if draft is before:
            return
        self._stored = draft
        if draft.key is None:
            return
        is_new = draft.key != UNNAMED and self._seen.get(draft.key) is None
        key = self._store(draft.key, draft.scene)
        if key != draft.key:
            self._follow(draft.key, draft.scene.title, key)
            self.report(key, "set_ups.copied")
        elif is_new or (self._save.has_unsaved and key != self._warned_of):
            self.report(key)
        if not self._save.has_unsaved:
            self._warned_of = None
        self._remember()

    def report(self, key: str, news: str = "set_ups.kept") -> None:
        """Tell the player that a set-up is kept, unless the storage has refused it."""
        if self._save.has_unsaved:
            self._warned_of = key
            self._notify(self._say("set_ups.not_saved"))
        elif scene := self._library.get(key):
            self._notify(self._say(news, title=scene.title))

    def _say_full(self) -> None:
        self._notify(self._say("set_ups.full", most=MAX_SET_UPS))

    def _store(self, key: str, scene: Scene | None) -> str:
        """Gives the key that it went under."""
        seen = self._seen.get(key)
        if is_same(scene, seen):
            return key
        stored_under = self._library.put(key, scene, over=seen)
        if stored_under == key:
            self._seen[key] = scene
        return stored_under

    def _follow(self, key: str, title: str, new_key: str) -> None:
        """What was under `key` as `title` is now at `new_key`, and so are the steps to undo."""
        self._seen[new_key] = kept = self._library.get(new_key)
        new_title = kept.title if kept else title

        def moved(draft: Draft) -> Draft:
            if draft.key != key:
                return draft
            is_retitled = key == UNNAMED or draft.scene.title == title
            scene = replace(draft.scene, title=new_title) if is_retitled else draft.scene
            return Draft(new_key, scene, draft.displaced if new_key == key else None)

        self._rewrite(moved)

    def _rewrite(self, change: Callable[[Draft], Draft]) -> None:
        self.history.rewrite(change)
        self._stored = self.history.now

    def _remember(self) -> None:
        self._has_chosen, key = True, self.key
        if key is not None and key != self._save.saved.open_setup:
            self._save.update(lambda saved: replace(saved, open_setup=key))
