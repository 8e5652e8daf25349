#pragma once

#include "platform/files/keeping.hpp"
#include "view/preferences.hpp"

namespace swathe::platform {

[[nodiscard]] view::Preferences default_preferences();

// The defaults, with whatever the file sets in their place. A value that cannot be used is passed over, and a
// file that is not TOML is set aside.
[[nodiscard]] view::Preferences load_settings(const std::filesystem::path& file, Messages& messages);
// For a file that the player named, which is never moved. Throws InputError if it is missing or is not TOML.
[[nodiscard]] view::Preferences read_settings(const std::filesystem::path& file, Messages& messages);

// Writes what has changed since `before`, and what the file lacks. The rest stays as the file now has it.
bool save_settings(const std::filesystem::path& file, const view::Preferences& before,
                   const view::Preferences& now, Messages& messages);

}  // namespace swathe::platform
