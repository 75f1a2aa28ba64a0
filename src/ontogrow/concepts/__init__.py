"""Groups, names, arranges and places concept classes."""
