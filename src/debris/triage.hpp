#pragma once

#include <span>
#include <vector>

#include "game/events.hpp"

namespace swathe::debris {

// Looks over a tick's deaths before any is dealt with, so that the nearest get what there is to give.
class Triage {
public:
    static constexpr std::size_t most_hurled = 20;  // ragdolls from one blast
    // The beam never rests, so its cuts are rationed: pieces made faster than this would be evicted before
    // they had been seen. Distant victims get only a part of that.
    static constexpr float beam_cuts_a_second = 36.0f;
    static constexpr float far_cuts_a_second = 10.0f;
    static constexpr float close_range = 15.0f;  // m

    // `cut_queue` is how many cuts can wait at all.
    Triage(std::size_t fragments_of_a_body, std::size_t cut_queue);

    // `cut_room` is how many more can wait now.
    void survey(std::span<const game::Event> events, glm::vec3 eye, std::size_t cut_room, float seconds);

    // Each says yes only as often as the survey allowed.
    [[nodiscard]] bool grant_cut(glm::vec3 victim) { return cuts_.grant(glm::distance(victim, eye_)); }
    [[nodiscard]] bool grant_hurl(glm::vec3 victim) { return hurls_.grant(glm::distance(victim, eye_)); }
    // Of its fragments, the share that each body throws, so that a massacre does not overwrite its own.
    [[nodiscard]] float fragment_share() const { return fragment_share_; }

private:
    // The least few of any number of distances, in order.
    struct Nearest {
        std::vector<float> distances;  // m
        std::size_t granted = 0;

        void clear();
        void offer(float distance, std::size_t room);
        bool grant(float distance);
    };

    void ration_beam(std::size_t waiting);

    std::size_t fragments_of_a_body_, cut_queue_;
    glm::vec3 eye_{0.0f};
    Nearest cuts_, hurls_;
    float beam_cuts_, far_cuts_;  // that may be made now
    float fragment_share_ = 1.0f;
};

}  // namespace swathe::debris
