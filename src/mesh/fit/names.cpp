#include "mesh/fit/names.hpp"

#include <algorithm>
#include <cctype>

#include "core/words.hpp"

namespace swathe::mesh::fit {
namespace {

// The starts of words, best first.
std::vector<std::string_view> words_for(Motion motion) {
    switch (motion) {
        case Motion::idle: return {"idle", "breath", "survey"};
        case Motion::run: return {"run", "sprint", "jog", "gallop", "walk", "trot", "move", "fly"};
        case Motion::spawn: return {"spawn", "emerge", "awaken", "rise"};
        case Motion::strike: return {"attack", "strike", "slash", "punch", "bite", "swipe", "melee", "kick"};
        case Motion::stagger: return {"stagger", "hit", "hurt", "damage", "flinch", "impact"};
        case Motion::die: return {"death", "die", "dying", "dead"};
        case Motion::crawl: return {"crawl"};
        case Motion::climb: return {"climb", "clamber", "ladder"};
        default: return {};
    }
}

// Such as running backward, or idling in a chair.
bool is_sideline(const Words& words, Motion motion) {
    if (motion != Motion::crawl && words.has_start("crawl")) return true;
    if (motion != Motion::climb && words.has_start("climb")) return true;
    if (motion == Motion::crawl && words.has({"wind", "strike", "attack"})) return true;
    if (motion == Motion::run && words.has({"left", "right", "back", "backward", "backwards", "strafe"}))
        return true;
    return words.has(
        {"pose", "sit", "sitting", "lie", "jump", "crouch", "swim", "wheelchair", "block", "ranged"});
}

}  // namespace

Words::Words(std::string_view name) {
    // What comes before these is the name of the rig.
    name.remove_prefix(name.find_last_of(":|") + 1);
    const auto is = [name](std::size_t i, int (*kind)(int)) {
        return i < name.size() && kind(static_cast<unsigned char>(name[i])) != 0;
    };
    for (std::size_t begin = 0; begin < name.size(); ++begin) {
        if (!is(begin, std::isalpha)) continue;
        std::size_t end = begin + 1;
        const auto starts_word = [&] {
            return is(end, std::isupper) && (is(end - 1, std::islower) || is(end + 1, std::islower));
        };
        while (is(end, std::isalpha) && !starts_word()) ++end;
        words_.push_back(lower_case(name.substr(begin, end - begin)));
        begin = end - 1;
    }
}

bool Words::has(std::initializer_list<std::string_view> choices) const {
    return std::ranges::find_first_of(words_, choices) != words_.end();
}

bool Words::has_start(std::string_view start) const {
    return std::ranges::any_of(words_, [start](const std::string& word) { return word.starts_with(start); });
}

bool Words::says_arm() const {
    return has({"arm", "upperarm", "lowerarm", "forearm", "elbow", "wrist", "hand", "shoulder", "clavicle"});
}

bool Words::says_leg() const {
    return has({"leg", "upleg", "upperleg", "lowerleg", "thigh", "shin", "calf", "knee", "ankle", "foot"});
}

float Words::side() const {
    return (has({"l", "left"}) ? 1.0f : 0.0f) - (has({"r", "right"}) ? 1.0f : 0.0f);
}

std::optional<std::size_t> animation_for(Motion motion, const std::vector<Rig::Animation>& animations) {
    for (const std::string_view start : words_for(motion)) {
        std::optional<std::pair<std::size_t, std::size_t>> plainest;  // its words, and its index
        for (std::size_t i = 0; i < animations.size(); ++i) {
            const Words words(animations[i].name);
            if (!words.has_start(start) || is_sideline(words, motion) || animations[i].seconds <= 0.0f)
                continue;
            const std::pair entry(words.size() + (words.has({"kick"}) ? 9 : 0), i);
            plainest = std::min(plainest.value_or(entry), entry);
        }
        if (plainest) return plainest->second;
    }
    return std::nullopt;
}

}  // namespace swathe::mesh::fit
