"""The stack limit that this machine allows a run."""

import resource
import sys

_MACOS_STACK_BYTES = 65520 << 10  # a page short of 64 MB; the kernel refuses more


def stack_bytes(wanted: int) -> int:
    """Return the stack limit that a run gets when it asks for `wanted` bytes."""
    hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    return min(allowed, _MACOS_STACK_BYTES) if sys.platform == "darwin" else allowed
