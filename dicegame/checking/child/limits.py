"""Limits this process's memory and processor time.

macOS and Wine ignore a limit on memory, so the watcher also asks `has_too_much_memory`.
"""

import sys
from contextlib import suppress

MEMORY_BYTES, FILE_BYTES, CPU_SECONDS = 512 * 2**20, 16 * 2**20, 8

if sys.platform == "win32":
    import ctypes
    import struct

    # Looked up now, because the guard refuses ctypes once the program runs.
    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = ctypes.c_void_p
    this_process = ctypes.c_void_p(kernel.GetCurrentProcess())
    get_memory_info, counters = kernel.K32GetProcessMemoryInfo, (ctypes.c_size_t * 9)()

    def has_too_much_memory() -> bool:
        get_memory_info(this_process, counters, ctypes.sizeof(counters))
        return bool(counters[2] > MEMORY_BYTES)  # the working set

    def set_limits() -> None:
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limit_time, limit_memory, extended_limits = 0x2, 0x100, 9
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with its time in units of 100 ns.
        basic = CPU_SECONDS * 10**7, 0, limit_time | limit_memory, 0, 0, 0, 0, 0, 0
        limits = struct.pack("qqLNNLNLL6Q4N", *basic, *[0] * 6, MEMORY_BYTES, 0, 0, 0)
        kernel.SetInformationJobObject(job, extended_limits, limits, len(limits))
        kernel.AssignProcessToJobObject(job, this_process)

else:
    import resource

    def has_too_much_memory() -> bool:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss  # in bytes on macOS
        return sys.platform == "darwin" and peak > MEMORY_BYTES

    def set_limits() -> None:
        for kind, limit in (
            (resource.RLIMIT_AS, MEMORY_BYTES),
            (resource.RLIMIT_FSIZE, FILE_BYTES),
            (resource.RLIMIT_CPU, CPU_SECONDS),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (limit, limit))
