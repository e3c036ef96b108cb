"""What views draw with: frames, sprites, particles, widgets and hints."""
