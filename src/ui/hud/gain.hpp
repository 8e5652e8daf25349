#pragma once

namespace swathe::ui {

// What has come in quick succession, counted up beside its gauge.
struct Gain {
    static constexpr float seconds = 1.1f;
    float amount = 0.0f, born = 0.0f;

    void add(float more, float now) {
        if (more > 0.0f) *this = {more + (now - born < seconds ? amount : 0.0f), now};
    }
};

}  // namespace swathe::ui
