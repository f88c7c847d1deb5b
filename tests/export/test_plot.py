from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import pytest
from matplotlib.image import imread

from game.analysis import load_scene, simulate
from game.export.command import export
from game.export.plot import draw, save_plot


def saved(title, image_format):
    scene, file = replace(load_scene("triangle"), title=title), BytesIO()
    save_plot(file, image_format, scene, simulate(scene, 20))
    file.seek(0)
    return file


def test_each_ball_is_drawn_on_labelled_axes():
    path = simulate("cradle", 20)
    panels = {axes.get_label(): axes for axes in draw(load_scene("cradle"), path).axes}
    assert all(axes.get_xlabel() and axes.get_ylabel() for axes in panels.values())
    drawn = [line.get_ydata().tolist() for line in panels["vx"].lines]
    assert drawn == path.velocities[:, :, 0].T.tolist()
    assert panels["collisions"].lines[0].get_ydata()[-1] == 17


@pytest.mark.filterwarnings("error")
def test_a_title_is_plain_text_in_any_script():
    title = r"$5 and $\oops{ <二体> हिन्दी"
    assert title in ElementTree.parse(saved(title + "\x00", "svg")).getroot().itertext()
    assert imread(saved(title, "png")).std() > 0.05


def test_characters_that_xml_forbids_stay_out_of_an_svg(tmp_path):
    scene = tmp_path / "scene.toml"
    scene.write_text('title = "a\\uFFFFb\\u001Bc"\nball = [{x = 0, y = 0, mass = 1, radius = 1}]')
    export(str(scene), "1", plot=tmp_path / "plot.svg")
    assert "a b c" in ElementTree.parse(tmp_path / "plot.svg").getroot().itertext()


def panels_of(scene, until):
    return {axes.get_label(): axes for axes in draw(scene, simulate(scene, until)).axes}


def test_lines_differ_by_more_than_colour_and_the_key_has_the_balls_names():
    scene = load_scene("cradle")
    first, *others = scene.world.balls
    scene = replace(scene, world=replace(scene.world, balls=(replace(first, name="_$a$"), *others)))
    panels = panels_of(scene, 5)
    looks = [(line.get_linestyle(), line.get_marker()) for line in panels["x"].lines]
    assert len(set(looks)) == len(scene.world.balls)
    names = [text.get_text() for text in panels["paths"].get_legend().get_texts()]
    assert names[:2] == ["_$a$", "ball 2"]


def test_the_time_that_is_not_trusted_is_shaded():
    panels = panels_of(load_scene("chaotic"), 6)
    [shade] = panels["vy"].patches
    assert 2 < shade.get_x() < 4
    assert f"until t = {shade.get_x():g}" in panels["x"].get_title()
