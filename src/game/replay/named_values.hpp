#pragma once

#include "game/replay/head.hpp"

// The parts of a replay that are stored as names and values, in text, so that either side may have more.
namespace swathe::game {

// Without the tuning.
[[nodiscard]] std::string encode_head(const ReplayHead& head);
// A value that this version cannot use leaves a misfit. Throws Malformed.
[[nodiscard]] ReplayHead decode_head(std::string_view bytes);

[[nodiscard]] std::string encode_tuning(Tuning tuning);
// Unless every name and value fits, the head keeps its tuning and gains a misfit. Throws Malformed.
void decode_tuning(std::string_view bytes, ReplayHead& head);

}  // namespace swathe::game
