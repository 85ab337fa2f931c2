// A stand-in for NVIDIA's driver, so that the cuda back end runs through the real cuda.bindings.
// Its memory is the host's. A module is the path of a library whose `launch` runs one kernel; an
// empty path is a kernel that does nothing. cuInit finds no card, so nothing else takes it for one.
#include <chrono>
#include <cstring>
#include <dlfcn.h>
#include <map>
#include <mutex>
#include <string>

enum { SUCCESS, INVALID_VALUE, NO_DEVICE = 100, INVALID_CONTEXT = 201, NOT_FOUND = 500, LAUNCH_FAILED = 719 };
using Launch = bool (*)(unsigned across, unsigned down, unsigned threads, void** pointers);
using Clock = std::chrono::steady_clock;

// Tests set it, to imitate a kernel that has hung or faulted.
extern "C" { int stream_status; }
static thread_local int contexts;
static int in_context() { return contexts > 0 ? SUCCESS : INVALID_CONTEXT; }
static bool do_nothing(unsigned, unsigned, unsigned, void**) { return true; }

static int launch(
    Launch kernel, unsigned across, unsigned down, unsigned deep, unsigned threads, unsigned threads_down,
    unsigned threads_deep, unsigned, void*, void** pointers, void**
) {
    static std::mutex one_at_a_time;  // as on a stream
    std::lock_guard lock(one_at_a_time);
    if (!across || !down || down > 65535 || !threads || threads > 1024) return INVALID_VALUE;
    if (deep != 1 || threads_down != 1 || threads_deep != 1) return INVALID_VALUE;
    return kernel(across, down, threads, pointers) ? in_context() : LAUNCH_FAILED;
}

#define FUNCTION(name, parameters, ...) {#name, (void*)+[] parameters -> int { __VA_ARGS__; }}
static const std::map<std::string, void*> FUNCTIONS = {
    FUNCTION(cuInit, (unsigned), return NO_DEVICE),
    FUNCTION(cuDriverGetVersion, (int* version), *version = 13000; return SUCCESS),
    FUNCTION(cuDeviceGet, (int* device, int index), *device = index; return SUCCESS),
    FUNCTION(cuDeviceGetName, (char* name, int size, int), strncpy(name, "the CPU, as a GPU", size); return SUCCESS),
    FUNCTION(cuDeviceGetAttribute, (int* value, int which, int), *value = which == 75 ? 9 : 0; return SUCCESS),
    FUNCTION(cuDevicePrimaryCtxRetain, (void** context, int), *context = &contexts; return SUCCESS),
    FUNCTION(cuCtxPushCurrent, (void*), contexts++; return SUCCESS),
    FUNCTION(cuCtxPopCurrent, (void**), return contexts-- > 0 ? SUCCESS : INVALID_CONTEXT),
    FUNCTION(cuModuleLoadData, (void** module, const char* path),
        *module = *path ? dlopen(path, RTLD_NOW) : nullptr; return in_context()),
    FUNCTION(cuModuleGetFunction, (void** function, void* module, const char* name),
        if (module && !dlsym(module, name)) return NOT_FOUND;
        *function = module ? dlsym(module, "launch") : (void*)do_nothing; return in_context()),
    FUNCTION(cuModuleUnload, (void*), return in_context()),
    FUNCTION(cuMemcpyHtoDAsync, (void* to, void* from, size_t size, void*), memcpy(to, from, size); return in_context()),
    FUNCTION(cuMemcpyDtoHAsync, (void* to, void* from, size_t size, void*), memcpy(to, from, size); return in_context()),
    FUNCTION(cuMemsetD32Async, (unsigned* words, unsigned value, size_t count, void*),
        while (count--) words[count] = value; return in_context()),
    FUNCTION(cuEventCreate, (Clock::time_point** event, unsigned), *event = new Clock::time_point; return in_context()),
    FUNCTION(cuEventDestroy, (Clock::time_point* event), delete event; return in_context()),
    FUNCTION(cuEventRecord, (Clock::time_point* event, void*), *event = Clock::now(); return in_context()),
    FUNCTION(cuEventElapsedTime, (float* milliseconds, Clock::time_point* start, Clock::time_point* end),
        *milliseconds = (*end - *start) / std::chrono::nanoseconds(1) * 1e-6f; return in_context()),
    FUNCTION(cuStreamQuery, (void*), return stream_status ? stream_status : in_context()),
    FUNCTION(cuStreamSynchronize, (void*), return in_context()),
    {"cuLaunchKernel", (void*)launch},
};

extern "C" int cuInit(unsigned) { return NO_DEVICE; }

extern "C" int cuGetProcAddress_v2(const char* name, void** function, int, unsigned long long, int*) {
    auto found = FUNCTIONS.find(name);
    *function = found == FUNCTIONS.end() ? nullptr : found->second;
    return SUCCESS;
}
