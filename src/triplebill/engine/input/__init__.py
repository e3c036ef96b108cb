"""From keys, pads and fingers to a tick's actions."""
