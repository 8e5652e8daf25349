#include "game/replay/columns.hpp"

#include "core/time.hpp"

namespace swathe::game {
namespace {

// These numbers are in players' files. Add to the end of each list, and change nothing.
namespace command_column {
enum : std::uint8_t { yaw, pitch, right, forward, held, blade_angle, aims_blade, upgrade, tracked, poses };
constexpr std::size_t of_a_pose = 7, hands = poses + 3 * of_a_pose;
}  // namespace command_column
namespace hands_bit {
enum : std::uint8_t {
    blade_lost = 1,
    blade_grip = 2,
    gun_lost = 4,
    gun_grip = 8,
    left_handed = 16,
    resumed = 32
};
}
namespace track_column {
// clang-format off
enum : std::uint8_t {
    x, y, z, yaw, pitch, mode, attacking, crouched, wall_yaw, weapon, nanoseconds, checkpoints, timed,
    layout, layout_size, bowl,
};
// clang-format on
}  // namespace track_column
constexpr std::array stored_modes{
    movement::Mode::air,   movement::Mode::ground,   movement::Mode::dash,
    movement::Mode::slide, movement::Mode::wall_run, movement::Mode::wall_run_up,
    movement::Mode::climb, movement::Mode::mantle,   movement::Mode::slam};
constexpr std::array stored_weapons{WeaponKind::rifle, WeaponKind::raygun, WeaponKind::blade};

// Steps in a metre, a degree or whatever the unit is.
constexpr double fine_steps = 1000.0, rotation_steps = 10'000.0, coarse_steps = 10.0, time_steps = 1e9;

std::int64_t to_steps(float value, double steps) {
    constexpr double furthest = 1e7;
    return std::isnan(value)
               ? 0
               : std::llround(std::clamp(static_cast<double>(value), -furthest, furthest) * steps);
}

// Dividing, as against multiplying by 0.001, gives the very float that reading the decimal would.
float from_steps(std::int64_t count, double steps) {
    return static_cast<float>(static_cast<double>(count) / steps);
}

template <class Item, std::size_t Count>
std::int64_t place_in(const std::array<Item, Count>& list, Item item) {
    return std::ranges::find(list, item) - list.begin();
}

// One that only a later version knows is taken for the first.
template <class Item, std::size_t Count>
Item item_of(const std::array<Item, Count>& list, std::int64_t place) {
    return place >= 0 && place < std::ssize(list) ? list[place] : list.front();
}

int small_count(std::int64_t count) {
    return static_cast<int>(std::clamp<std::int64_t>(count, 0, 1'000'000));
}

using RotationSteps = std::array<std::int64_t, 4>;  // x, y, z and w

glm::quat rotation_from(const RotationSteps& steps) {
    const glm::dvec4 parts(steps[0], steps[1], steps[2], steps[3]);
    const glm::vec4 unit(parts == glm::dvec4(0.0) ? glm::dvec4(0.0, 0.0, 0.0, 1.0) : glm::normalize(parts));
    return {unit.w, unit.x, unit.y, unit.z};
}

// Rounding takes a rotation off unit length, and restoring that may move it by a step. Each turn of the two
// brings them closer, so they soon agree, and what has been stored once is stored the same way again.
RotationSteps steps_of(glm::quat rotation) {
    RotationSteps steps{};
    for (int turn = 0; turn < 8; ++turn) {
        const RotationSteps nearest{
            to_steps(rotation.x, rotation_steps), to_steps(rotation.y, rotation_steps),
            to_steps(rotation.z, rotation_steps), to_steps(rotation.w, rotation_steps)};
        if (turn > 0 && nearest == steps) break;
        steps = nearest;
        rotation = rotation_from(steps);
    }
    return steps;
}

void put_tracking(const Tracking& tracking, ReplayRow& row) {
    std::size_t at = command_column::poses;
    for (const Transform* pose : {&tracking.head, &tracking.blade.pose, &tracking.gun.pose}) {
        for (int axis = 0; axis < 3; ++axis) row[at++] = to_steps(pose->position[axis], fine_steps);
        for (const std::int64_t part : steps_of(pose->rotation)) row[at++] = part;
    }
    row[command_column::hands] =
        (tracking.blade.tracked ? 0 : hands_bit::blade_lost) |
        (tracking.blade.gripping ? hands_bit::blade_grip : 0) |
        (tracking.gun.tracked ? 0 : hands_bit::gun_lost) | (tracking.gun.gripping ? hands_bit::gun_grip : 0) |
        (tracking.left_handed ? hands_bit::left_handed : 0) | (tracking.resumed ? hands_bit::resumed : 0);
}

Tracking tracking_from(const ReplayRow& row) {
    const auto pose = [&row](std::size_t which) {
        constexpr float furthest = 100.0f;  // m; no room is as large
        const std::size_t at = command_column::poses + which * command_column::of_a_pose;
        const glm::vec3 position{from_steps(row[at], fine_steps), from_steps(row[at + 1], fine_steps),
                                 from_steps(row[at + 2], fine_steps)};
        return Transform{glm::clamp(position, -furthest, furthest),
                         rotation_from({row[at + 3], row[at + 4], row[at + 5], row[at + 6]})};
    };
    const auto has = [&row](std::int64_t bit) { return (row[command_column::hands] & bit) != 0; };
    return {.head = pose(0),
            .blade = {pose(1), !has(hands_bit::blade_lost), has(hands_bit::blade_grip)},
            .gun = {pose(2), !has(hands_bit::gun_lost), has(hands_bit::gun_grip)},
            .left_handed = has(hands_bit::left_handed),
            .resumed = has(hands_bit::resumed)};
}

}  // namespace

Command as_recorded(const Command& command) {
    return command_from(row_of(command));
}

RowCoder command_coder() {
    constexpr std::uint64_t poses =
        (std::uint64_t{1} << command_column::hands) - (1U << command_column::poses);
    return RowCoder(1U << command_column::yaw | 1U << command_column::pitch | poses);
}

ReplayRow row_of(const Command& command) {
    namespace column = command_column;
    ReplayRow row{};
    row[column::yaw] = to_steps(command.yaw, fine_steps);
    row[column::pitch] = to_steps(command.pitch, fine_steps);
    row[column::right] = to_steps(command.move.x, fine_steps);
    row[column::forward] = to_steps(command.move.y, fine_steps);
    row[column::held] = command.held.bits();
    row[column::blade_angle] = to_steps(command.blade_angle.value_or(0.0f), fine_steps);
    row[column::aims_blade] = command.blade_angle ? 1 : 0;
    row[column::upgrade] = command.upgrade;
    row[column::tracked] = command.tracking ? 1 : 0;
    if (command.tracking) put_tracking(*command.tracking, row);
    return row;
}

Command command_from(const ReplayRow& row) {
    namespace column = command_column;
    const glm::vec2 move{from_steps(row[column::right], fine_steps),
                         from_steps(row[column::forward], fine_steps)};
    Command command{.move = glm::clamp(move, -1.0f, 1.0f),
                    .yaw = from_steps(row[column::yaw], fine_steps),
                    .pitch = from_steps(row[column::pitch], fine_steps),
                    .upgrade = static_cast<std::uint8_t>(row[column::upgrade])};
    for (std::uint8_t control = 0; control < 32; ++control)
        command.held.set(static_cast<Control>(control), (row[column::held] >> control & 1) != 0);
    if (row[column::aims_blade] != 0) command.blade_angle = from_steps(row[column::blade_angle], fine_steps);
    if (row[column::tracked] != 0) command.tracking = tracking_from(row);
    return command;
}

RowCoder track_coder() {
    return RowCoder(1U << track_column::x | 1U << track_column::y | 1U << track_column::z |
                    1U << track_column::yaw | 1U << track_column::pitch);
}

ReplayRow row_of(const Footprint& print) {
    namespace column = track_column;
    ReplayRow row{};
    for (int axis = 0; axis < 3; ++axis) row[column::x + axis] = to_steps(print.position[axis], fine_steps);
    row[column::yaw] = to_steps(print.yaw, coarse_steps);
    row[column::pitch] = to_steps(print.pitch, coarse_steps);
    row[column::mode] = place_in(stored_modes, print.mode);
    row[column::attacking] = print.attacking ? 1 : 0;
    row[column::crouched] = print.crouched ? 1 : 0;
    row[column::wall_yaw] = to_steps(print.wall_yaw, coarse_steps);
    row[column::weapon] = place_in(stored_weapons, print.weapon);
    row[column::nanoseconds] = to_steps(print.seconds, time_steps);
    row[column::checkpoints] = print.checkpoints;
    row[column::timed] = print.timed ? 1 : 0;
    row[column::layout] = print.layout;
    row[column::layout_size] = print.layout_size;
    row[column::bowl] = print.bowl ? 1 : 0;
    return row;
}

Footprint footprint_from(const ReplayRow& row) {
    namespace column = track_column;
    constexpr float furthest = 1e6f;  // m
    const glm::vec3 position{from_steps(row[column::x], fine_steps), from_steps(row[column::y], fine_steps),
                             from_steps(row[column::z], fine_steps)};
    return {.position = glm::clamp(position, -furthest, furthest),
            .yaw = from_steps(row[column::yaw], coarse_steps),
            .pitch = std::clamp(from_steps(row[column::pitch], coarse_steps), -90.0f, 90.0f),
            .mode = item_of(stored_modes, row[column::mode]),
            .wall_yaw = from_steps(row[column::wall_yaw], coarse_steps),
            .crouched = row[column::crouched] != 0,
            .weapon = item_of(stored_weapons, row[column::weapon]),
            .attacking = row[column::attacking] != 0,
            .seconds = std::clamp(from_steps(row[column::nanoseconds], time_steps), 1e-5f, tick_seconds),
            .checkpoints = small_count(row[column::checkpoints]),
            .timed = row[column::timed] != 0,
            .layout = small_count(row[column::layout]),
            .layout_size = small_count(row[column::layout_size]),
            .bowl = row[column::bowl] != 0};
}

}  // namespace swathe::game
