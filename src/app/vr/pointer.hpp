#pragma once

#include "platform/menu_keys.hpp"
#include "view/preferences.hpp"
#include "view/visor.hpp"
#include "xr/readings.hpp"

namespace swathe::app {

// The menus' panel, and the hand that points at it. It hangs in the runtime's own space, so that no
// calibration moves it.
class Pointer {
public:
    static constexpr glm::ivec2 pixels{1280, 720};  // of the window that it stands for
    static constexpr glm::vec2 size{2.4f, 1.35f};   // m
    static constexpr float distance = 2.2f;         // m

    // It goes on reading `settings`.
    explicit Pointer(const view::Headgear& settings) : settings_(settings) {}

    // Straight ahead.
    void hang(const Transform& head);
    // It stays put, unless the head has left it well behind.
    void keep_up_with(const Transform& head, float seconds);
    // Call every frame. In play, only `pause` comes of it.
    [[nodiscard]] view::MenuInput read(const xr::Readings& readings, bool playing, float seconds);

    // `space` is where the runtime's is in the world.
    [[nodiscard]] view::Panel panel(const view::DrawList& list, float veil, const Transform& space) const;
    [[nodiscard]] std::optional<Ray> ray(const Transform& space) const;
    [[nodiscard]] std::size_t hand() const { return hand_; }

private:
    void point(const std::optional<Transform>& aim, float seconds, view::MenuInput& input);
    void press_keys(const xr::Buttons& buttons, bool playing, view::MenuInput& input);
    [[nodiscard]] int scroll(float tilt, float seconds);

    const view::Headgear& settings_;
    Transform pose_;
    std::optional<Transform> gliding_to_;
    std::size_t hand_ = static_cast<std::size_t>(settings_.main_hand);  // the last to pull its trigger
    std::optional<Ray> ray_;
    glm::vec2 reported_{0.0f};  // as view::MenuInput::pointer
    std::array<bool, 2> pulled_{};
    bool dragging_ = false;
    xr::Buttons buttons_;
    platform::MenuKeys stick_keys_;
    float scrolled_ = 0.0f;  // notches not yet reported
};

}  // namespace swathe::app
