"""One module or package a product: specs and frozen options in, values or named bytes out."""
