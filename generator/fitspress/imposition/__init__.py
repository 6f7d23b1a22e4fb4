"""Paper, packing, backs and marks: blanks in, placed pages out."""
