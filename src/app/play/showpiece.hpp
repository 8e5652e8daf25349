#pragma once

#include "app/run.hpp"

namespace swathe::app {

// The fight behind the title: the bot holds an arena that keeps rebuilding itself, and a camera drifts round
// it.
class Showpiece {
public:
    Showpiece(std::uint64_t seed, int enemies, crowd::Workers& workers);

    void tick();
    // Its track and timings grow for as long as it runs, so in time it should give way to a new one.
    [[nodiscard]] bool spent() const;
    [[nodiscard]] Run& run() { return run_; }
    [[nodiscard]] view::Lens lens(float lag) const;
    // Where to stand in a headset, in which a drifting camera would turn the stomach.
    [[nodiscard]] static Transform vantage();
    // Any hands in it are those of the lens's wearer.
    [[nodiscard]] render::Scene scene(float lag, const view::Lens& lens);

private:
    Plan plan_;
    Run run_;
    game::Bot bot_;
    game::Track track_;
    std::optional<view::Ghost> runner_;             // the bot has no body of its own
    glm::vec3 subject_{0.0f}, last_subject_{0.0f};  // where the camera looks, which trails the bot
};

}  // namespace swathe::app
