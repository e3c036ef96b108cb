"""The rules of Zombie Wizards. `step.step` plays one tick."""
