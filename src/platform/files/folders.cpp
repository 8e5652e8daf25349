#include "platform/files/folders.hpp"

#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "core/error.hpp"
#include "core/text_file.hpp"
#include "core/words.hpp"

namespace swathe::platform {
namespace {

namespace fs = std::filesystem;

// The specification has a relative path ignored.
fs::path folder_from(const char* variable, const fs::path& otherwise) {
    const char* value = std::getenv(variable);
    return value != nullptr && value[0] == '/' ? value : otherwise;
}

// Desktops give it a name in the player's language, and note that in this file.
fs::path find_downloads(const fs::path& config, const fs::path& home) {
    constexpr std::string_view key = "\nXDG_DOWNLOAD_DIR=\"", at_home = "$HOME/";
    std::string text;
    try {
        text = "\n" + read_text_file(config / "user-dirs.dirs");
    } catch (const InputError&) {
        return home / "Downloads";
    }
    const std::size_t line = text.find(key);
    if (line == std::string::npos) return home / "Downloads";
    const std::size_t begin = line + key.size();
    const std::string named = text.substr(begin, text.find('"', begin) - begin);
    return home / (named.starts_with(at_home) ? named.substr(at_home.size()) : named);
}

}  // namespace

Folders find_folders() {
    const passwd* account = getpwuid(getuid());
    const fs::path home = folder_from("HOME", account != nullptr ? account->pw_dir : "/");
    const fs::path config = folder_from("XDG_CONFIG_HOME", home / ".config");
    return {config / "swathe", folder_from("XDG_DATA_HOME", home / ".local/share") / "swathe", home,
            find_downloads(config, home)};
}

view::Listing list_folder(const fs::path& folder, view::FileKind kind,
                          FunctionRef<bool(const std::string&)> wanted) {
    std::error_code failure;
    fs::path place = fs::absolute(folder, failure).lexically_normal();
    if (!place.has_filename()) place = place.parent_path();
    view::Listing listing{.path = place,
                          .parent = place == place.root_path() ? fs::path() : place.parent_path()};
    for (fs::directory_iterator entry(place, failure); !failure && entry != fs::directory_iterator();
         entry.increment(failure)) {
        const std::string name = entry->path().filename();
        std::error_code gone;
        if (name.starts_with('.')) continue;
        if (entry->is_directory(gone)) {
            listing.entries.push_back({name, entry->path()});
        } else if (wanted(name) && entry->is_regular_file(gone)) {
            listing.entries.push_back({name, entry->path(), kind, entry->file_size(gone)});
        }
    }
    if (failure) listing.problem = failure.message();
    std::ranges::sort(listing.entries, {}, [](const view::FileEntry& entry) {
        return std::pair(entry.kind, lower_case(entry.name));
    });
    return listing;
}

}  // namespace swathe::platform
