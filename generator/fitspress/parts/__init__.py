"""One file a component: a game in; outlines, fronts and backs out."""
