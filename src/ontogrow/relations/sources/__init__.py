"""Where the `counts` validator gets nb(v, o), nb(v) and nb(o)."""
