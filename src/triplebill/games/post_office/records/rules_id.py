"""Written when the golden games are recorded."""

RULES_ID = "aedb4dcc"
