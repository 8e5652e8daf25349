#pragma once

#include <cstddef>
#include <cstdint>
#include <source_location>
#include <string>
#include <string_view>
#include <vector>

#include "support/scratch.hpp"

namespace swathe::fuzz {

// Each target defines these two. It may refuse an input with InputError, but not one of its seeds.
[[nodiscard]] std::vector<std::string> seeds();
void exercise(std::string_view input);

// Ends the program if a promise is broken.
void require(bool kept, const char* promise, std::source_location place = std::source_location::current());

// Writes a file in a scratch folder, and returns its path.
[[nodiscard]] std::string as_file(std::string_view name, std::string_view bytes);
using test::bytes_of_file;
// The same on every run.
[[nodiscard]] std::string noise(std::size_t size, std::uint64_t seed);

template <class Number>
void append(std::string& bytes, std::initializer_list<Number> numbers) {
    bytes.append(reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(Number));
}

// Takes a number from the front. Past the end, the input goes on with zeros.
template <class Number>
[[nodiscard]] Number take(std::string_view& input) {
    Number number{};
    input.remove_prefix(input.copy(reinterpret_cast<char*>(&number), sizeof(Number)));
    return number;
}

}  // namespace swathe::fuzz

// libFuzzer's name for one try.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size);
