#include "debris/triage.hpp"

#include "debris/fragments.hpp"

namespace swathe::debris {
namespace {

// What can be saved up.
constexpr float most_beam_cuts = 24.0f;
constexpr float most_far_cuts = 6.0f;
// Far cuts join only a short queue, so that one made at arm's length never waits long behind them.
constexpr std::size_t short_queue = 6;

}  // namespace

void Triage::Nearest::clear() {
    distances.clear();
    granted = 0;
}

void Triage::Nearest::offer(float distance, std::size_t room) {
    distances.insert(std::ranges::upper_bound(distances, distance), distance);
    if (distances.size() > room) distances.pop_back();
}

bool Triage::Nearest::grant(float distance) {
    if (granted == distances.size() || distance > distances.back()) return false;
    ++granted;
    return true;
}

Triage::Triage(std::size_t fragments_of_a_body, std::size_t cut_queue)
    : fragments_of_a_body_(fragments_of_a_body),
      cut_queue_(cut_queue),
      beam_cuts_(most_beam_cuts),
      far_cuts_(most_far_cuts) {
    cuts_.distances.reserve(cut_queue + 1);
    hurls_.distances.reserve(most_hurled + 1);
}

void Triage::survey(std::span<const game::Event> events, glm::vec3 eye, std::size_t cut_room, float seconds) {
    eye_ = eye;
    cuts_.clear();
    hurls_.clear();
    std::size_t deaths = 0;
    bool by_beam = false;
    for (const game::Event& event : events) {
        if (const auto* sliced = std::get_if<game::EnemySliced>(&event); sliced != nullptr && sliced->fatal) {
            ++deaths;
            by_beam = sliced->weapon == game::WeaponKind::raygun;
            cuts_.offer(glm::distance(sliced->stance.position, eye), cut_room);
        } else if (const auto* killed = std::get_if<game::EnemyKilled>(&event);
                   killed != nullptr && !killed->sliced) {
            ++deaths;
            if (killed->thrown > 0.0f) hurls_.offer(glm::distance(killed->position, eye), most_hurled);
        }
    }
    beam_cuts_ = std::min(beam_cuts_ + beam_cuts_a_second * seconds, most_beam_cuts);
    far_cuts_ = std::min(far_cuts_ + far_cuts_a_second * seconds, most_far_cuts);
    if (by_beam) ration_beam(cut_queue_ - cut_room);

    const std::size_t bursting = deaths - cuts_.distances.size() - hurls_.distances.size();
    const auto wanted = static_cast<float>(bursting * fragments_of_a_body_);
    fragment_share_ = std::min(0.5f * Fragments::capacity / std::max(wanted, 1.0f), 1.0f);
}

void Triage::ration_beam(std::size_t waiting) {
    std::size_t kept = 0;
    for (const float distance : cuts_.distances) {
        const bool far = distance > close_range;
        if (beam_cuts_ < 1.0f || (far && (far_cuts_ < 1.0f || waiting + kept >= short_queue))) break;
        beam_cuts_ -= 1.0f;
        far_cuts_ -= far ? 1.0f : 0.0f;
        ++kept;
    }
    cuts_.distances.resize(kept);
}

}  // namespace swathe::debris
