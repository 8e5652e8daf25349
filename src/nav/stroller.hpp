#pragma once

#include <memory>

#include "nav/navigation.hpp"

namespace swathe::nav {

// Finds ways for people on short trips, which keep to footways and off roadways where that is not far out of
// the way. It owns its working memory, so each thread can have one, and once warm it allocates nothing. A way
// does not depend on those that were found before it.
class Stroller {
public:
    Stroller();
    ~Stroller();
    Stroller(Stroller&&) noexcept;
    Stroller& operator=(Stroller&&) noexcept;

    // Fills `corners` with the ends and bends of a way, each on the floor. False, and none, if there is no
    // way or only a long way round.
    bool find(const Navigation& navigation, glm::vec3 from, glm::vec3 to, std::vector<glm::vec3>& corners);

private:
    struct Memory;
    std::unique_ptr<Memory> memory_;
};

}  // namespace swathe::nav
