"""What BehaviorTree.CPP calls the nodes and the parameters that both programs have."""

# `untilSucceed` and `untilFail` have no node of their own there, and are spelled out with these.
RETRY, REPEAT, KEEP_RUNNING = "RetryUntilSuccessful", "Repeat", "KeepRunningUntilFailure"
FOR_EVER = "-1"
SUBTREE = "SubTree"
DESCRIPTION = "_description"  # where Groot2 keeps a comment

TAGS = {
    "sequence": "Sequence",
    "selector": "Fallback",
    "reactiveSequence": "ReactiveSequence",
    "reactiveSelector": "ReactiveFallback",
    "parallel": "Parallel",
    "ifElse": "IfThenElse",
    "inverter": "Inverter",
    "succeeder": "ForceSuccess",
    "failer": "ForceFailure",
    "repeat": REPEAT,
    "retry": RETRY,
    "alwaysSuccess": "AlwaysSuccess",
    "alwaysFailure": "AlwaysFailure",
}
PORTS = {
    ("parallel", "success"): "success_count",
    ("parallel", "failure"): "failure_count",
    ("repeat", "times"): "num_cycles",
    ("retry", "times"): "num_attempts",
}
WITHOUT_DEFAULTS = ("repeat", "retry")  # their ports must be given

# From format 3 to format 4.
RENAMED_TAGS = {"SequenceStar": "SequenceWithMemory", "RetryUntilSuccesful": RETRY}
RENAMED_PORTS = {
    ("Parallel", "threshold"): "success_count",
    ("Parallel", "success_threshold"): "success_count",
    ("Parallel", "failure_threshold"): "failure_count",
    (SUBTREE, "__shared_blackboard"): "_autoremap",
    (SUBTREE, "__autoremap"): "_autoremap",
}
