"""Limits on a request as a whole. Those on fields are in the schema, and an operator's in `Settings`."""

MIB = 1024 * 1024

MOST_BODY_BYTES = 4 * MIB
MOST_ANSWER_BYTES = 16 * MIB
MOST_NESTING = 32
MOST_CONTAINERS = 100_000
"""Objects and arrays in one body. It bounds the memory that 4 MB of `{},` would decode into."""
MOST_ERRORS = 20

LIGHT_BODY_BYTES = 32 * 1024
"""A larger body counts against the budget, and is handled in a thread, where it stalls no one."""
BATCH_SECONDS = 0.01
"""How long the event loop goes on to further requests before it sends the answers that it has."""
LIGHT_SECONDS = 0.025
"""A batch that takes longer is stopped, and the request that it had reached is begun again in a thread."""
MOST_WORK_BYTES = 128 * MIB
"""How much a worker's memory may grow while it works on one request."""
LEAST_WORK_BYTES = 16 * MIB
"""How much it may still grow once it is as large as its threads' work and its budgets for bodies allow."""
IMPORT_TIME_FACTOR = 10
IMPORT_MEMORY_FACTOR = 2

THREADS = 2
"""More would not be faster, and each takes a turn at the interpreter that the event loop must wait for."""
MOST_QUEUED = 256
LONGEST_WAIT_SECONDS = 20
