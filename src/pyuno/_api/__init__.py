"""The doors of the library: they check what comes in, and hide what must not go out."""
