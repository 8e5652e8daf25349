#pragma once

#include <functional>

#include "ui/menus/form.hpp"

// Each is in the file of its name.
namespace swathe::ui::menus {

[[nodiscard]] std::unique_ptr<Screen> title_screen();
[[nodiscard]] std::unique_ptr<Screen> play_screen(const view::Shelf& shelf);
[[nodiscard]] std::unique_ptr<Screen> scores_screen(const view::Shelf& shelf, bool in_vr);
[[nodiscard]] std::unique_ptr<Screen> replays_screen(const view::Shelf& shelf);
[[nodiscard]] std::unique_ptr<Screen> settings_screen(bool in_vr);
// Over an offer, resuming goes back to the cards.
[[nodiscard]] std::unique_ptr<Screen> pause_screen(RunReport report, bool over_an_offer);
[[nodiscard]] std::unique_ptr<Screen> offer_screen(std::vector<game::UpgradeCard> offer, RunReport report);
[[nodiscard]] std::unique_ptr<Screen> results_screen(RunReport report);
[[nodiscard]] std::unique_ptr<Screen> playback_screen(Playback& playback);

// The first of `kinds` gives it its heading. `picked` closes it, if that is wanted.
[[nodiscard]] std::unique_ptr<Screen> browser_screen(
    const view::Shelf& shelf, std::vector<view::FileKind> kinds, const std::string& beside,
    std::function<void(Form&, const view::FileEntry&)> picked);
[[nodiscard]] std::unique_ptr<Screen> question_screen(std::string_view question, std::string_view detail,
                                                      std::string_view yes,
                                                      std::function<void(Form&)> agreed);

}  // namespace swathe::ui::menus
