"""The set-up that Observe and Custom show: where it is kept, and how to undo changes to it."""

from dataclasses import replace
from typing import NamedTuple

from game.editing import levels
from game.editing.history import History
from game.formats import bundled
from game.formats.library import Library
from game.formats.saves import SaveFile
from game.play.scene import Scene

UNNAMED = ""
"""The key of the two-ball set-up that Presets and Randomise replace. Others are in the library."""


class Draft(NamedTuple):
    key: str | None
    """None while it is borrowed from a link, a file or the Voyage, and so kept nowhere."""
    scene: Scene
    displaced: Scene | None = None
    """What was under `key` before this draft came there, for undo to put back."""


class Drafts:
    """Every edit is saved. A borrowed set-up joins the library at its first edit, and so does the
    unnamed one once it has a star, a third ball or a title, so that no preset can replace it."""

    def __init__(self, save: SaveFile) -> None:
        self._save, self.library = save, Library(save)
        self.open(save.saved.open_setup)

    @property
    def key(self) -> str | None:
        return self.history.now.key

    @property
    def scene(self) -> Scene:
        return self.history.now.scene

    @property
    def unnamed(self) -> Scene:
        return self._save.saved.setup or bundled.scene("periodic")

    def open(self, key: str) -> None:
        """Start afresh on a kept set-up or, if it has gone, on the unnamed one."""
        scene = self.library.get(key)
        self._stored = Draft(key, scene, scene) if scene else self._unnamed_draft(self.unnamed)
        self.history = History(self._stored)

    def choose(self, key: str) -> None:
        """Open it, now and at the next visit."""
        self.open(key)
        self._remember(key)

    def forget_history(self) -> None:
        """Or undo could bring back a name or a set-up that the library no longer has."""
        self.history = History(self.history.now)

    def borrow(self, scene: Scene) -> None:
        self._step(Draft(None, scene))

    def resume(self) -> None:
        """Return to the player's own set-up, as an import or another window may have left it."""
        self.flush()
        saved = self._save.refresh()
        kept = self.library.get(self.key) if self.key else self.unnamed
        if self.key is None or kept != self.scene:
            self.open(saved.open_setup)

    def start_over(self, scene: Scene) -> None:
        """With a preset or a random set-up."""
        self._step(self._unnamed_draft(scene))

    def edit(self, scene: Scene, title: str) -> None:
        """`title` is for a set-up that has none when it joins the library."""
        draft, scene = self.history.now, self._checked_par(levels.edited(scene))
        if draft.key == UNNAMED and scene.title == draft.scene.title:
            scene = replace(scene, title="")  # it is no longer the preset of that name
        outgrown = bool(scene.title or scene.stars) or len(scene.world.balls) > 2
        if (draft.key is None or (draft.key == UNNAMED and outgrown)) and not self.library.is_full:
            scene = replace(scene, title=scene.title or self.library.free_title(title))
            draft = Draft(self.library.new_key(), scene)
        self.history.change(draft._replace(scene=scene))

    def set_time_scale(self, time_scale: float) -> None:
        """Watching someone's set-up more slowly does not make it yours."""
        scene = self._checked_par(replace(self.scene, time_scale=time_scale, route=()))
        self.history.change(self.history.now._replace(scene=scene))

    def _checked_par(self, scene: Scene) -> Scene:
        """A player's own par stays through their edits."""
        if self.key is None and scene.par is not None:
            return levels.without_stale_par(scene, self.scene)
        return scene

    def undo(self) -> None:
        self.flush()
        undone = self.history.now
        self.history.undo()
        if undone.key is not None and undone.key != self.key:
            self._store(undone.key, undone.displaced)

    def flush(self) -> None:
        """End the step that undo will take back, and save it."""
        self.history.settle()
        if (draft := self.history.now) is not self._stored:
            if draft.key and draft.key == self._stored.key:
                self.library.set_aside_unless(draft.key, self._stored.scene)
            self._stored = draft
            if draft.key is not None:
                self._store(draft.key, draft.scene)
                self._remember(draft.key)

    def _unnamed_draft(self, scene: Scene) -> Draft:
        return Draft(UNNAMED, scene, self._save.saved.setup)

    def _step(self, draft: Draft) -> None:
        self.flush()
        self.history.change(draft)

    def _store(self, key: str, scene: Scene | None) -> None:
        if key == UNNAMED:
            self._save.update(lambda saved: replace(saved, setup=scene))
        elif scene:
            self.library.put(key, scene)
        else:
            self.library.remove(key)

    def _remember(self, key: str) -> None:
        if key != self._save.saved.open_setup:
            self._save.update(lambda saved: replace(saved, open_setup=key))
