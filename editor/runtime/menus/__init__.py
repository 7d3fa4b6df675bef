"""Game menus: their data, their buttons, and the node that shows one."""
