#pragma once

#include <filesystem>
#include <vector>

#include "core/function_ref.hpp"
#include "view/shelf.hpp"

namespace swathe::platform {

// Where the XDG Base Directory Specification puts this player's things. None of them need exist.
struct Folders {
    std::filesystem::path config, data;  // the game's own
    std::filesystem::path home, downloads;
};

[[nodiscard]] Folders find_folders();

// Its folders, and as files of that `kind` those whose names are `wanted`. Hidden ones are left out.
[[nodiscard]] view::Listing list_folder(const std::filesystem::path& folder, view::FileKind kind,
                                        FunctionRef<bool(const std::string&)> wanted);

}  // namespace swathe::platform
