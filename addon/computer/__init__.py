"""What concerns this computer and no file: the preferences, the choice of a card, the self-test."""
