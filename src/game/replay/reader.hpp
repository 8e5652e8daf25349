#pragma once

#include <memory>

#include "game/replay/head.hpp"
#include "game/replay/track.hpp"

namespace swathe::game {

struct Replay {
    struct Check {
        std::int64_t tick;   // how many have been played
        std::uint64_t hash;  // the spot_check then
    };

    std::string path, file;  // where it was, and its bytes
    ReplayHead head;
    std::string commands;  // rows, one for each footprint
    Track track;
    std::vector<Check> checks;
    bool truncated = false;

    [[nodiscard]] std::int64_t ticks() const { return static_cast<std::int64_t>(track.size()); }
};

// All of these throw InputError.
[[nodiscard]] std::shared_ptr<const Replay> read_replay(const std::string& path);
[[nodiscard]] Replay decode_replay(const std::string& path, std::string file);
// Reads no further than the head, so the tuning is the default.
[[nodiscard]] ReplayHead read_replay_head(const std::string& path);
// Reads only the last bytes. If they are not the usual ones, read_replay tells whether it is truncated.
[[nodiscard]] bool ends_as_a_whole_replay(const std::string& path);
// For Source::hash.
[[nodiscard]] std::uint64_t hash_of_file(const std::string& path);

}  // namespace swathe::game
