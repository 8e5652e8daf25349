#pragma once

#include "game/enemies/horde.hpp"
#include "game/weapons/weapon.hpp"

namespace swathe::game {

// Automatic and hitscan. It reloads by itself when empty, and never runs out of magazines.
// Alt fire raises the sights, except during a reload.
class Rifle final : public Weapon {
public:
    Rifle(const RifleTuning& tuning, std::uint64_t seed);

    void start_fire() override { trigger_ = true; }
    void stop_fire() override { trigger_ = false; }
    void start_alt_fire() override { sights_wanted_ = true; }
    void stop_alt_fire() override { sights_wanted_ = false; }
    void reload() override { reload_wanted_ = true; }
    void put_away(Events& events) override;
    void restock(float share) override;
    void step(const Wielder& wielder, const Battlefield& battlefield, float seconds) override;

    [[nodiscard]] bool sighted() const { return sighted_; }
    [[nodiscard]] Ammunition ammunition() const override { return {loaded_, tuning_.rounds}; }
    void hash(Hasher& hasher) const override;

private:
    enum class State : std::uint8_t { ready, cycling, reloading };

    void shoot(const Transform& aim, const Battlefield& battlefield);

    const RifleTuning& tuning_;
    Random random_;
    State state_ = State::ready;
    float wait_ = 0.0f;  // s until it is ready
    float heat_ = 0.0f;  // share of the full spread
    int loaded_;
    bool trigger_ = false, reload_wanted_ = false, sights_wanted_ = false, sighted_ = false;
    std::vector<EnemyContact> contacts_;
};

}  // namespace swathe::game
