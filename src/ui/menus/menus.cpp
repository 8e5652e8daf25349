#include "ui/menus/menus.hpp"

#include <utility>

#include "ui/menus/notices.hpp"
#include "ui/menus/screens.hpp"
#include "view/signals.hpp"

namespace swathe::ui {

// The screens that are open, of which the last is seen and worked.
class Menus::Stack {
public:
    Stack(view::Preferences& preferences, view::Preferences defaults, const view::Shelf& shelf)
        : preferences_(preferences), defaults_(std::move(defaults)), shelf_(shelf) {}

    void replace(std::unique_ptr<menus::Screen> screen) {
        part();
        screens_.clear();
        if (screen) screens_.push_back(std::move(screen));
    }
    void open_replays() { screens_.push_back(menus::replays_screen(shelf_)); }
    [[nodiscard]] menus::Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }
    std::optional<Wish> update(const view::MenuInput& input, const view::Prompts& prompts, float seconds,
                               glm::ivec2 window);

    menus::Notices notices;
    menus::Requests requests;
    view::DrawList list;
    float veil = 0.0f;

private:
    static constexpr float parting_seconds = 0.09f;

    [[nodiscard]] menus::Surroundings surroundings(const view::Prompts& prompts, glm::vec2 pointer,
                                                   glm::vec2 canvas);
    void answer(const view::MenuInput& input, const menus::Surroundings& around);
    void pass(const menus::Surroundings& around, menus::Deed deed, float seconds = 0.0f);
    void paint(const menus::Surroundings& around, float seconds);
    // Keeps what was last seen, to fade it out.
    void part() {
        if (seen_.empty()) return;
        parting_ = std::exchange(seen_, {});
        parted_for_ = 0.0f;
    }

    view::Preferences& preferences_;
    const view::Preferences defaults_;
    const view::Shelf& shelf_;
    std::vector<std::unique_ptr<menus::Screen>> screens_;
    view::DrawList ground_, ink_;
    std::vector<view::Quad> seen_, parting_;
    float parted_for_ = parting_seconds;
};

menus::Surroundings Menus::Stack::surroundings(const view::Prompts& prompts, glm::vec2 pointer,
                                               glm::vec2 canvas) {
    const menus::Rect stage{0.0f, 0.0f, std::clamp(canvas.x - 120.0f, 820.0f, 1200.0f), view::canvas_height};
    const glm::vec2 corner = stage.centre() - 0.5f * canvas;
    const view::Signals& signals = view::signals_of(preferences_.comfort.palette);
    return {preferences_,
            defaults_,
            shelf_,
            prompts,
            {ground_},
            {ink_},
            {{signals.energy, 1.0f}, {signals.danger, 1.0f}, {signals.climbable, 1.0f}},
            stage,
            {corner.x, corner.y, canvas.x, canvas.y},
            stage.centre() + 0.5f * pointer * canvas};
}

void Menus::Stack::pass(const menus::Surroundings& around, menus::Deed deed, float seconds) {
    ground_.start_again();
    ink_.start_again();
    menus::Form form(around, *top(), deed, seconds, requests);
    top()->compose(form);
    form.finish();
    if (!requests.close && !requests.open) return;
    part();
    if (std::exchange(requests.close, false)) screens_.pop_back();
    if (requests.open) screens_.push_back(std::move(requests.open));
    top()->age = 0.0f;
}

void Menus::Stack::answer(const view::MenuInput& input, const menus::Surroundings& around) {
    if (top()->listening()) {
        pass(around, {.key = input.asks_to_stop() ? std::optional(view::MenuKey::back) : std::nullopt,
                      .pressed = input.pressed});
        return;
    }
    if (input.clicked) top()->focus.held = menus::Id::none;
    const menus::Deed pointing{.moved = input.pointer_moved, .clicked = input.clicked, .wheel = input.wheel};
    if (pointing != menus::Deed{}) pass(around, pointing);
    if (!input.dragging) top()->focus.held = menus::Id::none;
    if (requests.key) pass(around, {.key = std::exchange(requests.key, std::nullopt)});
    for (const view::MenuKey key : input.keys) {
        if (!requests.wish && !top()->listening()) pass(around, {.key = key, .pressed = input.pressed});
    }
}

void Menus::Stack::paint(const menus::Surroundings& around, float seconds) {
    menus::Screen& screen = *top();
    screen.age += seconds;
    pass(around, {}, seconds);
    screen.focus.glide(seconds);
    screen.focus.paint(around.ground, around.hues.energy);
    seen_ = ground_.quads;
    seen_.insert(seen_.end(), ink_.quads.begin(), ink_.quads.end());
    // A screen slides in from the right, its top a little ahead of its foot.
    for (view::Quad& quad : seen_) {
        const float delay = 0.1f * std::clamp(quad.corner.y / view::canvas_height, 0.0f, 1.0f);
        const float arrived = menus::ease_out(delay, delay + 0.26f, screen.age);
        if (quad.corner.x > around.window.x) quad.corner.x += 26.0f * (1.0f - arrived);
        quad.corner -= around.stage.centre();
        quad.colour.a *= arrived;
        quad.finish.far_colour.a *= arrived;
    }
}

std::optional<Wish> Menus::Stack::update(const view::MenuInput& input, const view::Prompts& prompts,
                                         float seconds, glm::ivec2 window) {
    // A stalled frame must not use up a notice, or the moment for which a new screen is deaf.
    seconds = std::min(seconds, 0.25f);
    requests.sounds.clear();
    const menus::Surroundings around = surroundings(prompts, input.pointer, view::canvas_of(window));
    if (top() != nullptr) {
        answer(input, around);
        paint(around, seconds);
    }
    const float step = 5.0f * seconds;
    veil += std::clamp((top() != nullptr ? top()->veil() : 0.0f) - veil, -step, step);

    list.start_again();
    parted_for_ += seconds;
    if (parted_for_ < parting_seconds) list.quads = parting_;
    menus::fade(list, 0, 1.0f - parted_for_ / parting_seconds);
    list.quads.insert(list.quads.end(), seen_.begin(), seen_.end());
    notices.advance(seconds);
    notices.paint(list, around.hues.climbable);
    return std::exchange(requests.wish, std::nullopt);
}

Menus::Menus(view::Preferences& preferences, const view::Preferences& defaults, const view::Shelf& shelf)
    : stack_(std::make_unique<Stack>(preferences, defaults, shelf)) {}

Menus::~Menus() = default;

void Menus::show_title() {
    stack_->replace(menus::title_screen());
}

void Menus::show_replays() {
    show_title();
    stack_->open_replays();
}

void Menus::show_pause(RunReport report) {
    stack_->replace(menus::pause_screen(std::move(report), false));
}

void Menus::show_offer(std::vector<game::UpgradeCard> offer, RunReport report) {
    stack_->replace(menus::offer_screen(std::move(offer), std::move(report)));
}

void Menus::show_results(RunReport report) {
    stack_->replace(menus::results_screen(std::move(report)));
}

void Menus::show_playback(Playback& playback) {
    stack_->replace(menus::playback_screen(playback));
}

void Menus::hide() {
    stack_->replace(nullptr);
}

void Menus::show_notice(std::string_view words) {
    stack_->notices.add(words);
}

void Menus::clear_notices() {
    stack_->notices = {};
}

bool Menus::showing() const {
    return stack_->top() != nullptr;
}

std::optional<Wish> Menus::update(const view::MenuInput& input, const view::Prompts& prompts, float seconds,
                                  glm::ivec2 window) {
    return stack_->update(input, prompts, seconds, window);
}

const view::DrawList& Menus::draw_list() const {
    return stack_->list;
}

std::span<const view::MenuSound> Menus::sounds() const {
    return stack_->requests.sounds;
}

float Menus::veil() const {
    return stack_->veil;
}

}  // namespace swathe::ui
