#pragma once

#include <memory>
#include <span>
#include <variant>

#include "game/upgrades/card.hpp"
#include "view/draw_list.hpp"
#include "view/menu_input.hpp"
#include "view/menu_sound.hpp"
#include "view/preferences.hpp"
#include "view/shelf.hpp"

namespace swathe::ui {

// What the player asks of the program. The menus stay as they are until it shows or hides something.
namespace wish {
struct Start {};  // Preferences::last_run
struct Resume {};
struct Retry {};
struct Leave {};  // a run, or a replay
struct Quit {};
struct Take {
    std::uint8_t upgrade;
};
struct Watch {
    std::string replay;
};
struct Recentre {};
struct MeasureHeight {};
}  // namespace wish
using Wish = std::variant<wish::Start, wish::Resume, wish::Retry, wish::Leave, wish::Quit, wish::Take,
                          wish::Watch, wish::Recentre, wish::MeasureHeight>;

// A run, as the pause and results screens tell of it.
struct RunReport {
    view::Record record;
    std::vector<game::UpgradeCard> upgrades;
    std::optional<std::size_t> place;  // in its table, which by now has it
    std::string replay;                // its file, if it can be watched
    std::string remark;                // such as why it is not ranked
};

// A replay that is being watched. The menus set `paused` and `speed`, and the program the rest.
struct Playback {
    view::Record record;
    std::int64_t tick = 0, ticks = 0;
    std::string remark;
    bool paused = false;
    float speed = 1.0f;
};

// Every screen that is not the HUD. It edits `preferences` in place, and knows no device.
class Menus {
public:
    // `defaults` are what a reset goes back to.
    Menus(view::Preferences& preferences, const view::Preferences& defaults, const view::Shelf& shelf);
    ~Menus();
    Menus(const Menus&) = delete;
    Menus& operator=(const Menus&) = delete;

    // Each replaces whatever was showing.
    void show_title();
    void show_replays();  // over the title
    void show_pause(RunReport report);
    void show_offer(std::vector<game::UpgradeCard> offer, RunReport report);
    void show_results(RunReport report);
    void show_playback(Playback& playback);  // Retry is from the start
    void hide();
    // Over any screen or none, for long enough to be read. Several wait their turn.
    void show_notice(std::string_view words);
    void clear_notices();

    [[nodiscard]] bool showing() const;

    // Call every frame. `seconds` are real ones, and `window` is in pixels.
    std::optional<Wish> update(const view::MenuInput& input, const view::Prompts& prompts, float seconds,
                               glm::ivec2 window);
    // Both as of the last update. The list uses no Animation, since the game's clock stands still under a
    // menu.
    [[nodiscard]] const view::DrawList& draw_list() const;
    [[nodiscard]] std::span<const view::MenuSound> sounds() const;
    // From 0 to 1: how far the world behind should be blurred and dimmed.
    [[nodiscard]] float veil() const;

private:
    class Stack;
    std::unique_ptr<Stack> stack_;
};

}  // namespace swathe::ui
