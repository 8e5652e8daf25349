#include "ui/hud/lesson_card.hpp"

#include <span>

#include "core/math.hpp"
#include "ui/hud/plates.hpp"
#include "ui/menus/style.hpp"

namespace swathe::ui {
namespace {

// Key caps, and the small words between them.
class Phrase {
public:
    void say(std::string_view word) { tokens_.at(count_++) = {word, false}; }
    void show(std::string_view label) { tokens_.at(count_++) = {label, true}; }

    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] bool has_a_blank() const {
        return std::ranges::any_of(tokens(), [](const Token& token) { return token.text.empty(); });
    }
    [[nodiscard]] float width() const {
        float sum = -gap;
        for (const Token& token : tokens()) sum += token.width() + gap;
        return sum;
    }
    void paint(const Painter& painter, glm::vec2 left, glm::vec4 colour) const {
        for (const Token& token : tokens()) {
            if (token.cap) {
                menus::keycap(painter, {left.x, left.y, token.width(), 0.0f}, token.text, colour);
            } else {
                painter.text(left + glm::vec2(0.0f, 4.0f), token.text, word_type);
            }
            left.x += token.width() + gap;
        }
    }

private:
    static constexpr float gap = 5.0f;
    static constexpr Type word_type{12.0f, colours::muted, Align::left, 0.1f};
    struct Token {
        std::string_view text;
        bool cap = false;

        [[nodiscard]] float width() const {
            return cap ? menus::keycap_width(text) : width_of(text, word_type) + 2.0f;
        }
    };

    [[nodiscard]] std::span<const Token> tokens() const { return std::span(tokens_).first(count_); }

    std::array<Token, 9> tokens_{};
    std::size_t count_ = 0;
};

bool toggles(view::Action action, const view::Prompts& prompts) {
    using enum view::Action;
    return (action == sprint && prompts.sprint_toggles) || (action == crouch && prompts.crouch_toggles) ||
           (action == alt && prompts.aim_toggles);
}

// A weapon with no button of its own may still be reached by another.
std::string_view button_for(view::Action action, const view::Prompts& prompts) {
    using enum view::Action;
    std::string_view label = prompts.label(action);
    if (prompts.in_vr) return label;
    if (label.empty() && action == blade) label = prompts.label(swap);
    if (label.empty() && (action == blade || action == raygun)) label = prompts.label(next_weapon);
    return label;
}

Phrase phrase_of(Lesson lesson, game::WeaponKind in_hand, const view::Prompts& prompts) {
    using enum view::Action;
    using Manner = LessonStep::Manner;
    Phrase phrase;
    for (const auto& [manner, action, gesture] : plan_of(lesson, prompts.in_vr).steps) {
        const bool drawn = (action == blade && in_hand == game::WeaponKind::blade) ||
                           (action == raygun && in_hand == game::WeaponKind::raygun);
        if (manner == Manner::none || (drawn && !prompts.in_vr)) continue;
        if (!phrase.empty()) phrase.say("THEN");
        if (manner == Manner::gesture) {
            phrase.say(gesture);
        } else if (manner == Manner::grip) {
            phrase.say("HOLD");
            phrase.show(prompts.grip);
        } else if (manner == Manner::look && prompts.in_vr) {
            phrase.show(prompts.turn);
        } else if (manner == Manner::look) {
            phrase.show(prompts.pad_in_hand ? "RIGHT STICK" : "MOUSE");
        } else if (action == forward && prompts.pad_in_hand) {
            phrase.show(prompts.in_vr ? prompts.label(forward) : "LEFT STICK");
        } else if (manner == Manner::steer) {
            for (const view::Action way : {forward, left, back, right}) phrase.show(prompts.label(way));
        } else {
            if (manner == Manner::hold && !toggles(action, prompts)) phrase.say("HOLD");
            phrase.show(button_for(action, prompts));
        }
    }
    return phrase;
}

// A box that is ticked, with a burst of rays.
void paint_tick(view::DrawList& list, glm::vec2 centre, float born) {
    const float life = LessonCard::farewell_seconds;
    const Painter tick{list, anchors::bottom, {.born = born, .life = life, .pop = 0.8f, .pivot = centre}};
    tick.line(centre + glm::vec2(-9.0f, -1.0f), centre + glm::vec2(-1.5f, 8.0f), 4.0f, colours::energy);
    tick.line(centre + glm::vec2(-4.0f, 8.0f), centre + glm::vec2(11.0f, -10.0f), 4.0f, colours::energy);
    const Painter rays{list, anchors::bottom, {.born = born, .life = 0.4f, .pop = -0.6f, .pivot = centre}};
    for (int ray = 0; ray < 8; ++ray) {
        const float angle = 0.25f * pi * (static_cast<float>(ray) + 0.5f);
        const glm::vec2 way{std::cos(angle), std::sin(angle)};
        rays.line(centre + way * 16.0f, centre + way * 23.0f, 2.0f, colours::white);
    }
}

}  // namespace

bool has_buttons_for(Lesson lesson, const view::Prompts& prompts) {
    const Phrase phrase = phrase_of(lesson, game::WeaponKind::rifle, prompts);
    return !phrase.empty() && !phrase.has_a_blank();
}

void LessonCard::paint(view::DrawList& list, const view::Prompts& prompts) const {
    constexpr float top = -200.0f;
    constexpr float height = 60.0f;
    constexpr float indent = 56.0f;
    const LessonPlan& plan = plan_of(lesson, prompts.in_vr);
    const Phrase phrase = phrase_of(lesson, in_hand, prompts);
    const std::string title = plan.title();
    const Type title_type{20.0f, done_at ? colours::energy : colours::white, Align::left, 0.06f};
    const float content =
        std::max(width_of(title, title_type) + 24.0f + phrase.width(), width_of(plan.tip, sentence_type()));
    const float left = -0.5f * (indent + content + 18.0f);
    const glm::vec2 mark{left + 30.0f, top + 0.5f * height};

    const view::Animation arriving{.born = born, .pop = -0.15f, .pivot = {0.0f, mark.y}};
    const Painter painter{list, anchors::bottom,
                          done_at ? view::Animation{.born = *done_at, .life = farewell_seconds} : arriving};
    paint_card(painter, {left, top}, {-2.0f * left, height}, colours::energy);
    painter.text({left + indent, top + 27.0f}, title, title_type);
    phrase.paint(painter, {left + indent + content - phrase.width(), top + 20.0f}, colours::energy);
    painter.text({left + indent - 2.0f, top + 50.0f}, plan.tip, sentence_type());
    if (done_at) return paint_tick(list, mark, *done_at);
    painter.bar(mark + glm::vec2(-7.0f, -9.0f), {18.0f, 18.0f}, colours::muted);
    painter.bar(mark + glm::vec2(-5.4f, -7.0f), {14.0f, 14.0f}, {0.03f, 0.06f, 0.12f, 1.0f});
}

}  // namespace swathe::ui
