#pragma once

#include "platform/files/keeping.hpp"
#include "view/scores.hpp"

namespace swathe::platform {

// A record that cannot be used is passed over, and a file that is not TOML is set aside.
[[nodiscard]] std::vector<view::Record> load_scores(const std::filesystem::path& file, Messages& messages);
// To the end of whatever the file now holds.
bool add_score(const std::filesystem::path& file, const view::Record& record, Messages& messages);

}  // namespace swathe::platform
