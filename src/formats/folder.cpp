#include "formats/folder.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <vector>

#include "core/error.hpp"
#include "core/words.hpp"

namespace swathe::formats {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view unreadable_fix = "check the name and the file's permissions";

// A model made on Windows may spell a name in any letter case. Of several that match, none is taken.
fs::path in_any_case(fs::path folder, const fs::path& name) {
    for (const fs::path& part : name) {
        std::error_code unknown;
        std::vector<fs::path> alike;
        if (!fs::exists(folder / part, unknown)) {
            for (const fs::directory_entry& entry : fs::directory_iterator(folder / ".", unknown)) {
                const fs::path found = entry.path().filename();
                if (lower_case(found.string()) == lower_case(part.string())) alike.push_back(found);
            }
        }
        folder /= alike.size() == 1 ? alike.front() : part;
    }
    return folder;
}

}  // namespace

std::size_t binary_file_size(const std::string& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) throw InputError(path, "cannot be read (" + error.message() + ")", unreadable_fix);
    if (size > largest_binary_file)
        throw InputError(path, "is larger than 1 GiB", "export less, or with smaller textures");
    return size;
}

std::string read_binary_file(const std::string& path) {
    std::string bytes(binary_file_size(path), '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        throw InputError(path, "cannot be read", unreadable_fix);
    return bytes;
}

std::string file_beside(const std::string& owner, std::string name) {
    std::ranges::replace(name, '\\', '/');
    const fs::path named = in_any_case(fs::path(owner).parent_path(), name);
    const bool foreign =
        name.find(":/") != std::string::npos || name.find('\0') != std::string::npos;  // a URL or a drive
    std::error_code error;
    const fs::path folder = fs::weakly_canonical(fs::absolute(owner).parent_path(), error);
    const fs::path file = fs::weakly_canonical(fs::absolute(named), error);
    if (foreign || (!error && std::ranges::mismatch(folder, file).in1 != folder.end())) {
        throw InputError(owner, in_quotes(name) + " was refused, as it is outside this file's folder",
                         "move it into the folder, or export with the files copied or embedded");
    }
    // A path that leads nowhere has not had all its links followed, so both spellings must exist.
    if (error || !fs::is_regular_file(named, error) || !fs::is_regular_file(file, error))
        throw InputError(owner, in_quotes(name) + " is missing", "put it beside this file, or export again");
    return named.string();
}

}  // namespace swathe::formats
