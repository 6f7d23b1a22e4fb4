"""Pages to bytes: the only home of the libraries that write each format."""
