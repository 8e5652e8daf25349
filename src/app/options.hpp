#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "view/view.hpp"

namespace swathe::app {

// The options that play, sim and shot share. An empty path was not given.
struct RunOptions {
    std::string level = "arena";
    std::optional<std::uint64_t> seed;
    std::optional<double> seconds;
    std::string script, tuning;
    bool bot = false;
    std::optional<int> horde, arena_size;
    std::optional<glm::vec3> start;
    bool invulnerable = false;
    int threads = 0;
    std::string trace, agents, wav;
};

struct Play {
    RunOptions run;
    glm::ivec2 size{1280, 720};
    std::optional<view::Quality> quality;
};

struct Sim {
    RunOptions run;
};

struct Shot {
    RunOptions run;
    std::string output;
    glm::ivec2 size{1280, 720};
    std::optional<view::Quality> quality;
    std::optional<Transform> camera;
    int frames = 1;
};

struct PrintArena {
    std::uint64_t seed = 1;
    std::optional<int> size;
    std::string output;
};

struct FindRoute {
    std::string level = "arena";
    std::uint64_t seed = 1;
    std::optional<int> size;
    std::optional<glm::vec3> from, to;
};

struct ExportModel {
    std::string name, output;
};

// The command line was answered or refused, and there is nothing more to do.
struct Exit {
    int status;
};

using Invocation = std::variant<Exit, Play, Sim, Shot, PrintArena, FindRoute, ExportModel>;

inline constexpr int status_bad_input = 1;
inline constexpr int status_wrong_call = 2;

[[nodiscard]] Invocation read_command_line(int count, const char* const* arguments);

}  // namespace swathe::app
