#include "support/mallocs.hpp"

#include <atomic>

#include "support/sanitizer.hpp"

namespace {
std::atomic<std::size_t> calls{0};
}

std::size_t swathe::test::mallocs() {
    return calls;
}

#ifdef SWATHE_SANITIZED
// A sanitizer has its own malloc, which calls this.
extern "C" void __sanitizer_malloc_hook(const volatile void*, std::size_t) {
    calls.fetch_add(1, std::memory_order_relaxed);
}
#else
// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
extern "C" {
void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t count, std::size_t size);
void* __libc_realloc(void* block, std::size_t size);
void* __libc_memalign(std::size_t alignment, std::size_t size);

void* malloc(std::size_t size) noexcept {
    ++calls;
    return __libc_malloc(size);
}
void* calloc(std::size_t count, std::size_t size) noexcept {
    ++calls;
    return __libc_calloc(count, size);
}
void* realloc(void* block, std::size_t size) noexcept {
    ++calls;
    return __libc_realloc(block, size);
}
void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
    ++calls;
    return __libc_memalign(alignment, size);
}
}
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
#endif
