#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace swathe::test {

// Throws if there is no such file.
[[nodiscard]] std::string bytes_of_file(const std::filesystem::path& path);

// A folder that is removed when the test ends. Its name has a space and an accent, as users' do.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] std::filesystem::path path(std::string_view name) const { return folder_ / name; }
    [[nodiscard]] std::filesystem::path write(std::string_view name, std::string_view bytes) const;
    // Empty if there is no such file.
    [[nodiscard]] std::string read(std::string_view name) const;

private:
    std::filesystem::path folder_;
};

}  // namespace swathe::test
