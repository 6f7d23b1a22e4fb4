"""Parts that are folded up from flat card: the tray, its stand and the box."""
