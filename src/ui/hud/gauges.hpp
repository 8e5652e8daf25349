#pragma once

#include <optional>

#include "game/events.hpp"
#include "ui/hud/gain.hpp"
#include "ui/hud/gun_readout.hpp"
#include "ui/painter.hpp"
#include "view/bindings.hpp"

namespace swathe::ui {

// The foot of the screen: health and dashes on the left, ammunition and weapons on the right.
class Gauges {
public:
    Gauges(float health, const GunReadout& gun, int dashes);

    bool take(const game::PlayerHurt& hurt, float now);
    bool take(const game::PlayerHealed& healed, float now);
    bool take(const game::DashChargesChanged& dash, float now);
    bool take(const game::WeaponDrawn& drawn, float now);
    bool take(const game::ReloadStarted& reload, float now);
    bool take(const game::ReloadFinished& reload, float now);
    bool take(const game::Restocked& restocked, float now);
    bool take(const game::RanDry& dry, float now);
    bool set_gun(const GunReadout& gun, float now);
    // An upgrade adds to them.
    bool set_most_dashes(int dashes);

    [[nodiscard]] bool alive() const { return health_ > 0.0f; }
    // Whether it is saying why the ray gun did not fire, in the place where lessons go.
    [[nodiscard]] bool complaining() const { return dry_at_.has_value(); }
    // `flashes` is as in view::Comfort.
    void paint(view::DrawList& list, const view::Prompts& prompts, float flashes) const;

    // In a headset, in place of that: the foot of the wrist's panel, the whole of the gun's, and a notice.
    void paint_on_wrist(view::DrawList& list) const;
    void paint_on_gun(view::DrawList& list, float now, float flashes) const;
    void paint_complaint(view::DrawList& list) const;

private:
    [[nodiscard]] bool weak() const { return health_ / full_health_ <= 0.35f; }
    void paint_charges(const Painter& painter, glm::vec2 corner, glm::vec2 size) const;
    void paint_health(view::DrawList& list) const;
    void paint_ammunition(view::DrawList& list) const;
    void paint_gains(view::DrawList& list, float flashes) const;
    void paint_dashes(view::DrawList& list) const;
    void paint_weapons(view::DrawList& list, const view::Prompts& prompts) const;

    float health_, full_health_;
    int dashes_, most_dashes_;
    view::Animation recharge_;
    GunReadout gun_;
    game::WeaponKind weapon_ = game::WeaponKind::rifle;
    std::optional<view::Animation> reloading_;
    bool restocked_ = false;  // in this tick
    std::optional<float> dry_at_;
    Gain health_gain_, ammo_gain_;
};

}  // namespace swathe::ui
