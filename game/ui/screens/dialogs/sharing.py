"""Handing codes and files to the player, and asking for them."""

import errno

from game.formats import codes
from game.formats.envelope import CodeError, without_codes
from game.formats.text import printable
from game.ui.screens.dialogs.choices import Choice, ChoicesDialog, tell
from game.ui.screens.session import Session
from game.ui.toolkit.requests import CopyCode, PickFile, SendCode, SendPicture

CHAT_MESSAGE_LENGTH = 2000

_SAVE_FAILURES: dict[int | None, str] = {
    errno.ENOSPC: "share.disk_full",
    errno.EDQUOT: "share.disk_full",
    errno.EACCES: "share.not_allowed",
    errno.EPERM: "share.not_allowed",
    errno.EROFS: "share.not_allowed",
}
"""The system's own messages are not in the player's language."""


def copy_code(session: Session, shared: codes.Shared) -> None:
    try:
        session.host.request(CopyCode(codes.encode(shared)))
    except CodeError as error:
        tell(session, session.say("share.failed"), session.say(f"code.{error.reason}"))


def save_file(session: Session, name: str, content: bytes) -> None:
    try:
        place = session.host.save_file(name, content)
    except OSError as error:
        cause = session.say(_SAVE_FAILURES.get(error.errno, "share.system_error"))
        tell(session, session.say("share.not_saved"), f"{cause}\n{error.filename or name}")
    else:
        session.notify(session.say("share.saved", place=place))


def picture_choice(session: Session, name: str, png: bytes) -> Choice:
    """A phone's share sheet can also save it among the photos, which a download cannot."""
    if session.host.can_send_picture:
        return Choice("png", session.say("share.send_picture"), request=SendPicture(name, png))
    return Choice("png", session.say("share.png"), lambda: save_file(session, name, png))


def offer_share(session: Session, shared: codes.Shared, *more: Choice, line: str = "") -> None:
    """`line` goes before the link. One of `more` is the "file", which comes first if the link is
    too long for a chat message, and is all that is left if it is too long for a code."""
    say, choices, problem = session.say, [], ""
    line = without_codes(printable(line))  # it may hold a stranger's title
    try:
        code = codes.encode(shared)
    except CodeError as error:
        problem = say(f"code.{error.reason}")
    else:
        if session.host.has_share_sheet:
            choices.append(Choice("send", say("share.send"), request=SendCode(code, line)))
        choices.append(Choice("copy", say("share.copy"), request=CopyCode(code, line)))
        if len(code) > CHAT_MESSAGE_LENGTH:
            problem = say("share.too_long")
    choices += more
    if problem:
        choices.sort(key=lambda choice: choice.id != "file")
    if choices:
        dialog = ChoicesDialog(session, "share", say("share.heading"), choices, problem or line)
        session.navigator.open(dialog)
    else:
        tell(session, say("share.failed"), problem)


def offer_open(session: Session) -> None:
    host, say = session.host, session.say
    choices = [Choice("paste", say("open.paste"), host.ask_to_paste)]
    if host.can_pick_file:
        choices.append(Choice("file", say("open.file"), request=PickFile()))
    text = say("open.text" if host.can_pick_file else "open.drop")
    session.navigator.open(ChoicesDialog(session, "open", say("open.heading"), choices, text))
