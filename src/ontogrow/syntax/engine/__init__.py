"""A fast runtime for the weights of spaCy's convolutional pipelines."""
