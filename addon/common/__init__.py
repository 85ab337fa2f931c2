"""What several parts of the add-on need: colour management, redrawing and widgets."""
