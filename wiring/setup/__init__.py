"""Installing on a Pi: its config.txt, and the service that starts the game at boot."""
