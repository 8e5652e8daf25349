#pragma once

#include <array>
#include <vector>

#include "core/random.hpp"
#include "game/civilians/civilian.hpp"
#include "game/civilians/way.hpp"

namespace swathe::game::townsfolk {

inline constexpr std::uint32_t nobody = ~std::uint32_t{0};

// Someone or something to keep clear of.
struct Body {
    glm::vec3 position{0.0f}, velocity{0.0f};
    float radius = 0.0f;  // m; none for one that is not there
};

// What a civilian's every step needs.
struct Legs {
    Tread tread;
    Flagstone floor;
    float lift = 0.0f;       // m that the feet have yet to settle by, after a kerb or a stair
    float speed = 0.0f;      // m/s along the heading
    glm::vec3 course{0.0f};  // the way that it wants to face, of unit length
    float wanted_speed = 0.0f;
    float squeeze = 0.0f;  // 0 at ease; it rises while others are in the way, and narrows the body
    std::array<std::uint32_t, 4> beside{nobody, nobody, nobody, nobody};  // those that it may soon touch
    Body enemy;                                                           // the nearest, if it is close

    // Sideways on, two pass in a doorway. Beyond that they slip through, so that no jam lasts.
    [[nodiscard]] float radius() const {
        constexpr float sideways = 0.65f;
        return Civilian::radius * std::lerp(1.0f, sideways, saturate(squeeze)) * saturate(3.0f - squeeze);
    }
};

// One who is far from the player takes a step of several ticks, and then glides to where it ends.
struct Glide {
    glm::vec3 end{0.0f};
    float stride = 0.0f;  // m on the map in each tick
    std::uint32_t ticks_left = 0;
};

// What only its decisions need.
struct Mind {
    Random random;
    float pace = 0.0f, run = 0.0f;  // m/s
    float lane = 0.0f;              // m to the right of its way
    float near_enough = 0.0f;       // m from its destination at which it has arrived
    glm::vec3 destination{0.0f};

    float wait_left = 0.0f, fear_left = 0.0f;   // s
    float last_left = 0.0f, least_left = 0.0f;  // m of its way, at its last decision and at its best
    float stalled = 0.0f;                       // s since that best
    float until_asking = 0.0f;                  // s
    std::uint8_t failures = 0;                  // searches in a row that gave it nothing
    bool resumes = false;  // the way that it asks for is the rest of one that was too long to hold
    std::uint32_t arrivals = 0, waits = 0, setbacks = 0;
    glm::vec3 aim{0.0f};     // the point by its way that it makes for
    float aim_holds = 0.0f;  // s until it looks for the next
    Way way{};

    void start_afresh() {
        way.clear();
        failures = 0;
        until_asking = wait_left = 0.0f;
        resumes = false;
    }
    void take(std::span<const glm::vec3> corners) {
        constexpr float nearest = 0.4f, furthest = 2.4f;  // m
        way.set(corners);
        destination = corners.back();
        last_left = least_left = way.metres_left(corners.front());
        near_enough =
            std::min(std::lerp(nearest, furthest, std::sqrt(random.unit())), 0.5f * last_left + 0.1f);
        stalled = aim_holds = 0.0f;
        failures = 0;
    }
};

// For a new way.
enum class Asking : std::uint8_t { no, newly, queued };

// The parts of one civilian, which are stored apart.
struct Person {
    Civilian& shown;
    Legs& legs;
    Mind& mind;
    Asking& asking;
    std::uint32_t index;
};

struct People {
    std::vector<Civilian> shown;
    std::vector<Legs> legs;
    std::vector<Glide> glides;
    std::vector<double> odometers;  // m; after some hours a float would round off much of each stride
    std::vector<Mind> minds;
    std::vector<Asking> asking;

    void add(const Civilian& one, const Mind& mind) {
        shown.push_back(one);
        legs.emplace_back();
        glides.emplace_back();
        odometers.push_back(static_cast<double>(one.travelled));
        minds.push_back(mind);
        asking.push_back(Asking::no);
    }
    [[nodiscard]] std::size_t size() const { return shown.size(); }
    [[nodiscard]] Person operator[](std::size_t index) {
        return {shown[index], legs[index], minds[index], asking[index], static_cast<std::uint32_t>(index)};
    }
};

}  // namespace swathe::game::townsfolk
