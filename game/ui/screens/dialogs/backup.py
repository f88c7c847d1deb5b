"""Exporting and importing the save."""

from game.formats import backup
from game.formats.saves import NewerSaveError, Saved, format_save
from game.formats.storage import MAX_FILE_BYTES
from game.physics.problem import Problem
from game.ui.screens.dialogs.choices import Choice, ChoicesDialog, tell
from game.ui.screens.dialogs.sharing import save_file
from game.ui.screens.session import Session
from game.ui.toolkit.requests import PickFile


def offer_backup(session: Session) -> None:
    say = session.say
    choices = [Choice("export", say("backup.export"), lambda: _export(session))]
    if session.host.can_pick_file:
        choices.append(Choice("import", say("backup.import"), request=PickFile()))
    text = say("backup.in_browser" if session.host.can_pick_file else "backup.on_desktop")
    session.navigator.open(ChoicesDialog(session, "backup", say("backup.heading"), choices, text))


def offer_import(session: Session, content: bytes) -> None:
    """It asks first, because an import cannot be undone."""
    say = session.say
    if len(content) > MAX_FILE_BYTES:
        too_large = Problem("large_file", size=MAX_FILE_BYTES // 1_000_000)
        tell(session, say("open.failed"), too_large.message(session.language))
        return
    try:
        brought = backup.read_backup(content)
    except NewerSaveError:
        tell(session, say("open.failed"), say("backup.newer"))
    except ValueError:
        tell(session, say("open.failed"), say("backup.damaged"))
    else:
        choices = [
            Choice("import", say("backup.confirm"), lambda: _import(session, brought)),
            Choice("cancel", say("backup.cancel")),
        ]
        heading, text = say("backup.question"), say("backup.merging")
        session.navigator.open(ChoicesDialog(session, "import", heading, choices, text))


def _export(session: Session) -> None:
    save_file(session, backup.FILE_NAME, format_save(session.save.refresh()).encode())


def _import(session: Session, brought: Saved) -> None:
    session.save.update(lambda saved: backup.combined(saved, brought, session.library))
    session.apply_settings()
    session.notify(
        session.say("backup.not_saved" if session.save.has_unsaved else "backup.imported")
    )
