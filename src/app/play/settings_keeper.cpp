#include "app/play/settings_keeper.hpp"

#include "platform/files/settings_file.hpp"

namespace swathe::app {

SettingsKeeper::SettingsKeeper(const std::filesystem::path& usual, const std::string& named,
                               platform::Messages& messages)
    : file_(named.empty() ? usual : std::filesystem::path(named)),
      messages_(messages),
      preferences_(named.empty() ? platform::load_settings(file_, messages)
                                 : platform::read_settings(file_, messages)),
      seen_(preferences_),
      saved_(preferences_) {}

bool SettingsKeeper::watch(float seconds, bool in_play) {
    constexpr float settling_seconds = 0.5f;
    if (preferences_ != seen_) {
        seen_ = preferences_;
        unsaved_for_ = 0.0f;
        return true;
    }
    if (unsaved_for_) *unsaved_for_ += seconds;
    if (unsaved_for_ > settling_seconds && !in_play) save();
    return false;
}

void SettingsKeeper::save() {
    unsaved_for_.reset();
    if (preferences_ != saved_ && platform::save_settings(file_, saved_, preferences_, messages_))
        saved_ = preferences_;
}

}  // namespace swathe::app
