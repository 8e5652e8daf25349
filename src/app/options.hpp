#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "app/level_choice.hpp"
#include "core/error.hpp"
#include "game/difficulty.hpp"
#include "game/enemies/kind.hpp"
#include "game/input/habit.hpp"
#include "game/upgrades/upgrade.hpp"
#include "ui/layers.hpp"
#include "view/view.hpp"

namespace swathe::app {

// The options that play, sim and shot share. An empty path was not given.
struct RunOptions {
    LevelChoice level;
    std::optional<std::uint64_t> seed;
    std::optional<double> seconds;
    std::string script, tuning, enemy;
    bool bot = false;
    game::Habit habit = game::Habit::mixed;
    std::optional<int> horde, civilians, arena_size;
    std::vector<game::EnemyKind> kinds{game::EnemyKind::husk};
    int wave = 1;
    std::vector<game::Upgrade> upgrades;
    std::optional<glm::vec3> start;
    bool invulnerable = false;
    bool vr = false;
    int threads = 0;
    std::string trace, agents, wav;
    std::optional<game::Difficulty> difficulty;
    std::string day;  // as 2026-12-31, to play that day's seed
    std::string record, replay, ghost;
    bool gentle_start = false;          // the first try leaves time before each wave to read the hints
    bool waits_for_the_player = false;  // to move or fire, before the clock starts
    bool level_was_typed = false;       // which tells `arena` from no LEVEL

    [[nodiscard]] bool names_a_level() const { return level_was_typed || level.name != LevelChoice().name; }
};

struct Play {
    RunOptions run;
    glm::ivec2 size{1280, 720};
    std::optional<view::Quality> quality;
    ui::Layers overlay;
    std::string settings;
    bool title = false;  // to open on the title screen, rather than in a run
};

struct Sim {
    RunOptions run;
    double warm_up = 0.0;  // s
};

struct Shot {
    RunOptions run;
    std::string output;
    glm::ivec2 size{1280, 720};
    std::optional<view::Quality> quality;
    ui::Layers overlay;
    std::string settings;
    std::optional<Transform> camera;
    int frames = 1;
};

struct PrintArena {
    std::uint64_t seed = 1;
    std::optional<int> size;
    std::string output;
};

struct FindRoute {
    LevelChoice level;
    std::uint64_t seed = 1;
    std::optional<int> size;
    std::optional<glm::vec3> from, to;
};

struct ExportModel {
    std::string name, output;
};

struct SliceModel {
    std::string model, output;
    glm::vec3 at{0.0f}, normal = up;  // the normal is of unit length
    float radius = std::numeric_limits<float>::infinity();
    std::optional<std::string> clip;
    double time = 0.0;
};

struct ImportCity {
    LevelChoice map;
    std::string output;
    int threads = 0;
};

// The command line was answered or refused, and there is nothing more to do.
struct Exit {
    int status;
};

using Invocation =
    std::variant<Exit, Play, Sim, Shot, PrintArena, FindRoute, ExportModel, SliceModel, ImportCity>;

// A wrong call that shows only once a file has been read.
class WrongCall : public InputError {
public:
    using InputError::InputError;
};

inline constexpr int status_bad_input = 1;
inline constexpr int status_wrong_call = 2;

[[nodiscard]] Invocation read_command_line(int count, const char* const* arguments);

}  // namespace swathe::app
