"""Handing codes and files to the player, and asking for them."""

from game.formats import codes
from game.formats.envelope import CodeError
from game.ui.screens.dialogs.choices import Choice, ChoicesDialog, tell
from game.ui.screens.session import Session


def copy_code(session: Session, shared: codes.Shared) -> None:
    try:
        session.host.share(codes.encode(shared))
    except CodeError as error:
        tell(session, session.say("share.failed"), session.say(f"code.{error.reason}"))
    else:
        session.notify(session.say("share.copied"))


def save_file(session: Session, name: str, content: bytes) -> None:
    try:
        place = session.host.save_file(name, content)
    except OSError as error:
        tell(session, session.say("share.failed"), str(error))
    else:
        session.notify(session.say("share.saved", place=place))


def offer_share(session: Session, shared: codes.Shared, *more: Choice) -> None:
    copy = Choice("copy", session.say("share.copy"), lambda: copy_code(session, shared))
    session.navigator.open(
        ChoicesDialog(session, "share", session.say("share.heading"), [copy, *more])
    )


def offer_open(session: Session) -> None:
    host, say = session.host, session.say
    choices = [Choice("paste", say("open.paste"), host.ask_to_paste)]
    if host.can_pick_file:
        choices.append(Choice("file", say("open.file"), host.pick_file))
    text = say("open.text" if host.can_pick_file else "open.drop")
    session.navigator.open(ChoicesDialog(session, "open", say("open.heading"), choices, text))
