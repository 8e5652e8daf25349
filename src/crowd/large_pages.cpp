#include "crowd/large_pages.hpp"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace swathe::crowd {

void ask_for_large_pages([[maybe_unused]] std::span<std::byte> memory) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t page = std::size_t{2} << 20U;
    void* start = memory.data();
    std::size_t size = memory.size();
    if (std::align(page, page, start, size) != nullptr) madvise(start, size / page * page, MADV_HUGEPAGE);
#endif
}

}  // namespace swathe::crowd
