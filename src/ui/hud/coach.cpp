#include "ui/hud/coach.hpp"

#include "core/time.hpp"

namespace swathe::ui {
namespace {

constexpr float shortest_lesson = 4.0f;   // s
constexpr float longest_lesson = 9.0f;    // s
constexpr float between_lessons = 2.0f;   // s; three times that after one that was ignored
constexpr float before_a_repeat = 45.0f;  // s
constexpr int most_showings = 2;          // in a run
constexpr float stuck = 10.0f;            // s in one stretch of a race

}  // namespace

void Coach::teach(std::vector<std::string>& learned) {
    learned_ = &learned;
    learned.reserve(learned.size() + lesson_count);
    recall();
}

void Coach::recall() {
    known_ = {};
    for (const std::string& name : *learned_) {
        if (const auto lesson = lesson_named(name, vr_)) known_.set(*lesson);
    }
    recalled_ = learned_->size();
}

// One who knows a stretch's move is told of it only after a fall, or when stuck.
bool Coach::take(const game::CheckpointReached& checkpoint, float now) {
    stretch_lesson_ = lesson_named(checkpoint.prompt);
    stretch_ = Stretch{stretch_lesson_, stretch_lesson_ && known_.has(*stretch_lesson_) ? now + stuck : now};
    return false;
}

bool Coach::take(const game::Respawned&, float now) {
    if (stretch_) stretch_ = Stretch{stretch_lesson_, now};
    return false;
}

void Coach::credit(Lesson lesson, float now) {
    progress(lesson).practised += tick_seconds;
    if (progress(lesson).practised < plan_of(lesson, vr_).practice) return;
    if (card_ && card_->lesson == lesson && !card_->done_at) card_->done_at = now;
    if (stretch_ && stretch_->lesson == lesson) stretch_->lesson.reset();
    if (known_.has(lesson)) return;
    known_.set(lesson);
    learned_->emplace_back(plan_of(lesson, vr_).name);
    ++recalled_;
}

bool Coach::is_over(const LessonCard& card, const Practice& practice, float now) const {
    if (card.done_at) return now > *card.done_at + LessonCard::farewell_seconds;
    if (stretch_ && card.lesson != Lesson::move) return stretch_->lesson != card.lesson;
    const float age = now - card.born;
    return age > longest_lesson || (age > shortest_lesson && !practice.useful.has(card.lesson));
}

bool Coach::is_due(Lesson lesson, float now) const {
    const Progress& own = progress_[static_cast<std::size_t>(lesson)];
    const std::optional<Lesson> first = plan_of(lesson, vr_).after;
    return !known_.has(lesson) && own.showings < most_showings && now >= own.resting_until &&
           (!first || known_.has(*first));
}

// A race teaches only how to move, and what its stretch needs.
std::optional<Lesson> Coach::choose(const Practice& practice, const view::Prompts& prompts, float now) const {
    const std::size_t count = stretch_ ? static_cast<std::size_t>(Lesson::move) + 1 : lesson_count;
    for (std::size_t index = 0; index < count; ++index) {
        const auto lesson = static_cast<Lesson>(index);
        if (practice.useful.has(lesson) && is_due(lesson, now) && has_buttons_for(lesson, prompts))
            return now >= quiet_until_ ? std::optional(lesson) : std::nullopt;
    }
    const bool needed = stretch_ && stretch_->lesson && now >= stretch_->remind_at;
    return needed && has_buttons_for(*stretch_->lesson, prompts) ? stretch_->lesson : std::nullopt;
}

bool Coach::follow(const Practice& practice, const view::Prompts* prompts, float now) {
    if (recalled_ != learned_->size()) recall();
    const std::optional<LessonCard> before = card_;
    for (std::size_t index = 0; index < lesson_count; ++index) {
        if (practice.done.has(static_cast<Lesson>(index))) credit(static_cast<Lesson>(index), now);
    }
    if (card_ && (prompts == nullptr || is_over(*card_, practice, now))) {
        progress(card_->lesson).resting_until = now + before_a_repeat;
        quiet_until_ = now + (card_->done_at ? 1.0f : 3.0f) * between_lessons;
        card_.reset();
    }
    if (const auto lesson = card_ || prompts == nullptr ? std::nullopt : choose(practice, *prompts, now)) {
        ++progress(*lesson).showings;
        card_ = LessonCard{*lesson, now};
    }
    if (card_ && !card_->done_at) card_->in_hand = practice.in_hand;
    return card_ != before;
}

}  // namespace swathe::ui
