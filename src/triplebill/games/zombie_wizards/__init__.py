"""Zombie Wizards: Space Invaders in a dungeon, to save a dog."""
