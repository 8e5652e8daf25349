#pragma once

#include <span>
#include <vector>

namespace swathe::crowd {

// Only a hint. Memory that has been written to already keeps its small pages.
void ask_for_large_pages(std::span<std::byte> memory);

// For a table of megabytes that is read all over. With small pages, most of those reads miss the TLB too.
template <class Value>
void reserve_large(std::vector<Value>& table, std::size_t count) {
    if (count <= table.capacity()) return;
    table.reserve(count);
    ask_for_large_pages(std::as_writable_bytes(std::span(table.data(), count)));
}

}  // namespace swathe::crowd
