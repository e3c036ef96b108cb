"""Written when the golden games are recorded."""

RULES_ID = "e65bbabd"
