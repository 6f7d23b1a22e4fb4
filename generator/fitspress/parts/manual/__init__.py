"""The pages that are read and not cut: the rules and the print guide."""
