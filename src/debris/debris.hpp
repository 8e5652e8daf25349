#pragma once

#include "core/random.hpp"
#include "core/ring_pool.hpp"
#include "core/transform.hpp"
#include "debris/remnant.hpp"
#include "game/events.hpp"

namespace swathe::game {
struct Species;
}

namespace swathe::level {
class Level;
}

namespace swathe::debris {

// One of a character's pre-cut fragments, on its way to the floor.
struct Piece {
    Transform pose, last_pose;
    glm::vec3 velocity{0.0f};  // m/s
    glm::vec3 spin{0.0f};      // rad/s about each axis
    float scale = 1.0f;
    float age = 0.0f, life = 0.0f;  // s
    std::uint8_t fragment = 0;
    bool resting = false;

    // It crumbles as it flies, so that a massacre does not hide the living, and dwindles away at the end.
    [[nodiscard]] float size() const {
        return scale * (0.62f + 0.38f * saturate(1.0f - 5.0f * age)) * saturate(2.0f * (life - age));
    }
    [[nodiscard]] bool gone() const { return age >= life; }
};

// What is left of the dead. It follows the game and never affects it.
class Debris {
public:
    static constexpr std::size_t capacity = 3072;

    Debris(const game::Species& species, std::uint64_t seed)
        : species_(species), pieces_(capacity), random_(seed, "debris") {}

    void step(std::span<const game::Event> events, const level::Level& level, float seconds);
    [[nodiscard]] std::span<const Piece> pieces() const { return pieces_.items(); }

    [[nodiscard]] const game::Species& species() const { return species_; }
    // Seconds of the world's time that it has been stepped through.
    [[nodiscard]] float clock() const { return static_cast<float>(clock_); }
    // Every slot, used or free. Their number and order never change.
    [[nodiscard]] std::span<const Remnant> remnants() const { return remnants_; }
    // The slot whose mesh an enemy wears in place of its whole body, if any.
    [[nodiscard]] std::optional<std::size_t> worn_by(std::uint32_t enemy) const {
        for (std::size_t slot = 0; slot < remnants_.size(); ++slot) {
            if (remnants_[slot].wearer == enemy) return slot;
        }
        return std::nullopt;
    }
    [[nodiscard]] std::span<const FreshCut> fresh_cuts() const { return fresh_cuts_; }
    [[nodiscard]] std::span<const Impact> impacts() const { return impacts_; }

private:
    void burst(const game::EnemyKilled& killed);

    const game::Species& species_;
    double clock_ = 0.0;
    std::vector<Remnant> remnants_;
    std::vector<FreshCut> fresh_cuts_;
    std::vector<Impact> impacts_;
    RingPool<Piece> pieces_;
    Random random_;
};

}  // namespace swathe::debris
