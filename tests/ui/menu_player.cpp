#include "menu_player.hpp"

#include <stdexcept>

#include "ui/font.hpp"
#include "ui/text.hpp"

namespace swathe::test {
namespace {

using view::FileKind;

// A button's code is its place in the row of its device.
constexpr std::array<std::string_view, 17> key_labels{
    "Ц",           "Ы", "Ф", "В", "Space", "Left Shift", "Left Ctrl",  "E",       "Left click",
    "Right click", "R", "1", "2", "3",     "F",          "Wheel down", "Wheel up"};
constexpr std::array<std::string_view, 17> pad_labels{
    "",   "",  "",           "",         "A",           "LS", "B", "LB", "RT",
    "LT", "X", "D-pad left", "D-pad up", "D-pad right", "RB", "Y", ""};

view::Preferences usual_preferences() {
    view::Preferences usual;
    for (std::size_t index = 0; index < key_labels.size(); ++index) {
        const auto row = static_cast<std::uint16_t>(index);
        usual.bindings.rows[row][0] = {view::Button::Device::keyboard, row};
        if (!pad_labels[row].empty())
            usual.bindings.rows[row][view::pad_slot] = {view::Button::Device::pad, row};
    }
    return usual;
}

std::string without_spaces(std::string_view words) {
    std::string rest(words);
    std::erase(rest, ' ');
    return rest;
}

struct KnownLetter {
    std::string bytes;
    const ui::Glyph* glyph;
};

// By the corner of its glyph in the atlas.
const std::map<std::pair<float, float>, KnownLetter>& known_letters() {
    static const auto letters = [] {
        std::map<std::pair<float, float>, KnownLetter> all;
        for (int letter = '!'; letter < 0x2200; ++letter) {
            const auto tail = [letter](int shift) {
                return static_cast<char>(0x80 | (letter >> shift & 0x3f));
            };
            const std::string bytes =
                letter < 0x80    ? std::string{static_cast<char>(letter)}
                : letter < 0x800 ? std::string{static_cast<char>(0xc0 | letter >> 6), tail(0)}
                                 : std::string{static_cast<char>(0xe0 | letter >> 12), tail(6), tail(0)};
            const ui::Glyph& glyph = ui::hud_font().glyph(letter);
            if (glyph.size.y > 0.0f)
                all.try_emplace({glyph.atlas.z, glyph.atlas.w}, KnownLetter{bytes, &glyph});
        }
        return all;
    }();
    return letters;
}

}  // namespace

FakeShelf::FakeShelf() {
    folders["/"] = {{"home", "/home"}};
    folders["/home"] = {
        {"locked", "/home/locked"},
        {"many", "/home/many"},
        {"own", "/home/own"},
        {"Москва.osm.pbf", "/home/Москва.osm.pbf", FileKind::map, 4'200'000},
        {"bad\xff\xc3 東京.osm", "/home/bad.osm", FileKind::map, 999},
        {"first" + std::string(240, 'w') + "last.osm", "/home/long.osm", FileKind::map, 61'000'000'000},
        {"N43E007.hgt", "/home/N43E007.hgt", FileKind::elevation, 25'934'402},
        {"quarry.glb", "/home/quarry.glb", FileKind::level, 812'000},
        {"ogre.glb", "/home/ogre.glb", FileKind::model, 3'000'000},
        {"duel.replay", "/home/duel.replay", FileKind::replay, 64'000}};
    folders["/home/own"] = {};
    std::vector<view::FileEntry>& many = folders["/home/many"];
    many.reserve(5000);
    for (int index = 1; index <= 5000; ++index) {
        const std::string name = "town" + std::to_string(index) + ".osm";
        many.push_back({name, "/home/many/" + name, FileKind::map, 70'001U * index});
    }

    scores.reserve(10);
    for (int place = 0; place < 7; ++place) {
        scores.push_back(sample_report().record);
        scores.back().result.score /= place + 1;
        scores.back().result.wave -= place;
        scores.back().game_speed = place == 2 ? 0.75f : 1.0f;
    }
    scores.push_back({{view::Mode::course, "course"},
                      {.ending = game::Result::Ending::finish, .race_seconds = 67.25},
                      1,
                      "2026-11-02"});
    scores.push_back({{view::Mode::siege, "Москва.osm.pbf", game::Difficulty::hard, "2026-12-30"},
                      {.wave = 4, .score = 52'310},
                      2,
                      "2026-12-30"});
    scores.push_back({{view::Mode::swarm, "arena", game::Difficulty::easy, "", 100'000},
                      {.kills = 41'007, .score = 903'118},
                      3,
                      "2026-12-24"});
    kept = {
        {"/replays/last.replay", false, scores[3]},
        {"/replays/best.replay", true, scores[0], "It was made under other rules, so it plays as a ghost."}};
}

view::Listing FakeShelf::list(const std::string& folder, FileKind wanted) const {
    view::Listing listing{folder,
                          folder == "/" ? "" : folder.substr(0, std::max<std::size_t>(folder.rfind('/'), 1))};
    if (!folders.contains(folder)) {
        listing.problem = "Permission denied";
        return listing;
    }
    listing.entries = folders.at(folder);
    std::erase_if(listing.entries, [wanted](const view::FileEntry& one) {
        return one.kind != wanted && one.kind != FileKind::folder;
    });
    return listing;
}

std::vector<view::FileEntry> FakeShelf::places(FileKind) const {
    return {{"Swathe's folder", "/home/own"}, {"Home", "/home"}};
}

std::vector<game::UpgradeCard> three_cards() {
    using Branch = game::UpgradeCard::Branch;
    return {
        {"Ricochet", "A bullet that kills leaps on to the nearest enemy within 6 m.", Branch::rifle, 2, 3},
        {"Long edge",
         "The blade reaches 1 m further, and each swing sends out a wave that cuts all that it meets.",
         Branch::blade, 1, 4},
        {"Chain reaction", "One in five of the dead bursts.", Branch::chain, 1, 1}};
}

ui::RunReport sample_report() {
    using Branch = game::UpgradeCard::Branch;
    return {.record = {{view::Mode::arena, "arena"},
                       {game::Result::Ending::death, 9, 41'520, 18'204, 1'377, 1'284'650},
                       18'446'744'073'709'551'615U,
                       "2026-12-31"},
            .upgrades = {{"Hot rounds", "", Branch::rifle, 1, 3},
                         {"Wide beam", "", Branch::raygun, 3, 3},
                         {"Third dash", "", Branch::movement},
                         {"Plating", "", Branch::body, 2, 5},
                         {"Arc", "", Branch::chain, 1, 2}},
            .place = 0,
            .replay = "/replays/last.replay"};
}

MenuPlayer::MenuPlayer() : defaults(usual_preferences()) {
    prompts = {.accept = "Enter",
               .back = "Esc",
               .pause = "P",
               .previous_tab = "Q",
               .next_tab = "E",
               .retry = "R",
               .clear = "Delete"};
    menus.show_title();
    wait(0.5f);
}

void MenuPlayer::frame(const view::MenuInput& input, float seconds) {
    for (std::size_t row = 0; row < key_labels.size() && !prompts.in_vr; ++row) {
        for (std::size_t slot = 0; slot < view::binding_slots; ++slot) {
            const view::Button button = preferences.bindings.rows[row][slot];
            prompts.labels.rows[row][slot] =
                button == view::Button{}
                    ? ""
                    : (slot == view::pad_slot ? pad_labels : key_labels)[button.code % key_labels.size()];
        }
    }
    view::MenuInput placed = input;
    placed.pointer = pointer_ = input.pointer_moved ? input.pointer : pointer_;
    if (const std::optional<ui::Wish> made = menus.update(placed, prompts, seconds, window)) wish = made;
    heard.insert(heard.end(), menus.sounds().begin(), menus.sounds().end());
}

void MenuPlayer::wait(float seconds) {
    for (; seconds > 0.0f; seconds -= 0.25f) frame({}, std::min(seconds, 0.25f));
}

void MenuPlayer::act(const view::MenuInput& input) {
    frame(input);
    wait(0.5f);
}

void MenuPlayer::press(std::initializer_list<view::MenuKey> keys, int times) {
    view::MenuInput input;
    for (int time = 0; time < times; ++time) input.keys.insert(input.keys.end(), keys);
    act(input);
}

glm::vec2 MenuPlayer::pointer_on(std::string_view words, glm::vec2 beside) const {
    const std::vector<Line> all = lines();
    const auto found = std::ranges::find(all, without_spaces(words), &Line::words);
    if (found == all.end()) throw std::runtime_error("not on the screen: " + std::string(words));
    return 2.0f * (found->rect.centre() + beside) / view::canvas_of(window);
}

void MenuPlayer::click(std::string_view words, glm::vec2 beside) {
    act({.pointer = pointer_on(words, beside), .pointer_moved = true, .clicked = true, .dragging = true});
}

std::vector<Line> MenuPlayer::lines() const {
    std::vector<Line> all;
    glm::vec4 colour(0.0f);
    for (const view::Quad& quad : menus.draw_list().quads) {
        const auto known = known_letters().find({quad.glyph.z, quad.glyph.w});
        if (known == known_letters().end() || quad.colour.a < 0.05f) continue;
        const ui::Glyph& glyph = *known->second.glyph;
        const float size = quad.across.x / glyph.size.x;
        const glm::vec2 offset = glyph.offset * size;
        const glm::vec2 pen = 0.5f * quad.anchor * view::canvas_of(window) + quad.corner - offset -
                              glm::vec2(offset.y * quad.down.x / quad.down.y, 0.0f);
        const ui::menus::Rect rect{pen.x, pen.y - 0.68f * size, glyph.advance * size, 0.68f * size};
        const float gap = all.empty() ? -1.0f : (rect.x - all.back().rect.right()) / size;
        if (gap < -0.1f || gap > 1.2f || std::abs(rect.y - all.back().rect.y) > 0.1f ||
            glm::vec3(quad.colour) != glm::vec3(colour))
            all.push_back({"", rect});
        all.back().words += known->second.bytes;
        all.back().rect.width = rect.right() - all.back().rect.x;
        colour = quad.colour;
    }
    return all;
}

bool MenuPlayer::sees(std::string_view words) const {
    std::string all;
    for (const Line& line : lines()) all += line.words;
    return all.find(without_spaces(words)) != std::string::npos;
}

}  // namespace swathe::test
