"""The ten chambers as Tiled maps, and the code that reads and checks them."""
