"""Which menu asset a game's one menu shows."""

from editor.model.document import Document
from editor.model.records import Id
from editor.model.refusals import Refusal
from editor.runtime.menus.assets import menu_data
from editor.runtime.menus.data import MenuData
from editor.runtime.menus.menu import Menu


class Menus:
    def __init__(self, document: Document, menu: Menu) -> None:
        self._document, self._menu = document, menu
        self.loaded: Id | None = None

    def load(self, asset: Id | None) -> None:
        """None closes the menu."""
        if asset is not None and self._document[asset].kind != "menu":
            raise Refusal("wrong_kind", f"{self._document[asset].name} is not a menu")
        self.loaded = asset
        self._menu.load(MenuData() if asset is None else menu_data(self._document, asset))

    def reload(self) -> None:
        """The focus stays, and so does whatever the run showed, hid or disabled."""
        menu = self._menu
        if self.loaded not in self._document:
            if self.loaded is not None:
                self.load(None)
            return
        if self.loaded is None or (data := menu_data(self._document, self.loaded)) == menu.data:
            return
        before = {one.id: menu.button(one.id) for one in menu.data.buttons}
        focus = menu.focus if data.focus == menu.data.focus else None
        menu.load(data)
        for new in data.buttons:
            if old := before.get(new.id):
                button = menu.button(new.id)
                button.visible = old.visible if new.visible == old.data.visible else new.visible
                button.disabled = old.disabled if new.disabled == old.data.disabled else new.disabled
                if new.id == focus and button.visible:
                    menu.focus = new.id
