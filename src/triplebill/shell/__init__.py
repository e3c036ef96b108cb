"""Everything around play: the launcher, titles, stories and menus. Both hosts run this."""
