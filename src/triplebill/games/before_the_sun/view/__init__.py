"""How Before The Sun Comes Up looks and sounds. `night_view.NightView` is the way in."""
