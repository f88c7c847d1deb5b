"""What the game asks of its host: sharing, text input, and requests made known in advance."""

from game.formats import bundled, codes
from game.lab.catalogue import EXPERIMENTS
from game.lab.scenario import Scenario
from game.ui.screens.dialogs.sharing import offer_share, picture_choice
from game.ui.toolkit.inputs import Copied
from game.ui.toolkit.requests import CopyCode, PickFile, SendCode, SendPicture
from tests.ui.player import Player

SET_UP = codes.SetUp(bundled.scene("comet"))
LINE = "Daily 26 Dec · A · 9,400"


def sharing(**abilities):
    player = Player()
    vars(player.host).update(abilities)
    session = player.session
    offer_share(session, SET_UP, picture_choice(session, "orbit.png", b"PNG"), line=LINE)
    player.send()
    return player


def test_copied_is_said_only_once_the_host_has_copied():
    player = sharing()
    player.host.request = lambda request: None
    player.tap("copy")
    player.wait(0.1)
    assert not any("Copied" in text for text in player.texts())
    player.send(Copied())
    assert any("Copied" in text for text in player.texts())


def test_with_no_share_sheet_the_line_and_code_are_copied_and_open_again():
    player = sharing()
    player.press("Enter")
    assert player.host.clipboard.startswith(f"{LINE} 2BD")
    assert codes.decode(player.host.clipboard) == SET_UP


def test_a_share_sheet_comes_first():
    player = sharing(has_share_sheet=True)
    player.press("Enter")
    assert player.host.requests == [SendCode(codes.encode(SET_UP), LINE)]


def test_a_link_too_long_for_a_chat_message_is_offered_as_a_file():
    gas = codes.SetUp(Scenario.of(EXPERIMENTS["gas"]).scene)
    assert len(codes.encode(gas)) > 2000
    player = Player(gas)
    player.tap("share")
    assert "too long" in player.top.text
    player.press("Enter")
    assert [name.rpartition(".")[2] for name in player.host.files] == ["toml"]
    player.tap("share", "copy")
    assert codes.decode(player.host.clipboard).scene.world == gas.scene.world


def test_a_picture_is_sent_where_it_can_be_and_else_saved():
    phone, computer = sharing(can_send_picture=True), sharing()
    for player in phone, computer:
        player.tap("png")
    assert (phone.host.requests, phone.host.files) == ([SendPicture("orbit.png", b"PNG")], {})
    assert (computer.host.requests, computer.host.files) == ([], {"orbit.png": b"PNG"})


def test_the_keys_of_a_trigger_follow_the_focus():
    player = sharing(has_share_sheet=True)

    def request_of_enter():
        return [type(each.request) for each in player.host.triggers if "Enter" in each.keys]

    assert request_of_enter() == [SendCode]
    player.press("ArrowDown")
    assert request_of_enter() == [CopyCode]
    player.press("Escape")
    assert player.host.triggers == []


def test_a_trigger_has_no_box_while_a_tap_there_would_be_ignored():
    player = Player()
    player.tap("open")
    assert [(each.request, each.box) for each in player.host.triggers] == [(PickFile(), None)]
    player.wait(0.5)
    zoom = player.app.display.page.zoom
    assert player.host.triggers[0].box == tuple(n * zoom for n in player.control("file").box)


def test_text_input_is_on_only_while_a_field_is_open():
    player, states = Player(), []
    for control in "observe", "m1", "close":
        player.tap(control)
        states.append(player.host.text_input)
    assert states == [False, True, False]
