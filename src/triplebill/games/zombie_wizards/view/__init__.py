"""How Zombie Wizards looks and sounds. Nothing here changes the rules."""
