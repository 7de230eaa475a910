"""The five papers' experiments, as settings over the ordinary training and match code."""
