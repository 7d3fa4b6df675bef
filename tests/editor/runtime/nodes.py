"""Short ways to make nodes that tell what happens to them."""

from editor.runtime import Node


class Built(Node):
    """Its `build()` is the function that it is given."""

    def __init__(self, build, **values):
        super().__init__(**values)
        self.build = lambda: build(self)


def telling(log, name, **values):
    node = Node(name=name, **values)
    node.tick(lambda dt: log.append(name))
    node.draw(lambda canvas: log.append(name.upper()))
    return node


def told(log):
    text = " ".join(log)
    log.clear()
    return text


def names(nodes):
    return " ".join(node.name for node in nodes)
