#include "platform/files/keeping.hpp"

#include <fmt/core.h>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/output_file.hpp"

namespace swathe::platform {

bool set_aside(const std::filesystem::path& file, std::string_view trouble, Messages& messages) {
    std::error_code failure;
    std::filesystem::path aside = file.string() + ".damaged";
    for (int number = 2; std::filesystem::exists(std::filesystem::symlink_status(aside, failure)); ++number)
        aside = fmt::format("{}.damaged-{}", file.string(), number);
    std::filesystem::rename(file, aside, failure);
    messages.push_back(
        failure
            ? fmt::format("{}. It could not be set aside ({}), so nothing will be saved in it", trouble,
                          failure.message())
            : fmt::format("{}. It has been set aside as {}", trouble, printable(aside.filename().string())));
    return !failure;
}

bool keep(const std::filesystem::path& file, std::string_view bytes, Messages& messages) {
    std::error_code told_below;
    std::filesystem::create_directories(file.parent_path(), told_below);
    try {
        write_file(file, bytes);
        return true;
    } catch (const InputError& error) {
        messages.emplace_back(error.what());
        return false;
    }
}

}  // namespace swathe::platform
