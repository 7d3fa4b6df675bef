"""The box of a text."""

from editor.runtime import Scene, Text


def test_a_width_set_later_breaks_lines_as_one_given_at_first(root):
    early, late = root.add(Text("one two three", width=40)), root.add(Text("one two three"))
    line = late.box

    late.width = 40
    assert (late.box, len(Scene(root).draw())) == (early.box, 6)
    late.width = 0
    assert late.box == line
