"""The pieces, the tray and its stand as solids for a 3D printer, built with manifold3d."""
