#pragma once

#include <optional>

#include "game/events.hpp"
#include "ui/hud/gun_readout.hpp"
#include "view/draw_list.hpp"

namespace swathe::ui {

// The middle of the screen: each weapon's reticle, and the marks of hits.
class Sights {
public:
    bool take(const game::WeaponDrawn& drawn, float now);
    bool take(const game::ReloadStarted& reload, float now);
    bool take(const game::ReloadFinished& reload, float now);
    bool take(const game::FocusChanged& focus, float now);
    bool take(const game::SightsChanged& sights, float now);
    bool take(const game::ChargeFilled& filled, float now);
    bool take(const game::EnemyHit& hit, float now);
    bool take(const game::ArmourRang& rang, float now);
    bool set_gun(const GunReadout& gun, float now);
    bool set_cut_angle(float angle);
    void paint(view::DrawList& list, float now) const;

private:
    struct Mark {
        float born;
        bool head, fatal;
        bool glanced = false;  // off armour
    };

    void paint_mark(view::DrawList& list) const;

    GunReadout gun_;
    game::WeaponKind weapon_ = game::WeaponKind::rifle;
    bool focused_ = false;
    float cut_angle_ = 0.0f;
    std::optional<float> charged_at_, sighted_at_, refused_at_;
    std::optional<view::Animation> reload_;
    std::optional<Mark> mark_;
};

}  // namespace swathe::ui
