"""The lab: setting a training run up, watching it, and looking into what it has bred."""
