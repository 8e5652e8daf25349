#pragma once

#include "platform/files/keeping.hpp"
#include "view/preferences.hpp"

namespace swathe::app {

// The preferences, and their file, which follows them at a little distance.
class SettingsKeeper {
public:
    // A file that the player `named` is used in place of the usual one. Throws InputError if it cannot be.
    SettingsKeeper(const std::filesystem::path& usual, const std::string& named,
                   platform::Messages& messages);

    [[nodiscard]] view::Preferences& preferences() { return preferences_; }
    // Call every frame. Returns whether they have changed. They are saved once they have held still for a
    // moment, but never `in_play`, where waiting for the disk would be felt.
    bool watch(float seconds, bool in_play);
    void save();

private:
    std::filesystem::path file_;
    platform::Messages& messages_;
    view::Preferences preferences_, seen_, saved_;
    std::optional<float> unsaved_for_;  // s
};

}  // namespace swathe::app
