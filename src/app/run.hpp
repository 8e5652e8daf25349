#pragma once

#include "app/aftermath.hpp"
#include "app/haunting.hpp"
#include "app/plan.hpp"
#include "app/stage_times.hpp"
#include "audio/soundscape.hpp"
#include "game/game.hpp"
#include "game/input/bot.hpp"
#include "game/replay/playback.hpp"
#include "game/replay/recording.hpp"
#include "render/scene.hpp"
#include "ui/hud.hpp"
#include "view/camera.hpp"
#include "view/tracked_hands.hpp"

namespace swathe::app {

// One game, and everything downstream of it that needs no device.
class Run {
public:
    Run(const Plan& plan, crowd::Workers& workers);

    // It shows in the next frame, with or without a tick.
    void set_comfort(const view::Comfort& comfort);
    void set_prompts(const view::Prompts& prompts) { hud_.set_prompts(prompts); }
    // Teaches the lessons that are not in `learned`, which must outlive this, and adds each as it is learned.
    void teach(std::vector<std::string>& learned) { hud_.teach(learned); }

    // The plan's script, bot or replay overrules `person`. After the end of a replay it does nothing.
    void tick(const game::Command& person = {});
    // Call after every tick.
    void sound_through(audio::Soundscape& soundscape);

    // A replay is over when all of it has been played, and has the result that was recorded.
    [[nodiscard]] bool over() const { return playback_ ? playback_->ended() : game_.over(); }
    [[nodiscard]] game::Result result() const {
        return playback_ ? playback_->replay().head.result : game_.result();
    }
    // Null unless it is a replay.
    [[nodiscard]] const game::Playback* playback() const { return playback_ ? &*playback_ : nullptr; }
    // A replay file of every tick so far.
    [[nodiscard]] std::string replay_bytes(const game::Occasion& occasion) const;
    [[nodiscard]] const game::Recording& recording() const { return recording_; }

    [[nodiscard]] const Plan& plan() const { return plan_; }
    [[nodiscard]] const game::Game& game() const { return game_; }
    [[nodiscard]] const debris::Debris& debris() const { return debris_; }
    [[nodiscard]] ui::Hud& hud() { return hud_; }
    [[nodiscard]] StageTimes& times() { return times_; }
    [[nodiscard]] const StageTimes& times() const { return times_; }
    // `lag` is the share of the last tick to look back by. With no `look`, it is the player's own.
    [[nodiscard]] view::Lens lens(float lag = 0.0f, std::optional<glm::vec2> look = {}) const;
    // Of someone in a headset, whose poses in the room and whose room's yaw may be newer than the last tick.
    [[nodiscard]] view::Lens lens(float lag, const game::Tracking& tracking, std::optional<float> yaw) const;
    // A lens with a wearer shows their hands. In a run that is not in VR they are at rest, and take no part.
    [[nodiscard]] render::Scene scene(float lag, const view::Lens& lens);
    [[nodiscard]] audio::Scene sound_scene() const;

private:
    // Returns the command that it obeyed.
    game::Command tick_game(const game::Command& person, Laps& laps);
    void show_tick(const game::Command& command);
    [[nodiscard]] bool shows_only_a_ghost() const { return playback_ && playback_->is_a_ghost(); }
    [[nodiscard]] std::optional<view::Beam> beam(const view::Lens& lens, float lag) const;

    const Plan& plan_;
    game::Game game_;
    game::Bot bot_;
    game::Recording recording_{game_};
    std::optional<game::Playback> playback_;
    Haunting haunting_{plan_};
    view::DrawList credit_alone_;  // in place of the HUD, behind a ghost
    debris::Debris debris_;
    view::Camera camera_;
    view::Hands hands_;
    view::TrackedHands tracked_hands_;
    view::Trail trail_;
    view::Decals decals_;
    view::Blasts blasts_;
    view::Effects effects_;
    Aftermath aftermath_;
    ui::Hud hud_;
    view::Comfort comfort_;
    glm::vec2 last_look_{0.0f};
    StageTimes times_;
};

}  // namespace swathe::app
