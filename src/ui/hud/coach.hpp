#pragma once

#include <string>
#include <vector>

#include "game/events.hpp"
#include "ui/hud/lesson_card.hpp"
#include "ui/hud/practice.hpp"

namespace swathe::ui {

// Chooses the one lesson that is shown. Whatever the player does is learned, whether it was shown or not.
class Coach {
public:
    explicit Coach(bool vr) : vr_(vr) {}

    // `learned` must outlive this.
    void teach(std::vector<std::string>& learned);
    [[nodiscard]] bool teaching() const { return learned_ != nullptr; }
    [[nodiscard]] Lessons known() const { return known_; }

    bool take(const game::CheckpointReached& checkpoint, float now);
    bool take(const game::Respawned& respawned, float now);
    // Call last in every tick. With no `prompts` it learns, but shows nothing.
    bool follow(const Practice& practice, const view::Prompts* prompts, float now);
    [[nodiscard]] const std::optional<LessonCard>& card() const { return card_; }

private:
    struct Progress {
        float practised = 0.0f;  // s
        int showings = 0;
        float resting_until = 0.0f;
    };
    // Between two checkpoints.
    struct Stretch {
        std::optional<Lesson> lesson;  // until it has been done
        float remind_at;
    };

    void recall();
    void credit(Lesson lesson, float now);
    [[nodiscard]] bool is_over(const LessonCard& card, const Practice& practice, float now) const;
    [[nodiscard]] bool is_due(Lesson lesson, float now) const;
    [[nodiscard]] std::optional<Lesson> choose(const Practice& practice, const view::Prompts& prompts,
                                               float now) const;
    [[nodiscard]] Progress& progress(Lesson lesson) { return progress_[static_cast<std::size_t>(lesson)]; }

    bool vr_;
    std::vector<std::string>* learned_ = nullptr;
    std::size_t recalled_ = 0;  // how many of them
    Lessons known_;
    std::array<Progress, lesson_count> progress_{};
    std::optional<LessonCard> card_;
    float quiet_until_ = 0.5f;
    std::optional<Stretch> stretch_;
    std::optional<Lesson> stretch_lesson_;
};

}  // namespace swathe::ui
