"""Playing: trees of nodes that tick and draw, input and game menus, and a project's scenes as games."""

from editor.geometry.boxes import Box
from editor.runtime.camera import Camera, Overlay
from editor.runtime.canvas import Canvas, Paint
from editor.runtime.input import Button, Controller, Input
from editor.runtime.input_events import Action, Key, Leave, PadButton, Pointer, Stick
from editor.runtime.menus.assets import menu_data
from editor.runtime.menus.button import MenuButton
from editor.runtime.menus.data import ButtonData, MenuData, MenuImage
from editor.runtime.menus.menu import INVALID_INPUT, Menu, Selection
from editor.runtime.node import Node
from editor.runtime.particles import Emission, Particles
from editor.runtime.play.entity import Entity
from editor.runtime.play.game import Game
from editor.runtime.play.stops import PlayLimits, Stopped
from editor.runtime.scene import Scene
from editor.runtime.signals import Signal
from editor.runtime.taps import TapArea
from editor.runtime.tilemap import Tilemap
from editor.runtime.visuals import Shape, Sprite, Text, load_picture
from editor.scene.pictures import Picture

__all__ = [
    "INVALID_INPUT", "Action", "Box", "Button", "ButtonData", "Camera", "Canvas", "Controller", "Emission", "Entity",
    "Game", "Input", "Key", "Leave", "Menu", "MenuButton", "MenuData", "MenuImage", "Node", "Overlay", "PadButton",
    "Paint", "Particles", "Picture", "PlayLimits", "Pointer", "Scene", "Selection", "Shape", "Signal", "Sprite",
    "Stick", "Stopped", "TapArea", "Text", "Tilemap", "load_picture", "menu_data",
]  # fmt: skip
