#pragma once

#include <optional>

namespace swathe::render {

// Chooses how many lines high to draw the world, so as to hold a frame rate. All that it sees is how long
// frames take, waiting for the display included.
class Resolution {
public:
    struct Aim {
        double frame_seconds;
        int least_lines, first_lines;
        double least_patience;  // s after trying too many lines, before it tries again
    };
    static constexpr Aim with_a_gpu{1.0 / 60.0, 480, 1 << 16};
    static constexpr Aim in_software{1.0 / 30.0, 216, 360};

    explicit Resolution(const Aim& aim) : aim_(aim), lines_(aim.first_lines), bearable_(aim.frame_seconds) {}

    // After each frame. `most_lines` is the height of the canvas.
    void observe(double seconds, int most_lines);
    [[nodiscard]] int lines() const { return lines_; }

private:
    struct Trial {
        int lines;
        double frame_seconds;
    };

    void lower(double frame_seconds, int most_lines);
    void raise(double frame_seconds, double seconds_seen, int most_lines);

    Aim aim_;
    int lines_;
    double bearable_;  // s a frame; more than the aim's only where fewer lines were no help
    double sum_ = 0.0;
    int frames_ = 0;
    std::optional<Trial> before_lowering_;
    std::optional<int> before_probing_;
    double patience_ = 1.0, waited_ = 0.0;  // s, between probes
};

}  // namespace swathe::render
