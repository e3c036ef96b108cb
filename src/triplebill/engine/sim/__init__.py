"""Running a game's rules: ticks, actions, events, random numbers and the timeline."""
