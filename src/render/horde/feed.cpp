#include "render/horde/feed.hpp"

#include "game/game.hpp"
#include "render/horde/heat.hpp"

namespace swathe::render {
namespace {

using crowd::Agents;

// As in data/shaders/horde_cull.glsl. The ids and the gaits come after the columns.
constexpr std::array fed_columns{&Agents::x,      &Agents::y,      &Agents::z,         &Agents::last_x,
                                 &Agents::last_y, &Agents::last_z, &Agents::heading_x, &Agents::heading_z,
                                 &Agents::pace,   &Agents::travel};
constexpr GLuint columns_binding = 0;
constexpr GLuint busy_binding = 3;
enum class Doing : std::uint8_t { nothing, running, standing, more };

Doing doing_of(const game::Enemy& enemy, float age) {
    constexpr float settled = 0.16f;  // s, by when it has faded into its clip, even a tick ago
    if (enemy.state != game::EnemyState::chase || age < settled || enemy.lost_limbs != 0 ||
        enemy.kind == game::EnemyKind::giant)
        return Doing::more;
    if (enemy.motion == mesh::Motion::run) return Doing::running;
    return enemy.motion == mesh::Motion::idle ? Doing::standing : Doing::more;
}

}  // namespace

void HordeFeed::send_tick(Device& device, const game::Game& game, const Troupe& troupe) {
    const game::Horde& horde = game.horde();
    const Agents& agents = horde.crowd().agents();
    rows_ = static_cast<GLuint>(agents.count);
    if (rows_ > capacity_) {
        // More than can live, since the dead keep their rows a while.
        capacity_ = static_cast<GLuint>(agents.id.size());
        columns_ = gl::make_storage(
            capacity_ * (fed_columns.size() * sizeof(float) + sizeof(crowd::AgentId) + sizeof(Gait)));
        gaits_.items.reserve(capacity_);
        busy_rows_.reserve(capacity_);
    }
    std::array<std::uint32_t, game::enemy_kinds.size()> slots{};
    for (std::uint32_t slot = 0; slot < troupe.kinds().size(); ++slot)
        slots[index_of(troupe.roster().kinds()[slot])] = slot;

    busy_rows_.clear();
    gaits_.items.resize(rows_);
    for (std::uint32_t row = 0; row < rows_; ++row) {
        if (agents.id[row] == crowd::no_agent) continue;
        const game::Enemy& enemy = horde[agents.id[row]];
        const auto age = static_cast<float>(game.clock() - enemy.since);
        const Doing doing = doing_of(enemy, age);
        gaits_.items[row] = {enemy.phase + (doing == Doing::standing ? age : 0.0f), enemy.scale,
                             slots[index_of(enemy.kind)] | static_cast<std::uint32_t>(doing) << 3U |
                                 static_cast<std::uint32_t>(busy_rows_.size()) << 5U};
        if (doing == Doing::more) busy_rows_.push_back(row);
    }
    gaits_.upload(device.stream);

    // The stream's memory is lent for one frame, and a tick may last for several.
    const auto column_bytes = static_cast<GLintptr>(capacity_ * sizeof(float));
    GLintptr offset = 0;
    for (const auto column : fed_columns) {
        device.stream.write(std::span(agents.*column).first(rows_)).copy_to(columns_, offset);
        offset += column_bytes;
    }
    device.stream.write(std::span(agents.id).first(rows_)).copy_to(columns_, offset);
    gaits_.uploaded.copy_to(columns_, offset + column_bytes);
}

void HordeFeed::send(Device& device, const Scene& scene, const Troupe& troupe) {
    if (scene.game.ticks() != tick_) send_tick(device, scene.game, troupe);
    tick_ = scene.game.ticks();

    const game::Horde& horde = scene.game.horde();
    for (const std::uint32_t row : busy_rows_) {
        const game::EnemyId id = horde.crowd().agents().id[row];
        const game::Stance stance = horde.stance(row, scene.lag);
        const Heat heat = heat_of(horde[id], stance.seconds, scene.game.tuning());
        busy_.items.push_back({.position = stance.position,
                               .worn = horde[id].lost_limbs != 0 && scene.debris.worn_by(id) ? 1.0f : 0.0f,
                               .frames = {stance.frame, stance.left_frame, stance.fade},
                               .lamps = heat.lamps,
                               .heading = {stance.heading.x, stance.heading.z},
                               .heat = heat.body});
    }
    if (busy_.items.empty()) busy_.items.emplace_back();  // a binding cannot be empty
    busy_.upload(device.stream);
}

void HordeFeed::bind() const {
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, columns_binding, columns_);
    busy_.uploaded.bind_as(GL_SHADER_STORAGE_BUFFER, busy_binding);
}

}  // namespace swathe::render
