#pragma once

#include <map>
#include <utility>

#include "ui/menus/menus.hpp"
#include "ui/menus/rect.hpp"

namespace swathe::test {

class FakeShelf final : public view::Shelf {
public:
    FakeShelf();

    [[nodiscard]] view::Listing list(const std::string& folder, view::FileKind wanted) const override;
    [[nodiscard]] std::vector<view::FileEntry> places(view::FileKind) const override;
    [[nodiscard]] bool is_a_map(const std::string& file) const override {
        return file.ends_with(".osm") || file.ends_with(".pbf");
    }
    [[nodiscard]] const std::vector<view::Record>& records() const override { return scores; }
    [[nodiscard]] std::vector<view::KeptReplay> replays() const override { return kept; }
    [[nodiscard]] std::string today() const override { return "2026-12-31"; }

    std::map<std::string, std::vector<view::FileEntry>> folders;  // any other cannot be read
    std::vector<view::Record> scores;
    std::vector<view::KeptReplay> kept;
};

[[nodiscard]] std::vector<game::UpgradeCard> three_cards();
[[nodiscard]] ui::RunReport sample_report();

// A line of text as it is drawn, with no spaces. Its place is in units from the middle of the window.
struct Line {
    std::string words;
    ui::menus::Rect rect;
};

// Works the menus as a player does: by reading them, pointing and pressing.
class MenuPlayer {
public:
    MenuPlayer();

    // One frame, and then long enough for everything to come to rest.
    void act(const view::MenuInput& input);
    void frame(const view::MenuInput& input, float seconds = 1.0f / 60.0f);
    void wait(float seconds);
    void press(std::initializer_list<view::MenuKey> keys, int times = 1);
    // `beside` is in units from the middle of those words. Throws if they are not there.
    void click(std::string_view words, glm::vec2 beside = {});
    [[nodiscard]] glm::vec2 pointer_on(std::string_view words, glm::vec2 beside = {}) const;

    [[nodiscard]] std::vector<Line> lines() const;
    [[nodiscard]] bool sees(std::string_view words) const;
    // Whether the last wish was of that kind. It is then forgotten.
    template <class Kind>
    [[nodiscard]] std::optional<Kind> wished() {
        const std::optional<ui::Wish> last = std::exchange(wish, std::nullopt);
        return last && std::holds_alternative<Kind>(*last) ? std::optional(std::get<Kind>(*last))
                                                           : std::nullopt;
    }

    FakeShelf shelf;
    const view::Preferences defaults;
    view::Preferences preferences = defaults;
    view::Prompts prompts;
    ui::Menus menus{preferences, defaults, shelf};
    glm::ivec2 window{1280, 720};
    std::optional<ui::Wish> wish;
    std::vector<view::MenuSound> heard;

private:
    glm::vec2 pointer_{-1.0f};
};

}  // namespace swathe::test
