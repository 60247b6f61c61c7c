"""Says in words how a process ended."""

from __future__ import annotations

import signal

from spiderqt.i18n import tr

# Windows ends a process with an NTSTATUS code where other systems send a signal.
_WINDOWS_CRASHES = {
    0xC0000005: "SIGSEGV",  # STATUS_ACCESS_VIOLATION
    0xC0000006: "SIGSEGV",  # STATUS_IN_PAGE_ERROR
    0xC0000374: "SIGSEGV",  # STATUS_HEAP_CORRUPTION
    0xC000001D: "SIGILL",  # STATUS_ILLEGAL_INSTRUCTION
    0xC0000094: "SIGFPE",  # STATUS_INTEGER_DIVIDE_BY_ZERO
    0xC00000FD: "stack",  # STATUS_STACK_OVERFLOW
    0xC0000409: "SIGABRT",  # STATUS_STACK_BUFFER_OVERRUN, which abort() uses
    0xC0000135: "library",  # STATUS_DLL_NOT_FOUND
}
_WINDOWS_ERRORS = 0x80000000


def describe_exit(status: int) -> str:
    """`status` is as multiprocessing gives it: negative for a signal."""
    signals = {-each.value: each.name for each in signal.Signals}
    match signals.get(status) or _WINDOWS_CRASHES.get(status):
        case "SIGSEGV" | "SIGBUS":
            return tr("It crashed, by using memory that was not its own.")
        case "SIGILL":
            return tr("It crashed, on an instruction that this processor lacks.")
        case "SIGFPE":
            return tr("It crashed, by dividing by zero.")
        case "stack":
            return tr("It crashed, by calling functions too deeply.")
        case "SIGABRT":
            return tr("It crashed, on an error within its compiled code.")
        case "library":
            return tr("It crashed, as a library that it needs is missing.")
        case "SIGKILL" | "SIGTERM":
            return tr("Its process was ended from outside.")
    if status < 0 or status >= _WINDOWS_ERRORS:
        return tr("It crashed (code {code}).", code=signals.get(status) or f"0x{status:X}")
    return tr("It ended its process (status {status}).", status=status)
