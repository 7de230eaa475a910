"""Game AI as a library: compiled neural networks and real-time neuroevolution."""
