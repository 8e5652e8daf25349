#pragma once

#include <span>

#include "ui/hud/banner.hpp"
#include "ui/hud/captions.hpp"
#include "ui/hud/coach.hpp"
#include "ui/hud/gauges.hpp"
#include "ui/hud/introductions.hpp"
#include "ui/hud/race_clock.hpp"
#include "ui/hud/rigging.hpp"
#include "ui/hud/scoreboard.hpp"
#include "ui/hud/sights.hpp"
#include "ui/hud/style_meter.hpp"
#include "ui/hud/warnings.hpp"
#include "view/comfort.hpp"

namespace swathe::ui {

struct HudStart {
    float health;
    GunReadout gun;
    int dash_charges = 0;
    std::string credit;
    bool arena = true;  // which reshapes between waves
    bool vr = false;
};

// Each of its parts takes the events that it shows and says whether they changed it, and only then is the
// whole laid out again. Times are on the game's clock.
class Hud {
public:
    explicit Hud(const HudStart& start);

    // Call after every tick, with the command that it obeyed.
    void follow(const game::Game& game, const game::Command& command);
    // The steps of follow(), in order. `player` is where the player stands.
    void read(std::span<const game::Event> events, glm::vec3 player, float now);
    void set_gun(const GunReadout& gun);
    void set_fight(const FightReadout& fight);

    void set_comfort(const view::Comfort& comfort);
    void set_prompts(const view::Prompts& prompts);
    void teach(std::vector<std::string>& learned) { coach_.teach(learned); }
    // Of the guide line, which shows only in focus. Degrees, as in game::Swing.
    void set_cut_angle(float angle) { stale_ |= sights_.set_cut_angle(angle); }
    // Seconds ahead of the ghost at the checkpoint just reached. Behind is negative.
    void set_lead(float seconds) { race_.set_lead(seconds); }
    [[nodiscard]] const view::DrawList& draw_list();
    // For a headset. In a VR run that is empty. `wearer` is in the world, and `lag` is the share of the last
    // tick to look back by.
    [[nodiscard]] std::span<const view::Panel> panels(const game::Tracking& wearer, float lag);
    [[nodiscard]] std::string_view credit() const { return credit_; }

private:
    // Whether anything has changed since the layout that had `seen` that many changes, which it now has.
    bool catch_up(std::uint64_t& seen);
    void paint_parts();
    void paint_lesson(view::DrawList& list) const;
    void paint_news(view::DrawList& list) const;
    void lay_out_panels();
    void paint_ring(view::DrawList& ring) const;
    void paint_board(view::DrawList& board) const;
    // Of flashes and colours.
    void suit_eyes(view::DrawList& list) const;

    std::string credit_;
    view::Comfort comfort_;
    view::Prompts prompts_;
    float now_ = 0.0f;
    std::int64_t ticks_ = 0;
    std::optional<glm::vec2> last_look_;

    Sights sights_;
    Gauges gauges_;
    Scoreboard scoreboard_;
    StyleMeter style_;
    Banner banner_;
    RaceClock race_;
    Warnings warnings_;
    Introductions introductions_;
    Captions captions_;
    Coach coach_;

    bool vr_;
    bool stale_ = true;
    std::uint64_t changes_ = 0, listed_ = 0, rigged_ = 0;  // and how many of them each layout has seen
    view::DrawList list_;
    std::optional<Rigging> rigging_;  // made for the first headset that looks
};

}  // namespace swathe::ui
