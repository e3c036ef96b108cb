"""Before The Sun Comes Up: Grabber Dan has one night to burgle his way down Henderson St."""
