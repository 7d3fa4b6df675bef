"""The sample project shows what it is there to show."""

import io

from editor.formats.images import inspect_image
from editor.sample import meadow
from editor.scene.pictures import picture


def test_the_sample_has_nested_containers_groups_a_camera_a_tilemap_and_y_sorting(project):
    uploaded = {
        name: project.add_image(png, *inspect_image(io.BytesIO(png))[1:]) for name, png in meadow.images().items()
    }
    for command in meadow.commands(uploaded):
        project.run(command)

    [scene] = [asset.id for asset in project.document.assets("scene") if asset.name == "Meadow"]
    objects = project.objects(scene)
    assert {"camera", "tilemap", "collider"} < {item.kind for item in objects}
    assert ["Lamp", "Lantern", "Cottage"] in [[above.name for above in item.lineage()] for item in objects]
    assert [group.name for group in project.document.children(scene, "group")] == ["Trees", "Details"]
    assert all(picture(project.document, item.props) for item in objects if item.kind == "sprite")
    feet = [item.matrix[5] for item in project.draw_order(scene) if item.z == 0]
    assert feet == sorted(feet) != [item.matrix[5] for item in objects if item.kind == "sprite" and item.z == 0]
