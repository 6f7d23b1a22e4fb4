"""An immutable scene in millimetres, y downwards, and what it takes to make one."""
