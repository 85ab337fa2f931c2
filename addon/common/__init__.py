"""What several parts of the add-on need: the runtime, a base for operators, widgets and types."""
