#pragma once

#include "app/play/monitor.hpp"
#include "app/play/seat.hpp"
#include "platform/frame_pacer.hpp"

namespace swathe::app {

// A window, with a keyboard and mouse or a pad.
class Desk final : public Seat {
public:
    Desk(Monitor& monitor, const view::Preferences& preferences)
        : monitor_(monitor), preferences_(preferences), input_(preferences) {}

    double await_frame(bool in_play) override;
    platform::Requests poll(bool playing, float seconds) override;
    void draw(const Subject& subject) override;
    void draw_sign(const view::DrawList& sign) override;

    void start_run() override { input_.start_run(); }
    [[nodiscard]] game::Command take_command(float) override { return input_.take_command(); }
    void follow(const game::Game& game) override { input_.follow(game); }

    [[nodiscard]] const view::Prompts& prompts() const override { return input_.prompts(); }
    [[nodiscard]] glm::ivec2 menu_pixels() const override { return monitor_.window().size(); }
    [[nodiscard]] bool has_focus() const override { return monitor_.window().has_focus(); }
    // Long, since with no GPU its frames slow the loading.
    [[nodiscard]] std::chrono::milliseconds patience() const override {
        return std::chrono::milliseconds(100);
    }

private:
    using Clock = std::chrono::steady_clock;

    Monitor& monitor_;
    const view::Preferences& preferences_;
    platform::Input input_;
    platform::FramePacer pacer_;
    Clock::time_point last_frame_ = Clock::now();
};

}  // namespace swathe::app
