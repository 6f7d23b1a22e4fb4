"""Pictures that several components share, so that they all look like one product."""
