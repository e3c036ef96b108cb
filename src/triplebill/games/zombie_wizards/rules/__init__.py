"""The rules of Zombie Wizards. `dungeon.step` plays one tick."""
