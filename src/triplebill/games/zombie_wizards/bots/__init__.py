"""Players that are programs. They see only an `Observation`."""
