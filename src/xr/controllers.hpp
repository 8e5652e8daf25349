#pragma once

#include "xr/bindings.hpp"
#include "xr/room.hpp"

namespace swathe::xr {

// The session's one set of actions, and what the hands do with them. Calls throw Failure.
class Controllers {
public:
    Controllers(XrInstance instance, XrSession session);

    void profiles_changed() { profiles_known_ = false; }
    // Fills in the controllers and the buttons. Without the focus they are at rest, and it returns false.
    [[nodiscard]] bool read(const Room& room, XrTime time, Readings& readings);
    void vibrate(std::size_t side, float strength, float seconds) const;

private:
    struct Hand {
        XrPath path = XR_NULL_PATH;
        OwnedSpace grip, aim;
        const Layout* layout = nullptr;
        std::optional<XrTime> last_tracked;
    };

    [[nodiscard]] XrAction action(Action which) const {
        return actions_[static_cast<std::size_t>(which)].get();
    }
    [[nodiscard]] XrPath path(const std::string& text) const;
    void create_actions();
    [[nodiscard]] XrResult suggest(const Layout& layout) const;
    [[nodiscard]] OwnedSpace space_of(Action pose, const Hand& hand) const;
    [[nodiscard]] const Layout* layout_in(const Hand& hand) const;

    [[nodiscard]] Controller read(Hand& hand, const Room& room, XrTime time) const;
    [[nodiscard]] bool pressed(Action button) const;
    [[nodiscard]] float pull(Action lever, const Hand& hand) const;
    [[nodiscard]] glm::vec2 tilt(const Hand& hand) const;

    XrInstance instance_;
    XrSession session_;
    Owned<XrActionSet, xrDestroyActionSet> set_;
    std::array<Owned<XrAction, xrDestroyAction>, action_count> actions_;
    std::array<Hand, 2> hands_;
    bool profiles_known_ = false;
};

}  // namespace swathe::xr
