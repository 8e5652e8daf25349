#pragma once

#include <optional>
#include <span>

#include "game/events.hpp"
#include "ui/gun_readout.hpp"
#include "ui/introductions.hpp"
#include "ui/warnings.hpp"
#include "view/bindings.hpp"
#include "view/comfort.hpp"

namespace swathe::ui {

struct HudStart {
    float health;
    GunReadout gun;
    int dash_charges = 0;
    std::string credit;
    bool arena = true;  // which reshapes between waves
};

// It learns from events and two readouts, and lays itself out again only when they have changed it.
class Hud {
public:
    explicit Hud(const HudStart& start);

    // `now` is the game's clock and `player` is where the player stands.
    void read(std::span<const game::Event> events, glm::vec3 player, float now);
    // Call both after read().
    void set_gun(const GunReadout& gun);
    void set_fight(const FightReadout& fight);
    void set_comfort(const view::Comfort& comfort);
    void set_prompts(const view::Prompts& prompts);
    void teach(std::vector<std::string>& learned) { learned_ = &learned; }
    // Of the guide line, which shows only in focus. Degrees, as in game::Swing.
    void set_cut_angle(float angle);
    [[nodiscard]] const view::DrawList& draw_list();
    [[nodiscard]] std::string_view credit() const { return start_.credit; }

private:
    struct Mark {
        float born;
        bool head, fatal;
        bool glanced = false;  // off armour
    };
    struct Flourish {
        std::string_view name;
        float born;
    };
    struct Banner {
        float born;
        bool cleared;
    };

    // What has come back in quick succession, counted up beside its gauge.
    struct Gain {
        static constexpr float seconds = 1.1f;
        float amount = 0.0f, born = 0.0f;

        void add(float more, float now) {
            if (more > 0.0f) *this = {more + (now - born < seconds ? amount : 0.0f), now};
        }
    };

    // Each returns whether the HUD changed.
    bool take(const game::ReloadStarted& reload);
    bool take(const game::ReloadFinished& reload);
    bool take(const game::Restocked& restocked);
    bool take(const game::WeaponDrawn& drawn);
    bool take(const game::FocusChanged& focus);
    bool take(const game::SightsChanged& sights);
    bool take(const game::ChargeFilled& filled);
    bool take(const game::RanDry& dry);
    bool take(const game::EnemyHit& hit);
    bool take(const game::EnemyKilled& killed);
    bool take(const game::ArmourRang& rang);
    bool take(const game::EnemySpawned& spawned);
    bool take(const game::SpawnWarned& warning);
    bool take(const game::EnemyWoundUp& threat);
    bool take(const game::FuseLit& fuse);
    bool take(const game::GiantWounded& wound);
    bool take(const game::StyleShown& style);
    bool take(const game::PlayerHurt& hurt);
    bool take(const game::PlayerHealed& healed);
    bool take(const game::ScoreChanged& score);
    bool take(const game::WaveStarted& wave);
    bool take(const game::WaveCleared& wave);
    bool take(const game::DashChargesChanged& dash);
    bool take(const game::CheckpointReached& checkpoint);
    template <class Unshown>
    bool take(const Unshown&) {
        return false;
    }

    void paint_sights();
    void paint_mark();
    void paint_health();
    void paint_ammunition();
    void paint_gains();
    void paint_dashes();
    void paint_race();
    void paint_score();
    void paint_wave();
    void paint_giant();
    [[nodiscard]] bool racing() const {
        return checkpoint_ && checkpoint_->checkpoint + 1 < checkpoint_->checkpoints;
    }

    HudStart start_;
    glm::vec3 player_{0.0f};
    float now_ = 0.0f;
    float health_;
    GunReadout gun_;
    bool restocked_ = false;                                 // in this tick
    std::optional<float> dry_at_, charged_at_, sighted_at_;  // s on the game's clock
    Gain health_gain_, ammo_gain_;
    game::WeaponKind weapon_ = game::WeaponKind::rifle;
    bool focused_ = false;
    float cut_angle_ = 0.0f;
    int wave_ = 0, wave_size_ = 0, enemies_left_ = 0;
    std::int64_t score_ = 0;
    float multiplier_ = 1.0f, highest_multiplier_ = 1.0f;
    std::array<Flourish, 3> flourishes_{};  // newest first
    std::optional<float> giant_left_;       // share of what must be cut
    Gain giant_loss_;
    std::optional<view::Animation> reload_;
    std::optional<Mark> mark_;
    std::optional<Banner> banner_;
    int dashes_;
    view::Animation recharge_;
    std::optional<game::CheckpointReached> checkpoint_;
    float checkpoint_at_ = 0.0f, clock_set_at_ = 0.0f;  // s on the game's clock
    bool on_the_line_ = false;                          // a race's clock waits for the first move
    view::Comfort comfort_;
    view::Prompts prompts_;
    std::vector<std::string>* learned_ = nullptr;
    Warnings warnings_;
    Introductions introductions_;
    bool stale_ = true;
    view::DrawList list_;
};

}  // namespace swathe::ui
