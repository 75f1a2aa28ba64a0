"""Applies the user's decisions to what the stages propose, and does nothing else.

`proposals` indexes a build, `binding` ties the names in the log to its classes, `replay` takes the decisions
in order on the `classes` and their `tree`, `outcome` writes the decided tables, and
`changes` compares two sets of them.
"""
