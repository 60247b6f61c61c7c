// One source for both processors. On a GPU, 32 lanes work on each game; on a CPU, one does it all.

#pragma once

#include <limits.h>
#include <stdint.h>
#include <string.h>

#ifdef __CUDACC__

#define DEVICE __device__
#define SHARED __shared__
#define LANES 32
#define LANE ((int)threadIdx.x)

DEVICE inline void meet() { __syncwarp(); }
DEVICE inline int least_of_lanes(int value) { return __reduce_min_sync(~0u, value); }
DEVICE inline int lowest_bit(uint64_t bits) { return __ffsll(bits) - 1; }

// CUDA's own goes byte by byte.
DEVICE inline void fill(void *start, int byte, size_t size) {
    if (byte == 0 && size % 4 == 0 && (uintptr_t)start % 4 == 0)
        for (int word = 0; word < size / 4; word++)
            ((uint32_t *)start)[word] = 0;
    else
        memset(start, byte, size);
}
#define memset fill

// The compiler cannot tell how deep `_carry` calls itself.
inline int reserve_stack() { return cudaDeviceSetLimit(cudaLimitStackSize, 4096); }

template <class Job> __global__ void __launch_bounds__(LANES, 24) run_job(Job job) {
    job(blockIdx.x);
}

// Returns CUDA's error code.
template <class Job> int for_each(int count, Job job) {
    if (count)
        run_job<<<count, LANES>>>(job);
    return cudaGetLastError();
}

#else

#include <algorithm>
using std::max, std::min;

#define DEVICE
#define SHARED static
#define LANES 1
#define LANE 0

inline int reserve_stack() { return 0; }
inline void meet() {}
inline int least_of_lanes(int value) { return value; }
inline int lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
inline int atomicAdd(int *total, int more) { return (*total += more) - more; }
inline void atomicMin(int *least, int value) { *least = min(*least, value); }
inline void atomicMax(int *most, int value) { *most = max(*most, value); }
inline uint32_t atomicCAS(uint32_t *place, uint32_t expected, uint32_t value) {
    uint32_t old = *place;
    *place = old == expected ? value : old;
    return old;
}

template <class Job> int for_each(int count, Job job) {
    for (int number = 0; number < count; number++)
        job(number);
    return 0;
}

#endif

// Shares the numbers below `count` among the lanes.
#define SHARE(number, count) for (int number = LANE; number < (count); number += LANES)
