"""Asks the system to limit this process's memory and processor time."""

import sys
from contextlib import suppress

MEMORY_BYTES, FILE_BYTES, CPU_SECONDS = 512 * 2**20, 16 * 2**20, 8

if sys.platform == "win32":
    import ctypes
    import struct

    def set_limits() -> None:
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limit_time, limit_memory, extended_limits = 0x2, 0x100, 9
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with its time in units of 100 ns.
        basic = CPU_SECONDS * 10**7, 0, limit_time | limit_memory, 0, 0, 0, 0, 0, 0
        limits = struct.pack("qqLNNLNLL6Q4N", *basic, *[0] * 6, MEMORY_BYTES, 0, 0, 0)
        kernel.SetInformationJobObject(job, extended_limits, limits, len(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))

else:
    import resource

    def set_limits() -> None:
        for kind, limit in (
            (resource.RLIMIT_AS, MEMORY_BYTES),
            (resource.RLIMIT_FSIZE, FILE_BYTES),
            (resource.RLIMIT_CPU, CPU_SECONDS),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(ValueError, OSError):  # macOS has no limit on memory
                resource.setrlimit(kind, (limit, limit))
