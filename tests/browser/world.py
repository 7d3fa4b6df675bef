"""A project for one test, set up and read through the API."""

from tests.harness.images import BLUE, RED, solid_png

SIZE = 40


class World:
    """Ada owns it and Ben edits it. It has an empty scene, and a red and a blue sprite."""

    def __init__(self, ada, ben):
        self.ada = ada.new_project()
        self.ben = self.ada.share(ben)
        self.url = f"{ada.server.url}/projects/{self.ada.id}"
        self.scene = self.ada.create("scene", "Yard")
        self.crate = self.ada.sprite(solid_png(RED, SIZE, SIZE), "Crate")
        self.pond = self.ada.sprite(solid_png(BLUE, SIZE, SIZE), "Pond")

    def place(self, asset, x=0, y=0, **props):
        return self.ada.place(self.scene, asset, x=x, y=y, **props)

    def objects(self):
        return self.ada.objects(self.scene)

    def record(self, name, kind=None):
        """As it is stored."""
        records = self.ada.client.json("GET", f"{self.ada.path}/document")["records"]
        return next(one for one in records if one["props"].get("name") == name and kind in (None, one["kind"]))

    def props(self, object_id):
        return self.objects()[object_id]["props"]

    def position(self, object_id):
        """In the world."""
        return tuple(self.objects()[object_id]["matrix"][4:])

    def tree(self):
        """Names in tree order, each with its parent's."""
        objects = self.objects()
        return [(item["name"], item["parent"] and objects[item["parent"]]["name"]) for item in objects.values()]
