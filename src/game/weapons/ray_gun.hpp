#pragma once

#include "game/enemies/horde.hpp"
#include "game/weapons/weapon.hpp"

namespace swathe::game {

// Fire is a beam. Alt fire charges a ball of plasma, which its release sets off wherever the gun points.
// It has no reload: only pickups and the blade fill it.
class RayGun final : public Weapon {
public:
    enum class State : std::uint8_t { ready, beaming, charging, recovering };

    explicit RayGun(const RayGunTuning& tuning);

    void start_fire() override { trigger_ = pulled_ = true; }
    void stop_fire() override { trigger_ = false; }
    void start_alt_fire() override { alt_trigger_ = pulled_ = true; }
    void stop_alt_fire() override { alt_trigger_ = false; }
    void put_away(Events& events) override;
    void idle(float seconds) override;
    void restock(float share) override;
    void step(const Wielder& wielder, const Battlefield& battlefield, float seconds) override;

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] float seconds_in_state() const { return seconds_in_state_; }
    // From 0 to 1.
    [[nodiscard]] float charge() const;
    // From the aim to the surface that stops it, while it is beaming.
    [[nodiscard]] const Ray& beam() const { return beam_; }
    [[nodiscard]] Ammunition ammunition() const override;
    void hash(Hasher& hasher) const override;

private:
    void enter(State state, Events& events);
    void choose(Events& events);
    void burn(const Wielder& wielder, const Battlefield& battlefield, float seconds);
    void detonate(const Wielder& wielder, const Battlefield& battlefield);

    const RayGunTuning& tuning_;
    State state_ = State::ready;
    float seconds_in_state_ = 0.0f;
    float cells_;
    bool trigger_ = false, alt_trigger_ = false, pulled_ = false;
    Ray beam_;
    std::optional<glm::vec3> last_mark_;
    std::vector<EnemyContact> contacts_;
};

}  // namespace swathe::game
