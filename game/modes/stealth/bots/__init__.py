"""The leaves of a sneaking agent. None looks further than a few tiles, or plans a route."""
