// For LD_PRELOAD: prints the file of the code that each new thread runs.
#include <dlfcn.h>

#include <cstdio>

extern "C" int logged_start(void* thread, const void* options, void* (*run)(void*),
                            void* argument) asm("pthread_create");

int logged_start(void* thread, const void* options, void* (*run)(void*), void* argument) {
    Dl_info code{};
    std::fprintf(stderr, "new thread: %s\n", dladdr(reinterpret_cast<void*>(run), &code) != 0 ? code.dli_fname : "?");
    return reinterpret_cast<decltype(&logged_start)>(dlsym(RTLD_NEXT, "pthread_create"))(thread, options, run,
                                                                                         argument);
}
