#include "fuzz/harness.hpp"

#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/random.hpp"

namespace swathe::fuzz {
namespace {

const test::Scratch& folder() {
    static const test::Scratch scratch;
    return scratch;
}

}  // namespace

void require(bool kept, const char* promise, std::source_location place) {
    if (kept) return;
    std::fprintf(stderr, "%s:%u: it is not so that %s\n", place.file_name(), place.line(), promise);
    std::abort();
}

std::string as_file(std::string_view name, std::string_view bytes) {
    return folder().write(name, bytes);
}

std::string noise(std::size_t size, std::uint64_t seed) {
    Random random(seed, "noise");
    std::string bytes(size, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random.next());
    return bytes;
}

}  // namespace swathe::fuzz

// The seeds go into the corpus, which is the last argument.
// NOLINTNEXTLINE(readability-identifier-naming, readability-non-const-parameter)
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const std::filesystem::path corpus = (*arguments)[*count - 1];
    if (!std::filesystem::is_directory(corpus)) return 0;
    int number = 0;
    for (const std::string& seed : swathe::fuzz::seeds())
        std::ofstream(corpus / ("seed-" + std::to_string(++number)), std::ios::binary) << seed;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace swathe;
    try {
        fuzz::exercise({reinterpret_cast<const char*>(bytes), size});
    } catch (const InputError& error) {
        const std::string_view message = error.what();
        fuzz::require(message.starts_with(printable(fuzz::folder().path("").string())),
                      "a refusal names the file");
        fuzz::require(message.size() < 2000, "a refusal is short");
    }
    return 0;
}
