"""The compiled inner loops: a second statement of the rules, which the engine checks at every answer."""
