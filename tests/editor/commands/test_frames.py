"""Textures, their frames, and what a sprite shows."""

from editor.commands import CreateAsset, CreateFrame, CutFrames, Delete, Reset, Set
from editor.scene.pictures import picture


def shown(project, sprite):
    found = picture(project.document, project.object(sprite).props)
    return found and found.texels


def test_a_texture_has_the_size_of_its_image_and_no_other(project):
    texture = project.texture(64, 48)
    project.set(texture, file=project.add_image(b"smaller", 8, 6))

    assert project.local(texture, "width", "height") == (8, 6)
    assert "follows from other values" in project.refused(Set([texture], {"width": 9}), "invalid_value")


def test_a_texture_needs_an_image_that_was_uploaded(project):
    assert "uploaded" in project.refused(CreateAsset("texture", "Sheet", {"file": "0" * 64}), "not_found")


def test_a_new_sprite_takes_the_size_of_its_image_or_frame_unless_given(project):
    texture = project.texture(64, 48)
    head = project.create(CreateFrame(texture, "Head", 4, 2, 10, 12))

    assert project.local(project.asset("sprite", texture=texture), "width", "height") == (64, 48)
    assert project.local(project.asset("sprite", texture=texture, width=1.5), "width", "height") == (1.5, 48)
    assert project.local(project.asset("sprite", frame=head), "width", "height", "texture") == (10, 12, texture)


def test_a_grid_cuts_named_frames_row_by_row(project):
    frames = project.run(CutFrames(project.texture(24, 23), 10, 10, margin=1, spacing=2, prefix="Walk")).created

    assert [project.local(frame, "name", "x", "y") for frame in frames] == [
        ("Walk 0", 1, 1), ("Walk 1", 13, 1), ("Walk 2", 1, 13), ("Walk 3", 13, 13)
    ]  # fmt: skip


def test_frames_lie_inside_their_texture(project):
    texture = project.texture(16, 16)

    assert "16 × 16" in project.refused(CreateFrame(texture, "Wide", 1, 0, 16, 16), "invalid_value")
    assert "x must be at least 0" in project.refused(CreateFrame(texture, "Left", -1, 0, 4, 4), "invalid_value")
    assert "16 × 16" in project.refused(CutFrames(texture, 17, 16), "invalid_value")
    assert "at least 1" in project.refused(CutFrames(texture, 0, 16), "invalid_value")


def test_a_sprite_shows_its_whole_texture_one_frame_or_the_first_of_a_list(project):
    texture = project.texture(32, 16)
    left, right = project.run(CutFrames(texture, 16, 16)).created

    assert shown(project, project.place(texture=texture)) == (0, 0, 32, 16)
    assert shown(project, project.place(texture=texture, frame=left)) == (0, 0, 16, 16)
    assert shown(project, project.place(frame=left, frames=[right, left])) == (16, 0, 16, 16)


def test_a_frame_is_clipped_to_an_image_that_has_shrunk(project):
    texture = project.texture(48, 16)
    sprites = [project.place(frame=frame) for frame in project.run(CutFrames(texture, 16, 16)).created]

    project.set(texture, file=project.add_image(b"narrow", 20, 16))

    assert [shown(project, sprite) for sprite in sprites] == [(0, 0, 16, 16), (16, 0, 4, 16), None]


def test_a_reference_to_a_deleted_texture_stays_stored_shows_as_missing_and_works_again(project):
    texture = project.texture(16, 16)
    frame = project.create(CreateFrame(texture, "Half", 0, 0, 8, 16))
    whole, half = project.place(texture=texture), project.place(frame=frame)

    project.run(Delete([texture]))
    assert (project.local(whole, "texture"), project.local(half, "frame")) == (texture, frame)
    assert (shown(project, whole), shown(project, half)) == (None, None)
    project.undo()
    assert (shown(project, whole), shown(project, half)) == ((0, 0, 16, 16), (0, 0, 8, 16))


def test_resetting_the_image_of_a_texture_resets_its_size(project):
    texture = project.texture(8, 8)
    project.run(Reset([texture], ["file"]))
    assert project.local(texture, "file", "width", "height") == (None, 0, 0)


def test_a_deleted_frame_shows_as_missing_and_not_as_the_whole_texture(project):
    texture = project.texture(8, 8)
    frame = project.create(CreateFrame(texture, "Part", 0, 0, 4, 4))
    sprite = project.place(texture=texture, frame=frame)

    project.run(Delete([frame]))

    assert shown(project, sprite) is None


def test_a_sprite_at_the_size_of_its_image_follows_a_new_image_and_a_resized_one_does_not(project):
    texture = project.texture(16, 8)
    natural, resized = project.asset("sprite", texture=texture), project.asset("sprite", texture=texture, width=40)

    project.set(texture, file=project.add_image(b"larger", 24, 12))

    assert [project.local(sprite, "width", "height") for sprite in (natural, resized)] == [(24, 12), (40, 8)]


def test_a_sprite_at_the_size_of_its_frame_follows_that_when_it_is_resized(project):
    texture = project.texture(64, 64)
    first, second = (project.create(CreateFrame(texture, "Part", 0, 0, 16, 8)) for _ in range(2))
    sprites = [
        project.asset("sprite", frame=first),
        project.asset("sprite", frames=[first, second]),
        project.asset("sprite", frames=[second, first]),
        project.asset("sprite", frame=first, width=40),
        project.asset("sprite", frame=first, fill="repeat"),
    ]

    project.set(first, width=24)

    sizes = [project.local(sprite, "width", "height") for sprite in sprites]
    assert sizes == [(24, 8), (24, 8), (16, 8), (40, 8), (16, 8)]
